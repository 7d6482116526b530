package menu

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode"
)

var (
	skills = []widget.Option{
		game.SkillSquire:   {Name: "Squire", Help: "Bots that are still learning."},
		game.SkillKnight:   {Name: "Knight", Help: "Bots that give a fair fight."},
		game.SkillChampion: {Name: "Champion", Help: "Bots that show no mercy."},
	}
	botCounts    = []int{0, 1, 2, 3, 4, 5, 6, 7, 9, 11, 15, 23, 31, 47, 63}
	roundLengths = []time.Duration{
		30 * time.Second, time.Minute, 2 * time.Minute, 3 * time.Minute, 5 * time.Minute, 10 * time.Minute, 20 * time.Minute,
	}
)

// SavedMatch returns the match that was last chosen in a menu.
func (m *Menus) SavedMatch() netcode.Match {
	saved := m.Saved.Settings.Match
	match := netcode.Match{Mode: saved.Mode, Round: saved.Round, Bots: saved.Bots, Rules: saved.Rules}.WithSkills(saved.Skills)
	if saved.Arena != "" {
		var err error
		if match.Arena, err = arenas.Load(saved.Arena); err != nil {
			m.UI.Notices.Warn(err)
		}
	}
	return match
}

// MatchItems lets the player change a match. Each change is stored, and then calls changed.
// What the match began with stays among the choices, though a flag or a file gave it.
func (m *Menus) MatchItems(match *netcode.Match, began netcode.Match, changed func()) []widget.Item {
	var modes []widget.Option
	for _, mode := range game.Modes() {
		modes = append(modes, widget.Option{Name: mode.Title(), Help: mode.About()})
	}
	items := []widget.Item{
		widget.Choice("mode", "Mode", &match.Mode, modes),
		m.arenaItem(match, began.Arena),
		{
			ID: "bots", Label: "Bots", Value: strconv.Itoa(match.Bots), Help: "In a full match they give up their seats to people.",
			Step: func(by int) { match.Bots = widget.StepThrough(including(botCounts, began.Bots), match.Bots, by) },
		},
		widget.Choice("skill", "Bot skill", &match.Skill, skills),
		{
			ID: "round", Label: "Round", Value: ui.Clock(match.Round), Help: "How long a round lasts.",
			Step: func(by int) { match.Round = widget.StepThrough(including(roundLengths, began.Round), match.Round, by) },
		},
	}
	for i := range items {
		items[i] = items[i].Then(func() {
			saved := &m.Saved.Settings.Match
			*saved = settings.LastMatch{Mode: match.Mode, Arena: saved.Arena, Bots: match.Bots, Skills: match.Skills(), Rules: match.Rules, Round: match.Round}
			changed()
		})
	}
	return items
}

func (m *Menus) arenaItem(match *netcode.Match, began *game.Arena) widget.Item {
	item := widget.Item{ID: "arena", Label: "Arena", Value: "All in turn", Help: "Each round has an arena that suits the number of riders."}
	if match.Arena != nil {
		item.Value, item.Help = match.Arena.Name, match.Arena.About
	}
	item.Step = func(by int) {
		choices := append([]*game.Arena{nil}, arenas.All()...)
		if !slices.Contains(choices, began) {
			choices = append(choices, began)
		}
		match.Arena = choices[widget.Cycle(slices.Index(choices, match.Arena), by, len(choices))]
		switch stored := &m.Saved.Settings.Match.Arena; {
		case match.Arena == nil:
			*stored = ""
		case slices.Contains(arenas.All(), match.Arena):
			*stored = match.Arena.Name
		default:
			*stored = m.Saved.ArenaAtLaunch // a flag's file is not stored
		}
	}
	return item
}

// including returns rising values with one more among them.
func including[Number cmp.Ordered](values []Number, value Number) []Number {
	return slices.Compact(slices.Sorted(slices.Values(append(slices.Clip(values), value))))
}
