package session

import (
	"slices"
	"time"

	"wyrmlance/game"
)

// chatLines is how many lines of chat are remembered.
const chatLines = 50

// Line is one line of chat.
type Line struct {
	Speaker
	Text string
	At   time.Time
}

// Chat is the talk of a match, without those whom the player has muted.
type Chat struct {
	lines []Line
	muted []Speaker
}

// Lines returns the talk, oldest first.
func (c *Chat) Lines() []Line { return c.lines }

// Speakers returns those who are muted or have spoken lately.
func (c *Chat) Speakers() []Speaker {
	speakers := slices.Clone(c.muted)
	for _, line := range c.lines {
		if !slices.ContainsFunc(speakers, line.is) {
			speakers = append(speakers, line.Speaker)
		}
	}
	return speakers
}

// IsMuted reports whether a speaker is muted.
func (c *Chat) IsMuted(speaker Speaker) bool { return slices.ContainsFunc(c.muted, speaker.is) }

// SetMuted silences a speaker, and removes what they have said; or hears them again.
func (c *Chat) SetMuted(speaker Speaker, muted bool) {
	c.muted = slices.DeleteFunc(c.muted, speaker.is)
	if muted {
		c.muted = append(c.muted, speaker)
		c.lines = slices.DeleteFunc(c.lines, func(line Line) bool { return speaker.is(line.Speaker) })
	}
}

func (c *Chat) hear(line Line) {
	if c.IsMuted(line.Speaker) {
		return
	}
	if len(c.lines) == chatLines {
		c.lines = slices.Delete(c.lines, 0, 1)
	}
	c.lines = append(c.lines, line)
}

// Speaker is someone who talks. Spectators and the host's console have no ID.
type Speaker struct {
	ID   game.DragonID
	Name string
}

// is goes by the ID where there is one, so that a new name escapes no mute.
func (s Speaker) is(other Speaker) bool {
	return s.ID == other.ID && (s.ID != 0 || s.Name == other.Name)
}
