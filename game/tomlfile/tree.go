package tomlfile

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"wyrmlance/game"
)

const maxCauseRunes = 200

// builder gathers the parser's expressions into Values. The library's own
// decoder would do that too, but it forgets on which line each value stood.
type builder struct {
	parser   unstable.Parser
	lineEnds []int
	root     *Value
}

func build(text []byte) (*Value, error) {
	b := builder{root: &Value{faults: new([]Mistake), kind: kindTable, line: 1, opened: true}}
	for at, c := range text {
		if c == '\n' {
			b.lineEnds = append(b.lineEnds, at)
		}
	}
	b.parser.Reset(text)
	table := b.root
	for b.parser.NextExpression() {
		var err error
		if node := b.parser.Expression(); node.Kind == unstable.KeyValue {
			err = b.assign(table, node, false)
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
	return b.root, nil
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
	source, _, _ := bytes.Cut(text[bytes.LastIndexByte(text[:offset], '\n')+1:], []byte{'\n'})
	return &Error{b.line(offset), fmt.Sprintf("not valid TOML (%s) in %s", game.CleanText(err.Error(), maxCauseRunes), excerpt(strings.TrimSpace(string(source))))}
}

// descend follows a dotted key down from a table, making what is missing. It
// returns the value at the end, and where the key's last part is written.
func (b *builder) descend(v *Value, node *unstable.Node) (_ *Value, at span, err error) {
	for keys := node.Key(); keys.Next(); {
		at = spanOf(keys.Node())
		line := b.line(at.start)
		switch {
		case v.kind == kindMissing:
			v.kind = kindTable
		case v.kind == kindList && v.hasHeader:
			v = v.items[len(v.items)-1]
		case v.kind != kindTable:
			return nil, at, setTwice(v, line)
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
			return nil, at, tooDeep(line)
		}
	}
	return v, at, nil
}

func (v *Value) add(key string, line int) *Value {
	item := &Value{faults: v.faults, parent: v, key: key, line: line, depth: v.depth + 1}
	v.items = append(v.items, item)
	return item
}

func setTwice(v *Value, line int) error {
	return &Error{line, fmt.Sprintf("%s is already set on line %d", excerpt(v.key), v.line)}
}

// header opens the table that a [name] or a [[name]] begins.
func (b *builder) header(node *unstable.Node) (*Value, error) {
	v, key, err := b.descend(b.root, node)
	line := b.line(key.start)
	switch {
	case err != nil:
		return nil, err
	case node.Kind == unstable.ArrayTable && (v.kind == kindMissing || v.kind == kindList && v.hasHeader):
		v.kind, v.hasHeader = kindList, true
		v = v.add(v.key, line)
	case node.Kind == unstable.Table && (v.kind == kindMissing || v.kind == kindTable && !v.hasHeader):
	default:
		return nil, setTwice(v, line)
	}
	v.kind, v.hasHeader, v.tail = kindTable, true, tail{offset: key.end}
	text := b.parser.Data()
	v.statement = span{bytes.LastIndexByte(text[:key.start], '\n') + 1, len(text) - len(bytes.TrimLeft(text[key.end:], " \t]"))}
	return v, nil
}

func (b *builder) assign(table *Value, node *unstable.Node, inline bool) error {
	v, key, err := b.descend(table, node)
	if err != nil {
		return err
	}
	if v.kind != kindMissing {
		return setTwice(v, b.line(key.start))
	}
	// The parser gives a list or an inline table no span of its own.
	pair, text := spanOf(node), b.parser.Data()
	v.written = span{pair.end - len(bytes.TrimLeft(text[key.end:pair.end], " \t=")), pair.end}
	v.statement = pair
	v.parent.tail = tail{pair.end, string(text[pair.start:key.start]), inline}
	return b.fill(v, node.Value())
}

func spanOf(node *unstable.Node) span {
	return span{int(node.Raw.Offset), int(node.Raw.Offset + node.Raw.Length)}
}

func (b *builder) fill(v *Value, node *unstable.Node) error {
	switch node.Kind {
	case unstable.InlineTable:
		v.kind = kindTable
		for pairs := node.Children(); pairs.Next(); {
			if err := b.assign(v, pairs.Node(), true); err != nil {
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
