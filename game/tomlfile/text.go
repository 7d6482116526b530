package tomlfile

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Clean returns the text that Parse sees in data: plain UTF-8 with the same
// lines. It is for a program that edits a file in place, after Parse has
// accepted it.
func Clean(data []byte) (string, error) {
	text, err := decode(data)
	if err == nil {
		err = tidy(text)
	}
	return string(text), err
}

var lineEndings = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// decode returns a copy of data as UTF-8 with plain line feeds.
func decode(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(textunicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, &Error{1, "the text cannot be decoded; save the file as UTF-8"}
	}
	text = []byte(lineEndings.Replace(string(text)))
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRune(text[at:])
		if bytes.IndexByte(text[at:min(at+4, len(text))], 0) >= 0 {
			return nil, &Error{lineAt(text, at), "the file is binary, or UTF-16 without a byte order mark; save it as UTF-8"}
		}
		if r == utf8.RuneError && size == 1 {
			return nil, &Error{lineAt(text, at), "the text is not UTF-8; save the file as UTF-8"}
		}
		at += size
	}
	return text, nil
}

func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], []byte{'\n'}) }

// token matches a comment, a string in each of TOML's four forms, a bare word
// or any one character. A string that is never closed runs as far as it may:
// were it no match, each of many would be searched to the end of the file.
var token = regexp.MustCompile(`^(?s:#[^\n]*|"""(?:\\.|[^\\])*?(?:"{3,5}|\\?$)|'''.*?(?:'{3,5}|$)|"(?:\\[^\n]|[^"\\\n])*"?|'[^'\n]*'?|[\w-]+|.)`)

// tidy mends, in place, what TOML forbids but people type outside strings and
// comments. It also bounds nesting, before the parser recurses.
func tidy(text []byte) error {
	depth := 0
	for at := 0; at < len(text); {
		word := token.Find(text[at:])
		r, _ := utf8.DecodeRune(word)
		switch {
		case r == '[' || r == '{':
			if depth++; depth > maxDepth {
				return tooDeep(lineAt(text, at))
			}
		case r == ']' || r == '}':
			depth = max(depth-1, 0)
		case strings.ContainsRune("“”„‘’", r):
			return &Error{lineAt(text, at), `a curly quotation mark; use a straight one (")`}
		case r != '\n' && (unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '\x1a'):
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
