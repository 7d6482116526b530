package tomlfile

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

type kind uint8

const (
	kindMissing kind = iota
	kindText
	kindWord // a number, a boolean or a date, as written
	kindList
	kindTable
)

var kindNames = map[kind]string{kindList: "a list", kindTable: "a table"}

// Value is a table, a list, a single value, or the absence of one. Asking for
// the wrong kind of thing records a fault in the File and gives the fallback;
// a missing value gives the fallback alone.
type Value struct {
	faults    *[]Mistake // the File's
	parent    *Value
	key       string
	text      string
	items     []*Value
	byKey     map[string]*Value
	knownKeys []string // the keys that the reader knows in this table
	line      int
	written   span // of a value after "="
	statement span // of its "key = value" or its header
	tail      tail // of a table
	depth     uint8
	kind      kind

	hasHeader bool // begun by a [header] or a [[header]]
	read      bool // the reader knows its key
	opened    bool // the reader has looked inside
}

// Present reports whether the file has this value.
func (v *Value) Present() bool { return v.kind != kindMissing }

// Key returns the value's key as it is written, which may hold any character.
func (v *Value) Key() string { return v.key }

// Line returns where the value stands, or for a missing one where its table begins.
func (v *Value) Line() int { return v.line }

// Fail records a fault at this value. The cause follows the key's name, as in
// "must be even".
func (v *Value) Fail(cause string) {
	*v.faults = append(*v.faults, Mistake{Err: &Error{v.line, strings.TrimSpace(v.path() + " " + cause)}, At: v})
}

// Within reports whether v is outer or a part of it, be it a missing one.
func (v *Value) Within(outer *Value) bool {
	return v == outer || v.parent != nil && v.parent.Within(outer)
}

func (v *Value) path() string {
	switch {
	case v.parent == nil:
		return ""
	case v.parent.kind == kindList:
		return v.parent.path()
	case !bareKey.MatchString(v.key):
		return strings.TrimPrefix(v.parent.path()+"."+Quote(fold(v.key)), ".")
	}
	return strings.TrimPrefix(v.parent.path()+"."+fold(v.key), ".")
}

// want records that a present value is not what it must be.
func (v *Value) want(what string) {
	if v.Present() {
		v.Fail("must be " + what + ", not " + cmp.Or(kindNames[v.kind], excerpt(v.text)))
	}
}

// Get returns a table's value for a key in any letter case. It is never nil.
func (v *Value) Get(key string) *Value {
	if v.kind != kindTable && !v.opened {
		v.want("a table")
	}
	v.opened = true
	if !slices.Contains(v.knownKeys, key) {
		v.knownKeys = append(v.knownKeys, key)
	}
	item := v.byKey[fold(key)]
	if item == nil {
		return &Value{faults: v.faults, parent: v, key: key, line: v.line}
	}
	item.read = true
	return item
}

// Need is Get for a key that must be there.
func (v *Value) Need(key string) *Value {
	item := v.Get(key)
	if !item.Present() {
		item.Fail("is missing")
	}
	return item
}

// Keys returns a table's keys as they are written, in order.
func (v *Value) Keys() []string {
	if v.kind != kindTable {
		v.want("a table")
		return nil
	}
	v.opened = true
	keys := make([]string, len(v.items))
	for i, item := range v.items {
		keys[i] = item.key
	}
	return keys
}

// List returns at most limit items. A lone value counts as a list of one.
func (v *Value) List(limit int) []*Value {
	switch v.kind {
	case kindMissing:
		return nil
	case kindList:
		v.opened = true
		if len(v.items) > limit {
			v.items[limit].Fail(fmt.Sprintf("has too many entries: %d, and the limit is %d", len(v.items), limit))
			return v.items[:limit]
		}
		return v.items
	default:
		return []*Value{v}
	}
}

// Text returns a string exactly as it is; a number or a boolean counts as its spelling.
func (v *Value) Text(fallback string) string {
	if v.kind != kindText && v.kind != kindWord {
		v.want("text in quotation marks")
		return fallback
	}
	return v.text
}

// Choice returns the one of options that the value spells, in any letter case.
func (v *Value) Choice(options []string, fallback string) string {
	for _, option := range options {
		if v.Present() && strings.EqualFold(strings.TrimSpace(v.text), option) {
			return option
		}
	}
	v.want("one of " + strings.Join(options, ", "))
	return fallback
}

// Bool returns true or false.
func (v *Value) Bool(fallback bool) bool {
	return v.Choice([]string{"true", "false"}, strconv.FormatBool(fallback)) == "true"
}

// Int returns a whole number from low to high.
func (v *Value) Int(low, high, fallback int) int {
	n, err := strconv.ParseInt(strings.TrimSuffix(v.digits(), ".0"), 10, 64)
	if err != nil || n < int64(low) || n > int64(high) {
		v.want(fmt.Sprintf("a whole number from %d to %d", low, high))
		return fallback
	}
	return int(n)
}

// Float returns a number from low to high.
func (v *Value) Float(low, high, fallback float64) float64 {
	n, err := strconv.ParseFloat(v.digits(), 64)
	if within := n >= low && n <= high; err != nil || !within {
		v.want(fmt.Sprintf("a number from %g to %g", low, high))
		return fallback
	}
	return n
}

// digits returns a number, quoted or not, in decimal with no separators.
func (v *Value) digits() string {
	text := strings.ReplaceAll(strings.TrimSpace(v.text), "_", "")
	if len(text) > 2 && text[0] == '0' && strings.ContainsAny(text[1:2], "xob") {
		if n, err := strconv.ParseInt(text, 0, 64); err == nil {
			return strconv.FormatInt(n, 10)
		}
	}
	return text
}
