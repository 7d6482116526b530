package tomlfile

import (
	"strings"
	"testing"
)

// FuzzParse holds that whatever is read can be written and read again unchanged.
func FuzzParse(f *testing.F) {
	f.Add([]byte("name = \"Zoë [ TRUE\" # it's “fine”\n[sound]\nfull = True\n'a b' = 0.5\nseats = [1_000, 0x10]\n"))
	f.Add([]byte("[[a.b]]\nc = {d = [1, '''e''', \"\"\"\\\nf\"\"\"], g.h = 07:32:00}\n[[a.b]]"))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Parse(data, 64<<10)
		if err != nil {
			return
		}
		text := file.rewrite()
		if again, err := Parse([]byte(text), len(text)); err != nil || again.rewrite() != text {
			t.Fatalf("%q does not read back: %v", text, err)
		}
	})
}

func (f *File) rewrite() (text string) {
	for _, item := range f.items {
		text += item.assignment() + "\n"
	}
	return text
}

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
