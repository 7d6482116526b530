package tomlfile

import (
	"cmp"
	"iter"
	"slices"
	"strings"
)

// longestLine is the width past which a list that grows goes on in a new line.
const longestLine = 80

// Append adds an item, given as TOML, to a list in brackets. It makes the list if that is missing.
func (f *File) Append(list *Value, item string) error {
	written, text := f.written(list), f.source
	if written == (span{}) {
		return f.Put(list, "["+item+"]")
	} else if list.kind != kindList {
		return f.Put(list, "["+text[written.start:written.end]+", "+item+"]")
	}
	at, items := written.start+1, f.itemsIn(written)
	if len(items) > 0 {
		at = items[len(items)-1].end
		rest, _, _ := strings.Cut(text[at:written.end], "\n")
		switch {
		case strings.HasPrefix(rest, ",") && strings.Contains(rest, "#"): // the comment stays with its own line
			at, item = at+len(rest), "\n  "+item+","
		case at-lineStart(text, at)+len(item) > longestLine:
			item = ",\n  " + item
		default:
			item = ", " + item
		}
	}
	return f.become(text[:at]+item+text[at:], list.path())
}

// AppendTable adds a table of some "key = value" to a top-level list, in the form that the list has.
func (f *File) AppendTable(list *Value, pairs ...string) error {
	if list.written != (span{}) {
		return f.Append(list, "{ "+strings.Join(pairs, ", ")+" }")
	}
	header, text, at := "[["+list.key+"]]", f.source, len(f.source)
	if parts := f.statements(list); len(parts) > 0 {
		at = lineEnd(text, parts[len(parts)-1].end)
	}
	before, after := strings.TrimRight(text[:at], "\n"), cmp.Or(text[at:], "\n")
	if list.kind == kindTable && list.hasHeader { // a lone [table] becomes the first of the list
		before = before[:list.statement.start] + header + before[min(list.statement.end, len(before)):]
	}
	return f.become(before+"\n\n"+header+"\n"+strings.Join(pairs, "\n")+after, list.path())
}

// Remove takes values out of the text, none of which may be within another. Their comments stay.
func (f *File) Remove(values ...*Value) error {
	var cuts []span
	for _, v := range values {
		cuts = append(cuts, f.statements(v)...)
	}
	if len(cuts) == 0 {
		return nil
	}
	text := f.source
	for _, cut := range slices.Backward(slices.SortedFunc(slices.Values(cuts), byStart)) {
		text = without(text, cut)
	}
	return f.become(text, values[0].path())
}

func byStart(a, b span) int { return cmp.Compare(a.start, b.start) }

// statements returns each piece of the text that makes a value, in order.
func (f *File) statements(v *Value) (parts []span) {
	if written := f.written(v); written != (span{}) {
		return []span{cmp.Or(v.statement, written)}
	} else if v.statement != (span{}) {
		parts = append(parts, v.statement)
	}
	for _, item := range v.items {
		parts = append(parts, f.statements(item)...)
	}
	slices.SortFunc(parts, byStart)
	return parts
}

// without cuts a statement or an item out, with its comma, and with its line if no more is on that.
func without(text string, cut span) string {
	before, after := text[:cut.start], strings.TrimLeft(text[cut.end:], " \t")
	for _, word := range tokens(text, cut) {
		if word[0] == '#' {
			before += word + "\n"
		}
	}
	for at, word := range tokens(after, span{0, len(after)}) {
		if word == "," {
			after = after[:at] + strings.TrimLeft(after[at+1:], " \t")
		} else if at == 0 && (word == "]" || word == "}") {
			before = strings.TrimSuffix(strings.TrimRight(before, " \t"), ",")
		}
		if word[0] != '#' {
			break
		}
	}
	if after == "" || after[0] == '\n' {
		if before = strings.TrimRight(before, " \t"); before == "" || strings.HasSuffix(before, "\n") {
			after = strings.TrimPrefix(after, "\n")
		}
		if strings.HasSuffix(before, "\n\n") && (after == "" || after[0] == '\n') {
			before = before[:len(before)-1]
		}
	}
	return before + after
}

// written returns where a value stands, unless it is missing or made by headers or dotted keys.
func (f *File) written(v *Value) span {
	if v.written != (span{}) || !v.Present() || v.parent == nil || v.parent.kind != kindList || v.parent.hasHeader {
		return v.written
	}
	return f.itemsIn(f.written(v.parent))[slices.Index(v.parent.items, v)]
}

// itemsIn finds the items of a list in brackets, which the parser gives no position.
func (f *File) itemsIn(list span) (items []span) {
	depth, begun := 0, false
	for at, word := range tokens(f.source, span{list.start + 1, list.end - 1}) {
		switch {
		case word[0] == '#':
			continue
		case word == "," && depth == 0:
			begun = false
			continue
		case word == "[" || word == "{":
			depth++
		case word == "]" || word == "}":
			depth--
		}
		if !begun {
			items, begun = append(items, span{start: at}), true
		}
		items[len(items)-1].end = at + len(word)
	}
	return items
}

// tokens yields what is not blank in a part of a text, with its offset.
func tokens(text string, part span) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at := part.start; at < part.end; {
			word := token.FindString(text[at:part.end])
			if strings.TrimSpace(word) != "" && !yield(at, word) {
				return
			}
			at += len(word)
		}
	}
}

func lineStart(text string, at int) int { return strings.LastIndexByte(text[:at], '\n') + 1 }

func lineEnd(text string, at int) int {
	rest, _, _ := strings.Cut(text[at:], "\n")
	return at + len(rest)
}
