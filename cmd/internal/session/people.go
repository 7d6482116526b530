package session

import (
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode"
)

// People returns the seats that are not bots'.
func (s *Session) People() (seats []game.Seat) {
	for seat := range game.Seat(game.MaxRiders) {
		if dragon := &s.Confirmed().Dragons[seat]; dragon.ID != 0 && dragon.Role == game.RolePlayer {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Others returns the members at other machines.
func (s *Session) Others() []netcode.Member {
	return slices.DeleteFunc(slices.Clone(s.Client.Members()), func(m netcode.Member) bool { return m.ID == s.Client.Self() })
}

// Member returns a member, or a blank one if there is none such.
func (s *Session) Member(id netcode.MemberID) netcode.Member {
	for _, member := range s.Client.Members() {
		if member.ID == id {
			return member
		}
	}
	return netcode.Member{}
}

// Spectating reports whether no seat is asked for.
func (s *Session) Spectating() bool { return len(s.config.Client.Players) == 0 }

// SetPlayers asks for other profiles, or for more or fewer seats.
func (s *Session) SetPlayers(players []game.Profile) {
	s.config.Client.Players = slices.Clone(players)
	s.Client.SetPlayers(players)
}
