package netcode

import (
	"strconv"
	"strings"

	"wyrmlance/game"
)

// restyle changes a seated rider's name, colour, team or readiness.
func (h *Host) restyle(at game.Seat, wish game.Profile) {
	if profile := h.distinct(at, wish); profile != h.seats[at].profile {
		h.seats[at].profile = profile
		h.schedule(game.Change{Kind: game.ChangeProfile, Seat: at, Profile: profile})
		h.yieldColour(at)
	}
}

// distinct returns the profile nearest to a wish by which the rider can be told
// from the others. Newcomers all wish for the same one.
func (h *Host) distinct(at game.Seat, wish game.Profile) game.Profile {
	wish.Name = h.freeName(at, wish.Name.String())
	wish.Colour = h.freeColour(at, wish.Colour, h.seats[at].isBot())
	return wish
}

// yieldColour moves bots off the colour that a person has taken.
func (h *Host) yieldColour(person game.Seat) {
	if h.seats[person].isBot() {
		return
	}
	for at := range game.Seat(game.MaxRiders) {
		if s := &h.seats[at]; s.isBot() && s.profile.Colour == h.seats[person].profile.Colour {
			h.restyle(at, s.profile)
		}
	}
}

func (h *Host) freeName(at game.Seat, wish string) game.Name {
	if wish == "" {
		wish = "Rider"
	}
	name := game.NewName(wish)
	for n := 2; h.taken(at, func(s *seat) bool { return s.profile.Name == name }); n++ {
		suffix := " " + strconv.Itoa(n)
		for stem := []rune(wish); ; stem = stem[:len(stem)-1] {
			name = game.NewName(string(stem) + suffix)
			if len(stem) == 0 || strings.HasSuffix(name.String(), suffix) {
				break
			}
		}
	}
	return name
}

// freeColour returns the first colour from wish on that no other person has,
// nor any other bot if botsToo. When all are in use, the wish stands.
func (h *Host) freeColour(at game.Seat, wish uint8, botsToo bool) uint8 {
	return game.FreeColour(wish, 1, func(colour uint8) bool {
		return h.taken(at, func(s *seat) bool { return s.profile.Colour == colour && (botsToo || !s.isBot()) })
	})
}

func (h *Host) taken(except game.Seat, clashes func(*seat) bool) bool {
	return h.countSeats(func(s *seat) bool { return s != &h.seats[except] && s.id != 0 && clashes(s) }) > 0
}
