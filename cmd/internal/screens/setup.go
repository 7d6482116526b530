package screens

import (
	"slices"
	"strconv"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode"
)

var (
	modes = []option{
		game.ModeMelee: {"Melee", "Everyone for themselves. The highest score when the clock runs out wins."},
		game.ModeTeams: {"Teams", "Sun against Moon. The sides are kept in balance."},
		game.ModeWaves: {"Waves", "Everyone together against rising waves of enemy riders."},
	}
	skills = []option{
		game.SkillSquire:   {"Squire", "Bots that are still learning."},
		game.SkillKnight:   {"Knight", "Bots that give a fair fight."},
		game.SkillChampion: {"Champion", "Bots that show no mercy."},
	}
	botCounts    = []int{0, 1, 2, 3, 4, 5, 6, 7, 9, 11, 15, 23, 31, 47, 63}
	roundLengths = []time.Duration{
		30 * time.Second, time.Minute, 2 * time.Minute, 3 * time.Minute, 5 * time.Minute, 10 * time.Minute, 20 * time.Minute,
	}
)

// savedMatch returns the match that was last chosen in a menu.
func (a *App) savedMatch() netcode.Match {
	saved := a.settings.Match
	match := netcode.Match{Mode: saved.Mode, Round: saved.Round, Bots: saved.Bots, Skill: saved.Skill}
	if saved.Arena != "" {
		var err error
		if match.Arena, err = arenas.Load(saved.Arena); err != nil {
			a.warn(err)
		}
	}
	return match
}

// matchItems lets the player change a match. Each change is stored, and then calls changed.
func (a *App) matchItems(match *netcode.Match, changed func()) []widget.Item {
	items := []widget.Item{
		choice("Mode", &match.Mode, modes),
		a.arenaItem(match),
		{
			Label: "Bots", Value: strconv.Itoa(match.Bots), Help: "In a full match they give up their seats to people.",
			Step: func(by int) { match.Bots = stepThrough(botCounts, match.Bots, by) },
		},
		choice("Bot skill", &match.Skill, skills),
		{
			Label: "Round", Value: clock(match.Round), Help: "How long a round lasts.",
			Step: func(by int) { match.Round = stepThrough(roundLengths, match.Round, by) },
		},
	}
	for i := range items {
		items[i] = then(items[i], func() {
			saved := &a.settings.Match
			*saved = settings.Match{Mode: match.Mode, Arena: saved.Arena, Bots: match.Bots, Skill: match.Skill, Round: match.Round}
			changed()
		})
	}
	return items
}

func (a *App) arenaItem(match *netcode.Match) widget.Item {
	item := widget.Item{Label: "Arena", Value: "All in turn", Help: "Each round has an arena that suits the number of riders."}
	if match.Arena != nil {
		item.Value, item.Help = match.Arena.Name, match.Arena.About
	}
	item.Step = func(by int) {
		choices := append([]*game.Arena{nil}, arenas.All()...)
		at := slices.IndexFunc(choices, func(arena *game.Arena) bool { return arena != nil && arena.Name == item.Value })
		a.settings.Match.Arena = ""
		match.Arena = choices[widget.Cycle(max(at, 0), by, len(choices))]
		if match.Arena != nil {
			a.settings.Match.Arena = match.Arena.Name
		}
	}
	return item
}

func modeName(mode game.Mode) string { return modes[int(mode)%len(modes)].name }
