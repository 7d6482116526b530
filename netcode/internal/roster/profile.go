package roster

import (
	"bytes"
	"cmp"
	"strconv"
	"strings"

	"wyrmlance/game"
)

// restyle gives a rider the profile nearest to the one asked for by which they can
// be told from the others. Newcomers all ask for the same one.
func (r *Roster) restyle(seat *Seat, asked game.Profile) {
	asked.Name = r.freeName(cmp.Or(asked.Name.String(), "Rider"), seat.Owner, seat)
	// A person may take a bot's colour, and the bot then moves.
	asked.Colour = game.FreeColour(asked.Colour, 1, func(colour uint8) bool {
		return r.Count(func(s *Seat) bool { return s != seat && s.Profile.Colour == colour && (seat.IsBot() || !s.IsBot()) }) > 0
	})
	seat.Profile = asked
	for at := range r.Seats {
		if s := &r.Seats[at]; s.IsBot() && !seat.IsBot() && s.Profile.Colour == asked.Colour {
			r.restyle(s, s.Profile)
		}
	}
}

// freeName numbers a name that another member or seat has in any letter case, and
// shortens it to make room for the number.
func (r *Roster) freeName(asked string, member MemberID, seat *Seat) game.Name {
	taken := func(name game.Name) bool {
		same := func(other *game.Name) bool {
			return bytes.EqualFold(bytes.TrimRight(name[:], "\x00"), bytes.TrimRight(other[:], "\x00"))
		}
		return r.Count(func(s *Seat) bool { return s != seat && same(&s.Profile.Name) }) > 0 ||
			r.find(func(m Member) bool { return m.ID != member && !m.Lost && same(&m.Name) && !r.Seated(m.ID) }) != nil
	}
	name := game.NewName(asked)
	for n := 2; taken(name); n++ {
		suffix := " " + strconv.Itoa(n)
		for stem := []rune(asked); ; stem = stem[:len(stem)-1] {
			name = game.NewName(string(stem) + suffix)
			if len(stem) == 0 || strings.HasSuffix(name.String(), suffix) {
				break
			}
		}
	}
	return name
}
