package wire

import (
	"bytes"
	"math"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/roster"
	"wyrmlance/netcode/internal/succession"
)

const (
	maxCodeBytes = 2048
	maxDeedBytes = 1200
	maxInvites   = 16
	// MaxModes is how many modes in turn an heir is told of.
	MaxModes = 256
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
	Former bool // it has been let go, and may not know; it gets no votes, but its claim is heard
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
	list(s, &m.Heirs, succession.MaxHeirs+succession.MaxFormer, "the number of heirs", func(heir *Heir) {
		number(s, &heir.Member, 32)
		s.text(&heir.Code, maxCodeBytes, "a code's size")
		heir.Former = s.flag(heir.Former)
	})
}

// Approach says how far a guest has come toward an heir. The host passes a Reply on to that heir.
type Approach struct {
	Heir    roster.MemberID
	Reached bool
	RTT     time.Duration // to the heir, in whole milliseconds
	Reply   string
}

func (m *Approach) code(s *stream) {
	number(s, &m.Heir, 32)
	m.Reached = s.flag(m.Reached)
	m.RTT = time.Duration(s.bits(uint64(min(m.RTT.Milliseconds(), math.MaxUint16)), 16)) * time.Millisecond
	s.text(&m.Reply, maxCodeBytes, "a reply's size")
}

// Deed signs the match over to the key of a Candidacy.
type Deed struct{ Text []byte }

func (m *Deed) code(s *stream) { m.Text = bytes.Clone(s.blob(m.Text, maxDeedBytes, "a deed's size")) }

// Publicity is how a host lets others find its match.
type Publicity struct {
	Meet, STUN string   // the servers; either may be empty
	Code       [32]byte // what the short code follows from
	Listed     bool     // on the meeting server's public list
}

// Bequest is one of the host's arenas. Place 0 is the one chosen, and the rotation follows.
type Bequest struct {
	Place   uint8
	BuiltIn uint8       // counted from 1
	Arena   *game.Arena // with neither, the place is empty
}

func (m *Bequest) code(s *stream) {
	number(s, &m.Place, 8)
	number(s, &m.BuiltIn, 8)
	if s.flag(m.Arena != nil) {
		s.arena(&m.Arena)
	}
}

// Will is what only a host knows, and seldom changes.
type Will struct {
	Name      string
	Seed      uint64
	Modes     []game.Mode // the director passes over one that does not exist
	Publicity Publicity
	Password  [32]byte   // its verifier
	Invites   [][32]byte // likewise
	Departed  []roster.Departure
}

func (m *Will) code(s *stream) {
	s.line(&m.Name)
	number(s, &m.Seed, 64)
	list(s, &m.Modes, MaxModes, "the number of modes", func(mode *game.Mode) { number(s, mode, 8) })
	s.text(&m.Publicity.Meet, maxCodeBytes, "a server's name")
	s.text(&m.Publicity.STUN, maxCodeBytes, "a server's name")
	s.bytes(m.Publicity.Code[:])
	m.Publicity.Listed = s.flag(m.Publicity.Listed)
	s.bytes(m.Password[:])
	list(s, &m.Invites, maxInvites, "the number of invites", func(verifier *[32]byte) { s.bytes(verifier[:]) })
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
func (*Deed) kind() kind      { return kindDeed }
func (*Bequest) kind() kind   { return kindBequest }
func (*Will) kind() kind      { return kindWill }
func (*Roster) kind() kind    { return kindRoster }
