package tomlfile

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEndings = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Clean returns the text that Parse sees in data: plain UTF-8 with the same lines.
func Clean(data []byte) (string, error) {
	decoded, _, err := transform.Bytes(transform.Chain(textunicode.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
	text := []byte(lineEndings.Replace(string(decoded)))
	if err != nil {
		return "", &Error{lineAt(text, len(text)), "the text is not UTF-8; save the file as UTF-8"}
	}
	err = normalise(text)
	return string(text), err
}

func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], []byte{'\n'}) }

// token matches a comment, a string in each of TOML's four forms, a bare word
// or any one character. A string that is never closed runs as far as it may:
// were it no match, each of many would be searched to the end of the file.
var token = regexp.MustCompile(`^(?s:#[^\n]*|"""(?:\\.|[^\\])*?(?:"{3,5}|\\?$)|'''.*?(?:'{3,5}|$)|"(?:\\[^\n]|[^"\\\n])*"?|'[^'\n]*'?|[\w-]+|.)`)

// normalise mends, in place, what TOML forbids but people type outside strings and
// comments. It also bounds nesting, before the parser recurses.
func normalise(text []byte) error {
	depth := 0
	for at := 0; at < len(text); {
		if strings.IndexByte(" \n=,0123456789", text[at]) >= 0 { // most of a file, which an editor reads on every frame of a drag
			at++
			continue
		}
		word := token.Find(text[at:])
		r, _ := utf8.DecodeRune(word)
		switch {
		case r == '[' || r == '{':
			if depth++; depth > maxDepth {
				return tooDeep(lineAt(text, at))
			}
		case r == ']' || r == '}':
			depth = max(depth-1, 0)
		case r == 0:
			return &Error{lineAt(text, at), "a zero byte, which TOML forbids; save the file as UTF-8"}
		case strings.ContainsRune("“”„‘’", r):
			return &Error{lineAt(text, at), `a curly quotation mark; use a straight one (")`}
		case r != '\n' && r != '\t' && (unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '\x1a'):
			copy(word, "    ")
		case bytes.EqualFold(word, []byte("true")) || bytes.EqualFold(word, []byte("false")):
			copy(word, bytes.ToLower(word))
		}
		at += len(word)
	}
	return nil
}

func tooDeep(line int) error {
	return &Error{line, fmt.Sprintf("nested too deeply: the limit is %d levels", maxDepth)}
}
