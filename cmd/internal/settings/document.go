package settings

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"wyrmlance/game/tomlfile"
)

const maxFileBytes = 64 << 10

// document is valid TOML text that is edited in place, so that whatever this
// release does not understand stays as it was written.
type document struct {
	text    string
	values  *tomlfile.File
	entries []entry
	headers map[string]int // where each [table] line's key ends
}

// entry is one key and its value.
type entry struct {
	path       string // from the root, folded
	dotted     string // what is written before the key's last part, such as "sound."
	inline     bool   // it stands inside braces
	start, end int    // of the value
}

func parseDocument(data []byte) (*document, error) {
	values, err := tomlfile.Parse(data, maxFileBytes)
	if err != nil {
		return nil, err
	}
	text, err := tomlfile.Clean(data)
	if err != nil {
		return nil, err
	}
	d := &document{text: text, values: values, headers: map[string]int{}}
	var parser unstable.Parser
	parser.Reset([]byte(text))
	table := ""
	for parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			d.add(table, node, false)
			continue
		}
		path, last := keyOf(node)
		if table = path + "."; node.Kind == unstable.ArrayTable {
			table = path + "[]."
		}
		d.headers[table] = int(last.Offset + last.Length)
	}
	return d, parser.Error()
}

func (d *document) add(table string, node *unstable.Node, inline bool) {
	path, last := keyOf(node)
	value := node.Value()
	if value.Kind == unstable.InlineTable {
		for pairs := value.Children(); pairs.Next(); {
			d.add(table+path+".", pairs.Node(), true)
		}
		return
	}
	end := int(node.Raw.Offset + node.Raw.Length)
	written := strings.TrimLeft(d.text[last.Offset+last.Length:end], " \t=")
	d.entries = append(d.entries, entry{
		path: table + path, dotted: d.text[node.Raw.Offset:last.Offset], inline: inline,
		start: end - len(written), end: end,
	})
}

// keyOf returns a node's folded key, and where the key's last part is written.
func keyOf(node *unstable.Node) (path string, last unstable.Range) {
	var parts []string
	for key := node.Key(); key.Next(); {
		parts = append(parts, strings.ToLower(strings.TrimSpace(string(key.Node().Data))))
		last = key.Node().Raw
	}
	return strings.ReplaceAll(strings.Join(parts, "."), "-", "_"), last
}

func splitPath(path string) (table, key string) {
	at := strings.LastIndexByte(path, '.') + 1
	return path[:at], path[at:]
}

func (d *document) last(matches func(entry) bool) (entry, bool) {
	for _, e := range slices.Backward(d.entries) {
		if matches(e) {
			return e, true
		}
	}
	return entry{}, false
}

func (d *document) find(path string) (entry, bool) {
	return d.last(func(e entry) bool { return e.path == path })
}

// get fills the fields from the document.
func (d *document) get(fields []field) {
	for _, f := range fields {
		value := d.values.Value
		for key := range strings.SplitSeq(f.path, ".") {
			value = value.Get(key)
		}
		f.decode(value)
	}
}

// set writes a field's value over the old one, or else adds it to its table.
func (d *document) set(f field) error {
	text := d.withAdded(f)
	if old, found := d.find(f.path); found {
		text = d.text[:old.start] + f.encode() + d.text[old.end:]
	}
	edited, err := parseDocument([]byte(text))
	if err != nil {
		return fmt.Errorf("%s cannot be written: %w", f.path, err)
	}
	*d = *edited
	return nil
}

func (d *document) withAdded(f field) string {
	table, key := splitPath(f.path)
	sibling, hasSibling := d.last(func(e entry) bool {
		its, _ := splitPath(e.path)
		return its == table
	})
	line := sibling.dotted + key + " = " + f.encode()
	if sibling.inline {
		return d.text[:sibling.end] + ", " + line + d.text[sibling.end:]
	}
	if note := f.note(); note != "" {
		line = "# " + note + "\n" + line
	}
	header, hasHeader := d.headers[table]
	switch {
	case hasSibling:
		return d.withLineAfter(sibling.end, line)
	case hasHeader:
		return d.withLineAfter(header, line)
	case table == "":
		return line + "\n" + d.text
	}
	return strings.TrimRight(d.text, "\n") + "\n\n[" + strings.TrimSuffix(table, ".") + "]\n" + line + "\n"
}

func (d *document) withLineAfter(offset int, line string) string {
	rest, below, _ := strings.Cut(d.text[offset:], "\n")
	return d.text[:offset] + rest + "\n" + line + "\n" + below
}
