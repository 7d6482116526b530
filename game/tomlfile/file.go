// Package tomlfile reads TOML files that people edit by hand: arenas, settings
// and the server's configuration.
//
// It forgives what editors do (byte order marks, UTF-16, any line ending,
// letter case, stray spaces), bounds what it will read, and gives every
// complaint a line. A reader takes the values that it knows, then asks once
// what went wrong:
//
//	file, err := tomlfile.Parse(data, 64<<10)
//	...
//	seats := file.Get("limits").Get("seats").Int(1, 64, 16)
//	err = file.Strict()
package tomlfile

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"wyrmlance/game/regular"
)

// maxDepth is how deep lists and tables may nest.
const maxDepth = 8

// Error is a fault in a file. Its text is one printable line.
type Error struct {
	Line  int // from 1
	Cause string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

// File is a parsed document: its top-level table, and the faults that reading
// values has found so far.
type File struct {
	*Value
	source   string
	maxBytes int
}

// ReadFile returns the start of a regular file: one byte more than maxBytes at most,
// which is enough for Parse to refuse it.
func ReadFile(path string, maxBytes int) ([]byte, error) {
	file, err := regular.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, int64(maxBytes)+1))
}

// Parse reads a document of at most maxBytes. An empty one is an empty table.
func Parse(data []byte, maxBytes int) (*File, error) {
	if len(data) > maxBytes {
		return nil, fmt.Errorf("the file is too large: the limit is %d bytes", maxBytes)
	}
	text, err := Clean(data)
	if err != nil {
		return nil, err
	}
	root, err := build([]byte(text))
	if err != nil {
		return nil, err
	}
	return &File{root, text, maxBytes}, nil
}

// Faults returns every bad or missing value that has been asked for, in that order.
func (f *File) Faults() []*Error { return *f.faults }

// Err returns the first of Faults, or nil.
func (f *File) Err() error {
	if len(f.Faults()) == 0 {
		return nil
	}
	return f.Faults()[0]
}

// Strict is Err for a file that may hold no unknown key. Such a key is reported
// first, because a misspelt key also looks like a missing one.
func (f *File) Strict() error {
	unknown := f.Unknown()
	if len(unknown) == 0 {
		return f.Err()
	}
	first := slices.MinFunc(unknown, func(a, b *Value) int { return cmp.Compare(a.line, b.line) })
	cause := "unknown key " + excerpt(first.key)
	if known := first.parent.knownKeys; len(known) > 0 {
		cause += "; the keys here are " + strings.Join(known, ", ")
	}
	return &Error{first.line, cause}
}

// Unknown returns the values whose keys nobody has asked for.
func (f *File) Unknown() []*Value { return f.unread(nil) }

func (v *Value) unread(found []*Value) []*Value {
	if !v.opened {
		return found
	}
	for _, item := range v.items {
		if v.kind == kindTable && !item.read {
			found = append(found, item)
		} else {
			found = item.unread(found)
		}
	}
	return found
}
