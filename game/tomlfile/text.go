package tomlfile

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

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

// excerpt quotes the start of a piece of the file, safely for a terminal.
func excerpt(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return strconv.Quote(text)
}

// Quote returns text as a TOML string.
func Quote(text string) string {
	quoted := []byte{'"'}
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted = append(quoted, '\\', byte(r))
		case !unicode.IsPrint(r):
			quoted = fmt.Appendf(quoted, `\U%08X`, r)
		default:
			quoted = utf8.AppendRune(quoted, r)
		}
	}
	return string(append(quoted, '"'))
}

var bareKey = regexp.MustCompile(`^[\w-]+$`)

func (v *Value) assignment() string {
	if bareKey.MatchString(v.key) {
		return v.key + " = " + v.inline()
	}
	return Quote(v.key) + " = " + v.inline()
}

func (v *Value) inline() string {
	parts := make([]string, len(v.items))
	switch v.kind {
	case kindText:
		return Quote(v.text)
	case kindList:
		for i, item := range v.items {
			parts[i] = item.inline()
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case kindTable:
		for i, item := range v.items {
			parts[i] = item.assignment()
		}
		return "{ " + strings.Join(parts, ", ") + " }"
	default:
		return v.text
	}
}
