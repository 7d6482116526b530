package reach

import (
	"errors"
	"slices"
	"strings"

	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/transport"
)

// maxLabel is the most that a host's name can have between two dots.
const maxLabel = 63

// Target is what a player gave to join a match, checked but not looked up.
type Target struct {
	address transport.Address
	invite  *invite
	short   string // read again when the player's own meeting server is known
}

// Parse reads an address, a long invite or a short code. A long invite may have
// words, quotes, spaces and line breaks in and around it, and any letter case.
func Parse(text string) (Target, error) {
	address, err := transport.ParseAddress(text)
	isTooLong := slices.ContainsFunc(strings.FieldsFunc(text, func(r rune) bool { return r == '.' || r == ':' }), func(label string) bool {
		return len(lettersAndDigits(label)) > maxLabel
	})
	switch {
	case err == nil && !isTooLong && strings.Contains(strings.Trim(address.Host, "."), "."): // whatever it spells
	case inviteCode.in(text):
		v, err := parseInvite(text)
		if err != nil {
			return Target{}, err
		}
		return Target{invite: &v}, nil
	case replyCode.in(text):
		return Target{}, ErrIsReply
	case meet.IsCode(text):
		if _, err := meet.ParseCode(text, meet.Server{}); err != nil && !errors.Is(err, meet.ErrNeedsServer) {
			return Target{}, err
		}
		return Target{short: text}, nil
	case isTooLong: // and most of a secret, so it is neither quoted nor looked up
		return Target{}, inviteCode.headless()
	}
	return Target{address: address}, err
}

// IsInvite reports whether the target is a code. One lets its holder in, so it belongs in no log or list.
func (t Target) IsInvite() bool { return t.invite != nil || t.short != "" }

// String names the target for a log or a screen. It holds nothing of a code.
func (t Target) String() string {
	if t.IsInvite() {
		return "the match"
	}
	return t.address.String()
}

// resolve returns a long invite, or one that holds only the room of a short code.
func (t Target) resolve(ownServer string) (v invite, err error) {
	if t.invite != nil {
		return *t.invite, nil
	}
	var fallback meet.Server
	// A code that names its server does not depend on the setting.
	if v.room, err = meet.ParseCode(t.short, fallback); errors.Is(err, meet.ErrNeedsServer) {
		if err = fallback.UnmarshalText([]byte(ownServer)); err == nil {
			v.room, err = meet.ParseCode(t.short, fallback)
		}
	}
	return v, err
}
