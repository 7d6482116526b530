package session

import (
	"net/netip"
	"slices"

	"wyrmlance/netcode"
	"wyrmlance/netcode/lan"
)

// standReady lets the match outlive its host, which is at an address.
func (s *Session) standReady(host netip.Addr, stun string) {
	if s.config.Heirs != nil {
		s.Succession = netcode.NewSuccession(s.Client, s.Host, Ways{Network: s.config.Heirs, Near: host, STUN: stun, Link: s.Link})
	}
}

// Heir returns the name of who is taking the match over, or "".
func (s *Session) Heir() string {
	if s.Succession == nil || s.Succession.Heir() == 0 {
		return ""
	}
	return s.Member(s.Succession.Heir()).Name
}

// followHost brings the session's role up to the match's, and reports whether that has just moved.
func (s *Session) followHost() (moved bool) {
	if s.Succession == nil {
		return false
	}
	moved = slices.ContainsFunc(s.Shown.Notices, func(n netcode.Notice) bool { return n.Kind == netcode.NoticeMigrated })
	host, port := s.Succession.Host()
	if moved || host != s.Host {
		s.closeSockets()
		s.Route, s.hostRecords = nil, false
	}
	if host == s.Host {
		return moved
	}
	if s.Reachability != nil {
		s.retiring.Go(s.Reachability.close)
	}
	s.Host, s.Reachability = host, nil
	if d, isDoor := port.(*door); isDoor && host != nil {
		s.announce(d.HostPort)
		if d.servers != (netcode.Servers{}) {
			s.Reachability.Invites.servers, s.Reachability.Invites.inherited = &Servers{Meet: d.servers.Meet, STUN: d.stun()}, true
		}
	}
	return moved
}

// announce makes the match that is hosted here known on the LAN, and ready for invites.
func (s *Session) announce(port HostPort) {
	s.Reachability = &Reachability{Listening: port.Addr(), announcement: lan.Announce(port.Addr(), s.Host.Info().Name)}
	s.Reachability.Invites = Invites{host: s.Host, port: port, onCode: s.config.OnInvite}
	s.Reachability.Refresh()
}
