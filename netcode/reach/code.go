package reach

import (
	"encoding/base32"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
)

// A code is a word that says what it is, and then Crockford's base 32 of
//
//	length in groups 1 | format 1 | content | zeros | CRC-32 of all but the length 4
//
// It has only letters and digits, so no chat program takes any of it for markup
// and a double click selects it all. Whole groups leave no digit with unchecked bits.
const (
	codeFormat   = 1
	groupBytes   = 5
	groupDigits  = 8
	checksumSize = 4

	// maxPasted is how much of a pasted text is searched for a code.
	maxPasted = 8 << 10
)

// What can be wrong with a code. Test for them with errors.Is.
var (
	ErrCut         = errors.New("cut short: copy all of it")
	ErrMistyped    = errors.New("mistyped: copy and paste it instead")
	ErrNewerCode   = errors.New("from a newer release: update your game")
	ErrIsReply     = errors.New("this is a reply, not an invite: it is for the host to paste")
	ErrIsInvite    = errors.New("this is an invite, not a reply: the friend pastes it, and sends back the reply that they are shown")
	ErrOtherInvite = errors.New("this reply is to another invite, or to one that was withdrawn: send the friend the present one")
)

var (
	crockford  = base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ").WithPadding(base32.NoPadding)
	lookAlikes = strings.NewReplacer("O", "0", "I", "1", "L", "1")
)

// codeKind is the word after WYRM.
type codeKind string

const (
	inviteCode codeKind = "invite"
	replyCode  codeKind = "reply"
)

func (k codeKind) prefix() string { return "WYRM" + strings.ToUpper(string(k)) }

func (k codeKind) fault(err error) error { return fmt.Errorf("the %s is %w", k, err) }

func (k codeKind) headless() error {
	return fmt.Errorf("the %s should begin with %s, so it is %w", k, k.prefix(), ErrCut)
}

func (k codeKind) encode(content []byte) string {
	data := append([]byte{0, codeFormat}, content...)
	for (len(data)+checksumSize)%groupBytes != 0 {
		data = append(data, 0)
	}
	data = binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data[1:]))
	data[0] = byte(len(data) / groupBytes)
	return k.prefix() + crockford.EncodeToString(data)
}

// in reports whether a code of this kind begins anywhere in the text.
func (k codeKind) in(text string) bool { return strings.Contains(lettersAndDigits(text), k.prefix()) }

// decode finds the last code among other words and marks, and returns its content with the zeros.
func (k codeKind) decode(text string) ([]byte, error) {
	parts := strings.Split(lettersAndDigits(text), k.prefix())
	if len(parts) == 1 {
		return nil, k.headless()
	}
	digits := parts[len(parts)-1]
	// This stops at a U, the one letter that is no digit.
	data, err := crockford.DecodeString(lookAlikes.Replace(digits[:len(digits)/groupDigits*groupDigits]))
	switch {
	case len(data) > 0 && int(data[0])*groupBytes <= len(data):
		data = data[:int(data[0])*groupBytes]
	case err != nil || intact(data) || len(data) > 1 && data[1] != codeFormat: // the last two: a wrong digit in the length
		return nil, k.fault(ErrMistyped)
	default:
		return nil, k.fault(ErrCut)
	}
	switch {
	case !intact(data):
		return nil, k.fault(ErrMistyped)
	case data[1] != codeFormat:
		return nil, k.fault(ErrNewerCode)
	}
	return data[2 : len(data)-checksumSize], nil
}

func intact(data []byte) bool {
	end := len(data) - checksumSize
	return end >= 2 && crc32.ChecksumIEEE(data[1:end]) == binary.BigEndian.Uint32(data[end:])
}

// lettersAndDigits drops all else, and makes the letters capitals.
func lettersAndDigits(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= 'a' && r <= 'z':
			return r - 'a' + 'A'
		case r >= 'A' && r <= 'Z', r >= '0' && r <= '9':
			return r
		}
		return -1
	}, text[:min(len(text), maxPasted)])
}
