// Package setup is the rows and pages that choose what a match plays. A row's arrows
// step through the usual choices, and the rest is on a page behind it.
package setup

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/menu/picker"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode"
)

var (
	crownCounts  = []int{1, 2, 3, 5, 7, 10, 15, 20}
	roundLengths = []time.Duration{
		30 * time.Second, time.Minute, 2 * time.Minute, 3 * time.Minute, 5 * time.Minute, 10 * time.Minute, 20 * time.Minute,
	}
)

// Saved returns the match that was last chosen in a menu.
func Saved(m *menu.Menus) netcode.Match {
	saved := m.Saved.Settings.Match
	match := netcode.Match{Mode: saved.Mode, Round: saved.Round, Bots: saved.Bots, Rules: saved.Rules}.WithSkills(saved.Skills)
	if saved.Arena != "" {
		var err error
		if match.Arena, err = m.Saved.Store.Arenas().Load(saved.Arena); err != nil {
			m.UI.Notices.Warn(err)
		}
	}
	return match
}

// Editor lets the player change a match, and stores each change.
type Editor struct {
	Match    netcode.Match
	Rotation Rotation

	*menu.Menus
	began   netcode.Match   // it stays among the choices, though a flag or a file gave it
	unnamed game.Variants   // the last mix that was no set
	arenas  []picker.Choice // nil until they are needed
	people  func() int
	apply   func(netcode.Match)
}

// New returns an editor of the saved match, for some number of people.
func New(m *menu.Menus, people func() int) *Editor {
	match, rotation := Saved(m), Rotation{SavedRotation(m), &m.Saved.Settings.Rotation, func([]*game.Arena) {}}
	return &Editor{Match: match, Rotation: rotation, Menus: m, began: match, people: people, apply: func(netcode.Match) {}}
}

// Of returns an editor of a match that is running, which each change reaches at once.
func Of(m *menu.Menus, host *netcode.Host, people func() int) *Editor {
	match, rotation := host.Match(), Rotation{host.Rotation(), &m.Saved.Settings.Rotation, host.SetRotation}
	return &Editor{Match: match, Rotation: rotation, Menus: m, began: match, people: people, apply: host.SetMatch}
}

// Items returns the five rows of a match.
func (e *Editor) Items() []widget.Item {
	return []widget.Item{e.modeItem(), e.lengthItem(), e.arenaItem(), e.variantsItem(), e.botsItem()}
}

// Riders returns how many will fly, people and bots together.
func (e *Editor) Riders() int { return e.people() + e.bots() }

func (e *Editor) changed() {
	m, saved := e.Match, &e.Saved.Settings.Match
	*saved = settings.LastMatch{Mode: m.Mode, Arena: saved.Arena, Bots: m.Bots, Skills: m.Skills(), Round: m.Round, Rules: m.Rules}
	e.apply(m)
}

func (e *Editor) modeItem() widget.Item {
	mode := &e.Match.Mode
	return widget.Item{ID: "mode", Label: "Mode", Value: mode.Title(), Help: mode.About(), Step: func(by int) {
		// The quest has a map of its own.
		modes := slices.DeleteFunc(game.Modes(), func(m game.Mode) bool { return !m.TakesBots() })
		for range modes {
			*mode = modes[widget.Cycle(slices.Index(modes, *mode), by, len(modes))]
			if e.people() <= mode.Seats() {
				return
			}
			e.UI.Notices.Tell(fmt.Sprintf("%s seats %d riders, and %d are here", mode.Title(), mode.Seats(), e.people()))
		}
	}}.Then(e.changed)
}

func (e *Editor) lengthItem() widget.Item {
	m := &e.Match
	if m.Mode.HasBouts() {
		return widget.Item{ID: "crowns", Label: "First to", Value: Length(*m), Help: "A bout lasts less than a minute.", Step: func(by int) {
			m.Rules.Crowns = uint8(widget.StepThrough(including(crownCounts, e.began.Rules.CrownsToWin()), m.Rules.CrownsToWin(), by))
		}}.Then(e.changed)
	}
	return widget.Item{ID: "round", Label: "Round", Value: Length(*m), Help: "How long a round lasts.", Step: func(by int) {
		m.Round = widget.StepThrough(including(roundLengths, e.began.Round), m.Round, by)
	}}.Then(e.changed)
}

// Length says what ends a match: its crowns or its clock.
func Length(match netcode.Match) string {
	if match.Mode.HasBouts() {
		return ui.Counted(match.Rules.CrownsToWin(), "crown")
	}
	return ui.Clock(match.Round)
}

// including returns rising values with one more among them.
func including[Number cmp.Ordered](values []Number, value Number) []Number {
	return slices.Compact(slices.Sorted(slices.Values(append(slices.Clip(values), value))))
}
