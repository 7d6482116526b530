package session

import (
	"errors"
	"fmt"

	"wyrmlance/netcode/reach"
	"wyrmlance/netcode/transport"
)

// Join starts to join a match. A failure shows in Status.
func Join(target reach.Target, config Config) *Session {
	s := newSession(config)
	s.Target, s.Route = target, config.Network.Join(target, reach.JoinConfig{})
	s.closers = append(s.closers, s.Route.Close)
	return s
}

// explain says what a failure to join was about.
func (s *Session) explain(err error) error {
	if errors.Is(err, transport.ErrNoAnswer) {
		return err // which names the address already
	}
	return fmt.Errorf("cannot join %v: %w", s.Target, err)
}
