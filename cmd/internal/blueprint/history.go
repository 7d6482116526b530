package blueprint

import (
	"slices"
	"strings"
)

// History is a plan with every edit that led to it. It has no limit: an edit costs only the text that it changed.
type History struct {
	plan         *Plan
	done, undone []splice
	topic        string // of the last edit
}

// splice turns one text into another.
type splice struct {
	at       int
	old, new string
}

func spliceBetween(from, to string) splice {
	at := 0
	for at < min(len(from), len(to)) && from[at] == to[at] {
		at++
	}
	for len(from) > at && len(to) > at && from[len(from)-1] == to[len(to)-1] {
		from, to = from[:len(from)-1], to[:len(to)-1]
	}
	return splice{at, strings.Clone(from[at:]), strings.Clone(to[at:])}
}

func (s splice) apply(text string) string { return text[:s.at] + s.new + text[s.at+len(s.old):] }

func (s splice) reversed() splice { return splice{s.at, s.new, s.old} }

// Plan returns the present version.
func (h *History) Plan() *Plan { return h.plan }

// Push makes a plan the present one. Edits in a row with the same topic, such as
// the letters of a name, are undone together; those with none, singly.
func (h *History) Push(next *Plan, topic string) {
	text := h.plan.text
	if next.text == text {
		return
	}
	if last := len(h.done) - 1; topic != "" && topic == h.topic {
		text, h.done = h.done[last].reversed().apply(text), h.done[:last]
	}
	h.plan, h.undone, h.topic = next, nil, ""
	if next.text != text {
		h.done, h.topic = append(h.done, spliceBetween(text, next.text)), topic
	}
}

// CanUndo reports whether there is an edit to take back.
func (h *History) CanUndo() bool { return len(h.done) > 0 }

// CanRedo reports whether there is one to make again.
func (h *History) CanRedo() bool { return len(h.undone) > 0 }

// Undo takes back the last edit, if there is one.
func (h *History) Undo() error { return h.revert(&h.done, &h.undone) }

// Redo takes back the last Undo.
func (h *History) Redo() error { return h.revert(&h.undone, &h.done) }

func (h *History) revert(from, to *[]splice) error {
	last := len(*from) - 1
	if last < 0 {
		return nil
	}
	back := (*from)[last].reversed()
	plan, err := Read([]byte(back.apply(h.plan.text)))
	if err == nil {
		h.plan, h.topic, *from, *to = plan, "", slices.Delete(*from, last, last+1), append(*to, back)
	}
	return err
}
