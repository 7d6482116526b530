package transport

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"

	"wyrmlance/netcode/reason"
)

// Why an attempt to connect fails. Test for them with errors.Is.
var (
	ErrPassword       = errors.New("wrong password")
	ErrTooManyGuesses = errors.New("too many wrong passwords from your address: wait a moment and try again")
	ErrFalseHost      = errors.New("the host there cannot prove that it has the match of this invite, which may have ended: ask for a new one")
	ErrNoAnswer       = errors.New("no answer")
)

// Why a connection ends.
var (
	ErrSilent   = errors.New("the connection has been silent for 5 seconds")
	ErrProtocol = errors.New("the other side broke the protocol")
)

// Why Send fails.
var (
	ErrBacklog = errors.New("too much is waiting to be sent")
	ErrTooLong = errors.New("the message is too long")
	ErrClosed  = errors.New("the connection is closed")
)

var errNeedsPassword = passwordNeeded{}

type passwordNeeded struct{}

func (passwordNeeded) Error() string { return "this match needs a password" }
func (passwordNeeded) Unwrap() error { return ErrPassword }

// VersionError says that the host speaks another version of the protocol.
type VersionError struct{ Ours, Theirs uint32 }

func (e *VersionError) Error() string {
	advice := "the host needs to update"
	if e.Theirs > e.Ours {
		advice = "update your game"
	}
	return fmt.Sprintf("the host runs network version %d and you run version %d: %s", e.Theirs, e.Ours, advice)
}

// RefusedError says why a host turned a guest away. It wraps a reason.Reason.
type RefusedError struct {
	Reason string // in words, cleaned for showing
	coded  reason.Reason
}

func (e *RefusedError) Error() string { return cmp.Or(e.Reason, "the host refused the connection") }
func (e *RefusedError) Unwrap() error { return e.coded }

// ClosedError says why the other side closed. It wraps a reason.Reason.
type ClosedError struct {
	Reason string // in words, cleaned for showing
	coded  reason.Reason
}

func (e *ClosedError) Error() string { return cmp.Or(e.Reason, "the other side closed the connection") }
func (e *ClosedError) Unwrap() error { return e.coded }

func noAnswer(from netip.AddrPort) error {
	return fmt.Errorf("%w from %s: check the address, and that the host's firewall and router let UDP port %d in",
		ErrNoAnswer, from, from.Port())
}
