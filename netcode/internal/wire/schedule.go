package wire

import (
	"fmt"

	"wyrmlance/game"
	"wyrmlance/game/arenafile"
)

const (
	// MaxScheduled is how many changes can wait for their ticks.
	MaxScheduled = 4096
	// MaxArenas is how many arenas one message holds. A few bytes can unpack to
	// one that takes milliseconds to read.
	MaxArenas = 32
)

// Scheduled is a change with the tick that it goes into.
type Scheduled struct {
	Tick game.Tick
	game.Change
}

// Schedule announces changes, in the order in which they apply.
type Schedule struct{ Changes []Scheduled }

// Arenas returns how many of the changes bring an arena.
func (m *Schedule) Arenas() (n int) {
	for _, change := range m.Changes {
		if change.Arena != nil {
			n++
		}
	}
	return n
}

func (m *Schedule) code(s *stream) {
	list(s, &m.Changes, MaxScheduled, "the number of changes", func(c *Scheduled) {
		s.tick(&c.Tick)
		s.change(&c.Change)
	})
}

func (s *stream) change(c *game.Change) {
	atMost(s, &c.Kind, 4, game.ChangeHold, "the kind of change")
	if c.Kind == game.ChangeRound || c.Kind == game.ChangeLobby {
		s.mode(&c.Mode)
		number(s, &c.Length, 32)
		s.rules(&c.Rules)
		c.NextBout = s.flag(c.NextBout)
		s.arena(&c.Arena)
		return
	}
	number(s, &c.Seat, 6)
	if c.Kind == game.ChangeJoin {
		number(s, &c.ID, 32)
		atMost(s, &c.Role, 2, game.RoleBot, "the role")
		s.skill(&c.Skill)
	}
	if c.Kind == game.ChangeJoin || c.Kind == game.ChangeProfile {
		s.profile(&c.Profile)
	}
}

// arena travels as its file, so a guest checks it as it would a player's own.
func (s *stream) arena(arena **game.Arena) {
	if !s.reading {
		s.packed(arenafile.Text(*arena), arenafile.MaxBytes, "an arena's size")
		return
	}
	if s.arenas++; s.arenas > MaxArenas {
		s.fail(fmt.Errorf("one message has more than the limit of %d arenas", MaxArenas))
		return
	}
	text := s.packed(nil, arenafile.MaxBytes, "an arena's size")
	if s.err == nil {
		*arena, s.err = arenafile.Parse(text)
	}
}
