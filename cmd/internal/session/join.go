package session

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"time"

	"wyrmlance/netcode/transport"
)

const lookupPatience = 8 * time.Second

// lookup resolves a host's name away from the frame loop.
type lookup struct {
	address transport.Address
	done    chan struct{}
	found   netip.AddrPort
	err     error
}

// Join starts to join the match at an address. Only an address that cannot be
// read fails here; other failures show in Status.
func Join(address string, config Config) (*Session, error) {
	parsed, err := transport.ParseAddress(address)
	if err != nil {
		return nil, err
	}
	l := &lookup{address: parsed, done: make(chan struct{})}
	ctx, cancel := context.WithTimeout(context.Background(), lookupPatience)
	go func() {
		defer close(l.done)
		l.found, l.err = parsed.Resolve(ctx)
	}()
	s := newSession(config)
	s.lookup, s.closers = l, append(s.closers, cancel)
	return s, nil
}

func (s *Session) awaitLookup() {
	select {
	case <-s.lookup.done:
	default:
		return
	}
	if s.failure = s.lookup.err; s.failure != nil {
		return
	}
	socket, err := s.config.Network.Open(s.lookup.found)
	if s.failure = err; err == nil {
		s.closers = append(s.closers, func() { _ = socket.Close() })
		s.connect(socket, s.lookup.found)
	}
}

// explain says what a failure to join was about.
func (l *lookup) explain(err error) error {
	if errors.Is(err, transport.ErrNoAnswer) {
		return err // which names the address already
	}
	return fmt.Errorf("cannot join %v: %w", l.address, err)
}
