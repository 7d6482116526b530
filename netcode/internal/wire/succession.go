package wire

import (
	"wyrmlance/game"
	"wyrmlance/netcode/internal/roster"
	"wyrmlance/netcode/internal/succession"
)

const (
	maxCodeBytes     = 1024
	maxDeedBytes     = 1200
	maxPasswordBytes = 4096
	// MaxBequeathed is how many past members an heir is told of.
	MaxBequeathed = 256
)

// Candidacy is a client's offer to take the match over if need be.
type Candidacy struct {
	Key  [32]byte // public; a deed is made out to it
	Code string   // leads to its port for guests, once it has one
}

func (m *Candidacy) code(s *stream) {
	s.bytes(m.Key[:])
	s.text(&m.Code, maxCodeBytes, "a code's size")
}

// Heir is a member that stands ready.
type Heir struct {
	Member roster.MemberID
	Code   string
}

// Order tells everyone who takes the match over.
type Order struct {
	Match [16]byte
	Host  roster.MemberID
	Heirs []Heir
}

func (m *Order) code(s *stream) {
	s.bytes(m.Match[:])
	number(s, &m.Host, 32)
	list(s, &m.Heirs, succession.MaxHeirs, "the number of heirs", func(heir *Heir) {
		number(s, &heir.Member, 32)
		s.text(&heir.Code, maxCodeBytes, "a code's size")
	})
}

// Approach says how far a guest has come toward an heir. The host passes a Reply on to that heir.
type Approach struct {
	Heir    roster.MemberID
	Reached bool
	Reply   string
}

func (m *Approach) code(s *stream) {
	number(s, &m.Heir, 32)
	m.Reached = s.flag(m.Reached)
	s.text(&m.Reply, maxCodeBytes, "a reply's size")
}

// Servers help guests to reach a match. Either may be empty.
type Servers struct{ Meet, STUN string }

// Will is what only a host knows, and seldom changes.
type Will struct {
	Name, Password string
	Secret         [16]byte
	Deed           []byte
	Seed           uint64
	Servers        Servers
	Arena          *game.Arena // the one chosen, if any
	Departed       []roster.Departure
}

func (m *Will) code(s *stream) {
	s.line(&m.Name)
	s.text(&m.Password, maxPasswordBytes, "a password's size")
	s.bytes(m.Secret[:])
	m.Deed = append([]byte{}, s.blob(m.Deed, maxDeedBytes, "a deed's size")...)
	number(s, &m.Seed, 64)
	s.text(&m.Servers.Meet, maxCodeBytes, "a server's name")
	s.text(&m.Servers.STUN, maxCodeBytes, "a server's name")
	if s.flag(m.Arena != nil) {
		s.arena(&m.Arena)
	}
	list(s, &m.Departed, MaxBequeathed, "the number of past members", func(d *roster.Departure) {
		number(s, &d.ID, 32)
		s.bytes(d.Credential[:])
		s.name(&d.Name)
		atMost(s, &d.Exit, 2, roster.ExitBanned, "the exit")
		s.tick(&d.LostAt)
	})
}

// Roster is a host's roster, without the time and the past members.
type Roster struct{ roster.Roster }

func (m *Roster) code(s *stream) {
	atMost(s, &m.MaxPlayers, 7, game.MaxRiders, "the number of seats")
	m.MaxSpectators = max(0, min(m.MaxSpectators, MaxMembers))
	number(s, &m.MaxSpectators, 9)
	number(s, &m.Host, 32)
	number(s, &m.LastMember, 32)
	number(s, &m.LastDragon, 32)
	list(s, &m.Members, MaxMembers, "the number of members", func(member *roster.Member) {
		number(s, &member.ID, 32)
		s.bytes(member.Credential[:])
		s.name(&member.Name)
		member.Away, member.Deposed = s.flag(member.Away), s.flag(member.Deposed)
		if member.Lost = s.flag(member.Lost); member.Lost {
			s.tick(&member.LostAt)
		}
	})
	for at := range m.Seats {
		if seat := &m.Seats[at]; s.flag(seat.ID != 0) {
			atMost(s, &seat.ID, 32, m.LastDragon, "a dragon's ID")
			number(s, &seat.Owner, 32)
			atMost(s, &seat.Player, 3, MaxPlayers-1, "the player")
			s.skill(&seat.Skill)
			s.profile(&seat.Profile)
			s.profile(&seat.Asked)
			if seat.Away = s.flag(seat.Away); seat.ID == 0 {
				*seat = roster.Seat{}
			}
		}
	}
	if s.reading && s.err == nil {
		s.err = m.Check()
	}
}

// bytes codes a field of a fixed size.
func (s *stream) bytes(field []byte) {
	for i := range field {
		number(s, &field[i], 8)
	}
}

func (*Candidacy) kind() kind { return kindCandidacy }
func (*Order) kind() kind     { return kindOrder }
func (*Approach) kind() kind  { return kindApproach }
func (*Will) kind() kind      { return kindWill }
func (*Roster) kind() kind    { return kindRoster }
