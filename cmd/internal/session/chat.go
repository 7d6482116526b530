package session

import (
	"slices"
	"time"

	"wyrmlance/netcode"
)

// chatLines is how many lines of chat are remembered.
const chatLines = 50

// Line is one line of chat.
type Line struct {
	From       netcode.MemberID // zero for the host's console
	Name, Text string
	At         time.Time
}

// Chat is the talk of a match, without those whom the player has muted.
type Chat struct {
	lines []Line
	muted []netcode.MemberID
}

// Lines returns the talk, oldest first.
func (c *Chat) Lines() []Line { return c.lines }

// IsMuted reports whether a member is muted.
func (c *Chat) IsMuted(member netcode.MemberID) bool { return slices.Contains(c.muted, member) }

// SetMuted silences a member, and removes what they have said; or hears them again.
func (c *Chat) SetMuted(member netcode.MemberID, muted bool) {
	c.muted = slices.DeleteFunc(c.muted, func(id netcode.MemberID) bool { return id == member })
	if muted {
		c.muted = append(c.muted, member)
		c.lines = slices.DeleteFunc(c.lines, func(line Line) bool { return line.From == member })
	}
}

func (c *Chat) hear(line Line) {
	if c.IsMuted(line.From) {
		return
	}
	if len(c.lines) == chatLines {
		c.lines = slices.Delete(c.lines, 0, 1)
	}
	c.lines = append(c.lines, line)
}
