package wire

import (
	"wyrmlance/game"
	"wyrmlance/netcode/internal/roster"
)

// MaxMembers is more than a host's connections and held seats together.
const MaxMembers = 511

// Member is what everyone may know of a member.
type Member struct {
	ID     roster.MemberID
	Name   game.Name
	Riders [MaxPlayers]game.DragonID
	Away   bool
}

// Members brings a client's list of members up to date.
type Members struct {
	Self    roster.MemberID // set when Changed is the whole list
	Changed []Member
	Left    []roster.MemberID
}

func (m *Members) code(s *stream) {
	number(s, &m.Self, 32)
	list(s, &m.Changed, MaxMembers, "the number of members", func(member *Member) {
		number(s, &member.ID, 32)
		s.name(&member.Name)
		for i, id := range member.Riders {
			if s.flag(id != 0) {
				number(s, &member.Riders[i], 32)
			}
		}
		member.Away = s.flag(member.Away)
	})
	list(s, &m.Left, MaxMembers, "the number of members", func(id *roster.MemberID) { number(s, id, 32) })
}
