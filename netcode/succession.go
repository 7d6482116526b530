package netcode

import (
	"errors"
	"slices"
	"time"

	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/reason"
	"wyrmlance/netcode/transport"
)

// ErrNoHeir ends a match whose host is gone, when no heir can be reached or has a majority.
var ErrNoHeir = errors.New("the host is gone, and no other rider could take the match over")

// Succession makes a client's match outlive its host. It keeps an approach to each
// heir, stands ready itself when it is named, and goes through a takeover when the
// host is lost. The client's Update drives it.
type Succession struct {
	client *Client
	ways   Ways
	key    transport.Key

	order      wire.Order
	approaches []*approach // in the order's order
	standby    *standby    // nil unless this machine is an heir
	takeover   takeover
	greeted    uint32 // the epoch of the last claim that was accepted: its heir may have counted on that

	host *Host // nil unless the match is hosted here
	door Door  // of a host that was an heir
	way  Way   // that the client has moved to

	conn    *transport.Conn // on which the host was told the candidacy and the approaches
	offered wire.Candidacy
	ready   MemberID // the first heir, once it is reached
}

// NewSuccession joins a client before its first Update. Host is the one that runs on
// this machine, or nil. A host without such a client never hands its match on.
func NewSuccession(client *Client, host *Host, ways Ways) *Succession {
	s := &Succession{client: client, host: host, ways: ways, key: transport.NewKey()}
	s.takeover.Succession, client.succession = s, s
	return s
}

// Host returns the host that runs on this machine now, or nil.
func (s *Succession) Host() *Host { return s.host }

// Holding reports whether the match stands still for want of a host, and names who is
// taking it over, if anyone is yet.
func (s *Succession) Holding() (heir MemberID, holding bool) { return s.takeover.backed, s.holds() }

// Codes lead to the heirs' doors, at which any member is let in once one of them hosts.
func (s *Succession) Codes() (codes []string) {
	for _, heir := range s.order.Heirs {
		if heir.Code != "" && !heir.Former {
			codes = append(codes, heir.Code)
		}
	}
	return codes
}

// CanInsist reports whether a hosting player is lost, and this machine could go on without a majority.
func (s *Succession) CanInsist() bool {
	return s.takeover.lost() && (s.standby.code() != "" || s.order.Host != 0 && s.client.link.conn == nil)
}

// Insist takes the match over, if CanInsist: an heir with whoever is here, and any other guest alone.
func (s *Succession) Insist() {
	if !s.CanInsist() {
		return
	}
	if s.standby.code() == "" {
		s.standAlone()
	}
	if s.standby != nil {
		s.standby.insists = true
	}
}

// standAlone makes this machine the only heir of a new match. A host that comes back sends its own order again.
func (s *Succession) standAlone() {
	own := guessEstate(s.client, s.order.Host)
	s.takeOrder(&wire.Order{Match: own.key.Match(), Host: s.order.Host, Heirs: []wire.Heir{{Member: s.client.self, Code: "here"}}})
	if s.standby = newStandby(s, own); s.standby != nil {
		s.standby.door.Ask(Publicity{})
	}
}

// Close leaves the match, hands it on if it is hosted here and has guests,
// and closes what Ways has opened.
func (s *Succession) Close(now time.Time) (handedOn bool) {
	if handedOn = s.host != nil && s.host.Heirs().HandOn(now); s.host != nil && !handedOn {
		s.host.End(now, reason.HostClosed)
	}
	s.client.Close(now)
	s.takeOrder(&wire.Order{})
	s.closeLink()
	s.host = nil
	return handedOn
}

func (s *Succession) closeLink() {
	if s.way != nil {
		s.way.Close()
	}
	if s.door != nil {
		s.door.Close()
	}
	s.way, s.door = nil, nil
}

func (s *Succession) update() {
	c := s.client
	if c.frame.Epoch == 0 {
		return
	}
	if c.status.Stage == StageEnded {
		s.takeOrder(&wire.Order{})
		return
	}
	s.takeover.watchHost()
	alert := s.takeover.alert()
	for _, a := range s.approaches {
		a.update(s, alert)
	}
	s.tellHost()
	s.takeover.update()
	if s.standby != nil {
		s.standby.update()
	}
}

func (s *Succession) take(message wire.Message) {
	switch m := message.(type) {
	case *wire.Order:
		s.takeOrder(m)
	case *wire.Deed:
		if key, err := s.key.Inherit(m.Text); err == nil && s.standby == nil {
			s.standby = newStandby(s, estate{key: key})
		}
	default:
		if s.standby != nil {
			s.standby.take(m)
		}
	}
}

// takeOrder keeps what is open for those heirs that stay.
func (s *Succession) takeOrder(order *wire.Order) {
	before, sameMatch := s.approaches, order.Match == s.order.Match
	s.order, s.approaches = *order, nil
	for _, heir := range order.Heirs {
		if i := slices.IndexFunc(before, func(a *approach) bool { return a.Member == heir.Member && a.Code == heir.Code }); i >= 0 {
			before[i].Heir = heir
			s.approaches = append(s.approaches, before[i])
			before = slices.Delete(before, i, i+1)
		} else {
			s.approaches = append(s.approaches, &approach{Heir: heir})
		}
	}
	for _, a := range before {
		a.close(s.client.now)
	}
	if s.standby != nil && !(sameMatch && slices.ContainsFunc(order.Heirs, func(h wire.Heir) bool { return h.Member == s.client.self && !h.Former })) {
		s.standby.close()
		s.standby = nil
	}
}

// wayTo returns nil if there is none. The host then learns that this heir is not reached.
func (s *Succession) wayTo(heir wire.Heir) Way {
	if heir.Member != s.client.self {
		if way, err := s.ways.Reach(heir.Code); err == nil {
			return way
		}
	} else if s.standby != nil {
		return s.standby.door.Inside()
	}
	return nil
}

// tellHost keeps the host told of this machine's candidacy, and of its ways to the heirs.
func (s *Succession) tellHost() {
	c := s.client
	if !c.following() {
		return
	}
	anew, offered := s.conn != c.link.conn, s.offered
	if s.conn = c.link.conn; anew {
		s.offered.Key = s.key.Public()
	}
	if s.offered.Code = s.standby.code(); anew || s.offered != offered {
		c.link.say(&s.offered)
	}
	for place, a := range s.approaches {
		if a.Former {
			a.told = wire.Approach{} // which the host forgets too
			continue
		}
		state, isNews := a.report(c.now)
		if anew || isNews {
			c.link.say(new(state))
		}
		if name := nameIn(c.members, a.Member); place == 0 && name != "" && state.Reached && s.ready != a.Member {
			s.ready = a.Member
			c.notify(Notice{Kind: NoticeHeir, Member: a.Member, Name: name})
		}
	}
}
