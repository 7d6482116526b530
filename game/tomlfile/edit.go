package tomlfile

import (
	"fmt"
	"strings"
)

// span is a range of bytes in a File's source.
type span struct{ start, end int }

// tail says how a table takes a new key: after its last one, or its header.
type tail struct {
	offset int    // 0 if it has neither
	prefix string // what is written before a key, such as "sound."
	inline bool   // it stands inside braces
}

// Source returns the file's text, as Clean gives it and Set has changed it.
func (f *File) Source() string { return f.source }

// Set writes a value, given as TOML, at a path such as "sound.music". A new key
// gets the comment above it. The rest of the text stays as it was written, and
// after an error all of it does.
func (f *File) Set(path, value, comment string) error {
	return f.become(f.edited(f.At(path), value, comment), path)
}

// Put is Set for any value of the file, such as an item of a list. Like every
// edit it reads the file anew, so values from before it are of no more use.
func (f *File) Put(v *Value, value string) error { return f.become(f.edited(v, value, ""), v.path()) }

func (f *File) become(text, path string) error {
	edited, err := Parse([]byte(text), f.maxBytes)
	if err != nil {
		return fmt.Errorf("%s cannot be written: %w", path, err)
	}
	*f = *edited
	return nil
}

// At is Get for each key of a path such as "sound.music".
func (f *File) At(path string) *Value {
	v := f.Value
	for key := range strings.SplitSeq(path, ".") {
		v = v.Get(key)
	}
	return v
}

func (f *File) edited(v *Value, value, comment string) string {
	text := f.source
	if written := f.written(v); written != (span{}) {
		return text[:written.start] + value + text[written.end:]
	}
	tail := v.parent.tail
	line := tail.prefix + v.key + " = " + value
	if comment != "" && !tail.inline {
		line = "# " + comment + "\n" + line
	}
	switch before, after := text[:tail.offset], text[tail.offset:]; {
	case tail.inline:
		return before + ", " + line + after
	case tail.offset > 0:
		rest, below, _ := strings.Cut(after, "\n")
		return before + rest + "\n" + line + "\n" + below
	case v.parent == f.Value:
		return line + "\n" + text
	}
	return strings.TrimRight(text, "\n") + "\n\n[" + v.parent.path() + "]\n" + line + "\n"
}
