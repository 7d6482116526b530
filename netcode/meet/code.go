package meet

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"wyrmlance/netcode/internal/meetwire"
)

const (
	half = meetwire.CodeLength / 2
	// wrapping is what people and chat programs put round a code.
	wrapping = "\"'`“”„‘’‚«»‹›「」<>()*_.,;!?"
)

// lookalikes reads the letters that no code holds as what they are taken for.
var lookalikes = strings.NewReplacer("O", "0", "I", "1", "L", "1", "U", "V")

// Code is a short invite: a room's code, and the server that knows it.
type Code struct {
	Room   string // eight symbols, without the hyphen
	Server Server
}

// IsCode reports whether text is meant as a short code, if perhaps a damaged
// one, rather than as an address.
func IsCode(text string) bool {
	written, _, hasServer := splitCode(text)
	symbols := symbolsOf(written)
	if hasServer || meetwire.IsCode(symbols) {
		return len(symbols) < 2*meetwire.CodeLength
	}
	return strings.IndexFunc(written, isDash) == half && len(symbols) > half && len(symbols) < meetwire.CodeLength && meetwire.BeginsCode(symbols)
}

// ParseCode reads a code in any letter case, with or without its hyphen, and with
// any spaces, line breaks and quotes. One without @server is at fallback.
func ParseCode(text string, fallback Server) (code Code, err error) {
	written, server, _ := splitCode(text)
	code = Code{symbolsOf(written), fallback}
	switch {
	case !meetwire.IsCode(code.Room):
		return Code{}, ErrMistyped
	case server != "":
		if code.Server, err = ParseServer(server); err != nil {
			return Code{}, err
		}
	case fallback.IsZero() || strings.Contains(text, "@"):
		return Code{}, ErrNeedsServer
	}
	return code, nil
}

// String returns the code with its server, as in K7QF-2M9X@example.org, or "" for the zero Code.
func (c Code) String() string { return c.Short(Server{}) }

// Short is String for someone whose own meeting server is own: it leaves that out.
func (c Code) Short(own Server) string {
	if len(c.Room) != meetwire.CodeLength {
		return ""
	}
	text := c.Room[:half] + "-" + c.Room[half:]
	if c.Server.url != own.url {
		text += "@" + c.Server.String()
	}
	return text
}

func splitCode(text string) (written, server string, hasServer bool) {
	// An input method for Chinese or Japanese types wide letters.
	text = without(norm.NFKC.String(text), isBlank)
	written, server, hasServer = strings.Cut(text, "@")
	return strings.Trim(written, wrapping), strings.Trim(server, wrapping), hasServer
}

func symbolsOf(written string) string {
	return lookalikes.Replace(strings.ToUpper(without(written, isDash)))
}

func without(text string, unwanted func(rune) bool) string {
	return strings.Join(strings.FieldsFunc(text, unwanted), "")
}

func isDash(r rune) bool { return unicode.Is(unicode.Dash, r) }

// isBlank also knows the invisible marks that come along with pasted text.
func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }
