package tomlfile

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2/unstable"
)

// builder gathers the parser's expressions into Values. The library's own
// decoder would do that too, but it forgets on which line each value stood.
type builder struct {
	parser   unstable.Parser
	lineEnds []int
	file     *File
}

func build(text []byte) (*File, error) {
	b := builder{file: &File{}}
	b.file.Value = &Value{file: b.file, kind: kindTable, line: 1, opened: true}
	for at, c := range text {
		if c == '\n' {
			b.lineEnds = append(b.lineEnds, at)
		}
	}
	b.parser.Reset(text)
	table := b.file.Value
	for b.parser.NextExpression() {
		var err error
		if node := b.parser.Expression(); node.Kind == unstable.KeyValue {
			err = b.assign(table, node)
		} else {
			table, err = b.header(node)
		}
		if err != nil {
			return nil, err
		}
	}
	if err := b.parser.Error(); err != nil {
		return nil, b.syntaxError(text, err)
	}
	return b.file, nil
}

func (b *builder) line(offset int) int {
	before, _ := slices.BinarySearch(b.lineEnds, offset)
	return before + 1
}

func (b *builder) syntaxError(text []byte, err error) error {
	offset := len(text)
	if syntax, ok := errors.AsType[*unstable.ParserError](err); ok {
		offset = min(max(cap(text)-cap(syntax.Highlight), 0), offset)
	}
	cause := strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return -1
		}
		return r
	}, err.Error())
	source, _, _ := bytes.Cut(text[bytes.LastIndexByte(text[:offset], '\n')+1:], []byte{'\n'})
	return &Error{b.line(offset), fmt.Sprintf("not valid TOML (%s) in %s", cause, excerpt(strings.TrimSpace(string(source))))}
}

// reach follows a dotted key down from a table, making what is missing. It
// returns the value at the end, and the line of the key.
func (b *builder) reach(v *Value, node *unstable.Node) (*Value, int, error) {
	line := 0
	for keys := node.Key(); keys.Next(); {
		line = b.line(int(keys.Node().Raw.Offset))
		switch {
		case v.kind == kindMissing:
			v.kind = kindTable
		case v.kind == kindList && v.headed:
			v = v.items[len(v.items)-1]
		case v.kind != kindTable:
			return nil, 0, setTwice(v, line)
		}
		key := strings.TrimSpace(string(keys.Node().Data))
		next := v.byKey[fold(key)]
		if next == nil {
			next = v.add(key, line)
			if v.byKey == nil {
				v.byKey = map[string]*Value{}
			}
			v.byKey[fold(key)] = next
		}
		if v = next; v.depth > maxDepth {
			return nil, 0, tooDeep(line)
		}
	}
	return v, line, nil
}

func (v *Value) add(key string, line int) *Value {
	item := &Value{file: v.file, parent: v, key: key, line: line, depth: v.depth + 1}
	v.items = append(v.items, item)
	return item
}

func setTwice(v *Value, line int) error {
	return &Error{line, fmt.Sprintf("%s is already set on line %d", excerpt(v.key), v.line)}
}

// header opens the table that a [name] or a [[name]] begins.
func (b *builder) header(node *unstable.Node) (*Value, error) {
	v, line, err := b.reach(b.file.Value, node)
	switch {
	case err != nil:
		return nil, err
	case node.Kind == unstable.ArrayTable && (v.kind == kindMissing || v.kind == kindList && v.headed):
		v.kind, v.headed = kindList, true
		v = v.add(v.key, line)
	case node.Kind == unstable.Table && (v.kind == kindMissing || v.kind == kindTable && !v.headed):
	default:
		return nil, setTwice(v, line)
	}
	v.kind, v.headed = kindTable, true
	return v, nil
}

func (b *builder) assign(table *Value, node *unstable.Node) error {
	v, line, err := b.reach(table, node)
	if err != nil {
		return err
	}
	if v.kind != kindMissing {
		return setTwice(v, line)
	}
	return b.fill(v, node.Value())
}

func (b *builder) fill(v *Value, node *unstable.Node) error {
	switch node.Kind {
	case unstable.InlineTable:
		v.kind = kindTable
		for pairs := node.Children(); pairs.Next(); {
			if err := b.assign(v, pairs.Node()); err != nil {
				return err
			}
		}
	case unstable.Array:
		v.kind = kindList
		for items := node.Children(); items.Next(); {
			if err := b.fill(v.add(v.key, b.lineOf(items.Node(), v.line)), items.Node()); err != nil {
				return err
			}
		}
	case unstable.String:
		v.kind, v.text = kindText, string(node.Data)
	default:
		v.kind, v.text = kindWord, string(node.Data)
	}
	return nil
}

// lineOf finds the line of an item of a list. The parser gives a list no
// position, so it takes that of its first item.
func (b *builder) lineOf(node *unstable.Node, fallback int) int {
	for ; node != nil; node = node.Child() {
		if node.Raw.Length > 0 {
			return b.line(int(node.Raw.Offset))
		}
	}
	return fallback
}

// fold makes keys that differ in letter case, or in "-" for "_", the same key.
func fold(key string) string { return strings.ReplaceAll(strings.ToLower(key), "-", "_") }
