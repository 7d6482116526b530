package roster

import (
	"cmp"
	"strconv"
	"strings"

	"wyrmlance/game"
)

// restyle gives a rider the profile nearest to the one asked for by which they can
// be told from the others. Newcomers all ask for the same one.
func (r *Roster) restyle(seat *Seat, asked game.Profile) {
	taken := func(clashes func(*Seat) bool) bool {
		return r.Count(func(s *Seat) bool { return s != seat && clashes(s) }) > 0
	}
	asked.Name = freeName(cmp.Or(asked.Name.String(), "Rider"), func(name game.Name) bool {
		return taken(func(s *Seat) bool { return s.Profile.Name == name })
	})
	// A person may take a bot's colour, and the bot then moves.
	asked.Colour = game.FreeColour(asked.Colour, 1, func(colour uint8) bool {
		return taken(func(s *Seat) bool { return s.Profile.Colour == colour && (seat.IsBot() || !s.IsBot()) })
	})
	seat.Profile = asked
	for at := range r.Seats {
		if s := &r.Seats[at]; s.IsBot() && !seat.IsBot() && s.Profile.Colour == asked.Colour {
			r.restyle(s, s.Profile)
		}
	}
}

// freeName numbers a name that is taken, and shortens it to make room for the number.
func freeName(asked string, taken func(game.Name) bool) game.Name {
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
