package session

import (
	"net/netip"
	"slices"
	"time"

	"wyrmlance/netcode"
)

// ticketInterval is how often a host's ticket is renewed.
const ticketInterval = 15 * time.Second

// Ticket leads a host that has left or crashed back into its match. The zero Ticket leads nowhere.
type Ticket struct {
	Codes []string  // of the heirs; they let in nobody but members
	Until time.Time // when the seat is given up, at the latest
}

// standReady lets the match outlive its host, which is at an address.
func (s *Session) standReady(host netip.Addr, stun string) {
	if s.config.Heirs != nil {
		s.ways = &Ways{Network: s.config.Heirs, Near: host, STUN: stun, Link: s.Link}
		s.Succession = netcode.NewSuccession(s.Client, s.Host, s.ways)
	}
}

// Holding reports whether the match stands still for want of a host, and who is taking it over, if anyone.
func (s *Session) Holding() (heir netcode.Member, holding bool) {
	if s.Succession == nil {
		return heir, false
	}
	id, holding := s.Succession.Holding()
	return s.Member(id), holding
}

// followHost brings the session's role up to the match's, and reports whether that has just moved.
func (s *Session) followHost() (moved bool) {
	if s.Succession == nil {
		return false
	}
	moved = slices.ContainsFunc(s.Shown.Notices, func(n netcode.Notice) bool { return n.Kind == netcode.NoticeMigrated })
	host := s.Succession.Host()
	if moved || host != s.Host {
		s.closeSockets()
		s.Route, s.hostRecords = s.ways.Route(), false
	}
	if host == s.Host {
		return moved
	}
	if s.Reachability != nil {
		s.retiring.Go(s.Reachability.close)
	}
	if s.Host, s.Reachability = host, nil; host != nil {
		s.Reachability, s.InheritedAt = s.ways.hosted, s.Shown.Frame.Confirmed
	}
	if s.Reachability != nil {
		s.Reachability.Invites.onCode = s.config.OnInvite
	}
	return moved
}

// renewTicket keeps a ticket current for as long as the match is hosted here.
func (s *Session) renewTicket(now time.Time) {
	var ticket Ticket
	if s.Host != nil && s.Succession != nil {
		ticket = Ticket{s.Succession.Codes(), now.Add(netcode.HoldSeats + ticketInterval)}
	}
	if !slices.Equal(ticket.Codes, s.ticket.Codes) || ticket.Codes != nil && ticket.Until.Sub(s.ticket.Until) >= ticketInterval {
		s.setTicket(ticket)
	}
}

func (s *Session) setTicket(ticket Ticket) {
	if s.ticket = ticket; s.config.OnTicket != nil {
		s.config.OnTicket(ticket)
	}
}

// closeSuccession leaves a ticket only if the match goes on.
func (s *Session) closeSuccession(now time.Time) {
	if handedOn := s.Succession.Close(now); handedOn {
		s.setTicket(Ticket{s.ticket.Codes, now.Add(netcode.HoldSeats)})
	} else if s.ticket.Codes != nil {
		s.setTicket(Ticket{})
	}
}
