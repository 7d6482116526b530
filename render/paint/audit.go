package paint

import (
	"fmt"
	"slices"
	"strings"
)

// Drawn is a line of text as it was drawn.
type Drawn struct {
	Text string

	box  Rect
	room Rect // the screen, or the panel under its middle
}

type audit struct {
	on      bool
	lines   []Drawn
	grounds []Rect
}

// Record forgets the text drawn so far and notes all that follows, for Lines and Faults.
func (c *Canvas) Record() { c.audit = audit{on: true} }

// StopRecording forgets the text drawn so far and notes no more.
func (c *Canvas) StopRecording() { c.audit = audit{} }

// Lines returns the text drawn since Record, but for what Dim has covered.
func (c *Canvas) Lines() []Drawn { return c.audit.lines }

// Shows reports whether one of Lines contains text.
func (c *Canvas) Shows(text string) bool {
	return slices.ContainsFunc(c.audit.lines, func(d Drawn) bool { return strings.Contains(d.Text, text) })
}

// Faults describes each of Lines that leaves the screen, spills out of its panel or overlaps another.
func (c *Canvas) Faults() []string {
	var faults []string
	for i, line := range c.audit.lines {
		if !line.room.Inset(-0.5, -0.5).Holds(line.box) {
			faults = append(faults, fmt.Sprintf("%q at %.0f is clipped by %.0f", line.Text, line.box, line.room))
		}
		for _, other := range c.audit.lines[:i] {
			if line.box.Inset(0.25, 0.25).Overlaps(other.box) {
				faults = append(faults, fmt.Sprintf("%q at %.0f overlaps %q at %.0f", line.Text, line.box, other.Text, other.box))
			}
		}
	}
	return faults
}

func (a *audit) text(text string, box, screen Rect) {
	if !a.on || strings.TrimSpace(text) == "" {
		return
	}
	room := screen
	for _, ground := range a.grounds {
		if screen.Holds(box) && ground.Contains(box.Centre()) {
			room = ground
		}
	}
	a.lines = append(a.lines, Drawn{strings.Clone(text), box, room})
}

func (a *audit) ground(r Rect) {
	if a.on {
		a.grounds = append(a.grounds, r)
	}
}

func (a *audit) cover() { a.lines, a.grounds = nil, nil }
