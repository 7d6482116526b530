package wire

import (
	"fmt"

	"wyrmlance/game"
)

// Message is something said on the reliable lane.
type Message interface {
	kind() kind
	code(s *stream)
}

type kind uint8

// The decoders below say who may send which.
const (
	kindReport kind = iota
	kindGreeting
	kindPlayers
	kindResync
	kindChat
	kindNews
	kindSnapshot
	kindEvidence
	kindSchedule
	kindSeats
	kindSetup
	kindRefusal
	kindMembers
	kindCandidacy
	kindOrder
	kindApproach
	kindWill
	kindRoster
	kindVote
	kindClaim
	kindPause
	kindDeed
	kindBequest
	kindResignation
)

// Encode returns a message's bytes.
func Encode(m Message) []byte {
	s := writer([]byte{byte(m.kind())})
	m.code(&s)
	return s.data
}

// FromClient decodes what a client may say. A host never runs the decoders of
// states and arenas on a client's bytes.
func FromClient(data []byte) (Message, error) {
	return decode(data, func(k kind) Message {
		switch k {
		case kindReport:
			return new(Report)
		case kindGreeting:
			return new(Greeting)
		case kindPlayers:
			return new(Players)
		case kindResync:
			return new(Resync)
		case kindCandidacy:
			return new(Candidacy)
		case kindApproach:
			return new(Approach)
		case kindChat:
			return new(Chat)
		}
		return nil
	})
}

// FromHost decodes what a host may say. News never stops coming, so it goes into
// the caller's News and allocates nothing.
func FromHost(data []byte, news *News) (Message, error) {
	if len(data) > 0 && kind(data[0]) == kindNews {
		return news, news.Read(data[1:])
	}
	return decode(data, func(k kind) Message {
		switch k {
		case kindChat:
			return new(Chat)
		case kindSnapshot:
			return new(Snapshot)
		case kindEvidence:
			return new(Evidence)
		case kindSchedule:
			return new(Schedule)
		case kindSeats:
			return new(Seats)
		case kindSetup:
			return new(Setup)
		case kindRefusal:
			return new(Refusal)
		case kindMembers:
			return new(Members)
		case kindOrder:
			return new(Order)
		case kindPause:
			return new(Pause)
		case kindApproach:
			return new(Approach)
		case kindDeed:
			return new(Deed)
		case kindBequest:
			return new(Bequest)
		case kindWill:
			return new(Will)
		case kindRoster:
			return new(Roster)
		}
		return nil
	})
}

func decode(data []byte, blank func(kind) Message) (Message, error) {
	if len(data) == 0 {
		return nil, errCut
	}
	m := blank(kind(data[0]))
	if m == nil {
		return nil, fmt.Errorf("a message of kind %d does not belong here", data[0])
	}
	s := reader(data[1:])
	if m.code(&s); s.err != nil {
		return nil, s.err
	}
	return m, nil
}

func (*Report) kind() kind   { return kindReport }
func (*Greeting) kind() kind { return kindGreeting }
func (*Players) kind() kind  { return kindPlayers }
func (*Resync) kind() kind   { return kindResync }
func (*Chat) kind() kind     { return kindChat }
func (*News) kind() kind     { return kindNews }
func (*Snapshot) kind() kind { return kindSnapshot }
func (*Evidence) kind() kind { return kindEvidence }
func (*Schedule) kind() kind { return kindSchedule }
func (*Seats) kind() kind    { return kindSeats }
func (*Setup) kind() kind    { return kindSetup }
func (*Refusal) kind() kind  { return kindRefusal }
func (*Pause) kind() kind    { return kindPause }
func (*Members) kind() kind  { return kindMembers }

// tick codes a whole tick. Its 48 bits last 400,000 years.
func (s *stream) tick(t *game.Tick) { number(s, t, 48) }
