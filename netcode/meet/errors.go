package meet

import (
	"errors"
	"fmt"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/meetwire"
)

// Why a text is not a usable code. Test for these and the others with errors.Is.
var (
	ErrMistyped    = errors.New("this invite is cut or mistyped: a short code has eight letters and digits, like K7QF-2M9X")
	ErrNeedsServer = errors.New("this invite names no meeting server: add @ and its address, or name one in Settings")
)

// Why a client is not in its room.
var (
	ErrUnreachable    = errors.New("no route to the meeting server")
	ErrUnknownCode    = errors.New("no match has this invite: it is mistyped or withdrawn, or the match is over")
	ErrTooManyGuesses = errors.New("too many wrong invites from your address: wait a minute and try again")
	ErrFull           = errors.New("the meeting server is at one of its limits: try again later")
	ErrVersion        = errors.New("the meeting server is from another release: it or the game needs an update")
	ErrReplaced       = errors.New("another host of this match has taken its room at the meeting server")
)

// ErrUnproved is why a match that strangers cannot reach is not listed.
var ErrUnproved = errors.New("the meeting server cannot reach the match's port: only a match with an open port can be listed")

func errorFor(refusal meetwire.Refusal) error {
	switch refusal {
	case "":
		return nil
	case meetwire.UnknownCode:
		return ErrUnknownCode
	case meetwire.TooManyGuesses:
		return ErrTooManyGuesses
	case meetwire.Full:
		return ErrFull
	case meetwire.Replaced:
		return ErrReplaced
	case meetwire.Unproved:
		return ErrUnproved
	}
	return ErrVersion
}

// unreachable keeps only the innermost cause, as one line: it may quote what a stranger's server sent.
func unreachable(server Server, err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return fmt.Errorf("%w %s: %s", ErrUnreachable, server, game.CleanText(err.Error(), 120))
}
