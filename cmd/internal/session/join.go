package session

import (
	"errors"
	"fmt"

	"wyrmlance/netcode/reach"
	"wyrmlance/netcode/transport"
)

// Join starts to join a match. A failure shows in Status.
func Join(target reach.Target, servers reach.JoinConfig, config Config) *Session {
	s := newSession(config)
	s.Target, s.Route = target, config.Network.Join(target, servers)
	s.stun = servers.STUN
	s.closers = append(s.closers, s.Route.Close)
	return s
}

func (s *Session) awaitRoute() {
	switch route := s.Route.Status(); {
	case route.Stage == reach.Found:
		s.config.Client.Pass = s.Route.Pass()
		s.connect(s.Route, s.Route.Addr())
		s.standReady(s.Route.Addr().Addr(), s.stun)
	case route.Reply != s.reply && route.Reply != "" && s.config.OnReply != nil:
		s.reply = route.Reply
		s.config.OnReply(s.reply)
	}
}

// explain says what a failure to join was about.
func (s *Session) explain(err error) error {
	if errors.Is(err, transport.ErrNoAnswer) {
		return err // which names the address already
	}
	return fmt.Errorf("cannot join %v: %w", s.Target, err)
}
