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

// Mistake is a fault, with the value that has it.
type Mistake struct {
	Err     *Error
	At      *Value
	Unknown bool // nobody has asked for its key
}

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
func (f *File) Faults() (faults []*Error) {
	for _, fault := range *f.faults {
		faults = append(faults, fault.Err)
	}
	return faults
}

// Err returns the first of Faults, or nil.
func (f *File) Err() error { return first(*f.faults) }

// Strict is Err for a file that may hold no unknown key: the first of Mistakes.
func (f *File) Strict() error { return first(f.Mistakes(1)) }

func first(mistakes []Mistake) error {
	if len(mistakes) == 0 {
		return nil
	}
	return mistakes[0].Err
}

// Mistakes returns the unknown keys and the faults, up to a limit. The keys come
// first, because a misspelt key also looks like a missing one.
func (f *File) Mistakes(limit int) (mistakes []Mistake) {
	unknown := f.Unknown()
	slices.SortStableFunc(unknown, func(a, b *Value) int { return cmp.Compare(a.line, b.line) })
	for _, v := range unknown[:min(len(unknown), limit)] {
		cause := "unknown key " + excerpt(v.key)
		if known := v.parent.knownKeys; len(known) > 0 {
			cause += "; the keys here are " + strings.Join(known, ", ")
		}
		mistakes = append(mistakes, Mistake{&Error{v.line, cause}, v, true})
	}
	return append(mistakes, (*f.faults)[:min(len(*f.faults), limit-len(mistakes))]...)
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
