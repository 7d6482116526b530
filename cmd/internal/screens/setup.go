package screens

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/render/paint"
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
		if match.Arena = choices[widget.Cycle(max(at, 0), by, len(choices))]; match.Arena != nil {
			a.settings.Match.Arena = match.Arena.Name
		}
	}
	return item
}

func modeName(mode game.Mode) string { return modes[int(mode)%len(modes)].name }

func clock(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", int(d.Minutes()), int(d.Seconds())%60)
}

func (a *App) openPlay() {
	match, bests := a.savedMatch(), settings.LoadBests(a.store)
	fly := mainButton("Fly", "Friends at this machine join by pressing flap on a gamepad, or F2 to share the keyboard.",
		func() { a.Play(netcode.HostConfig{Match: match, Seed: rand.Uint64()}) })
	a.open(&page{
		name: "play", title: "Play",
		items: func() []widget.Item {
			return slices.Concat([]widget.Item{fly}, a.matchItems(&match, func() {}), []widget.Item{a.colourItem(0)})
		},
		aside: func(box paint.Rect) {
			c, arena := a.canvas, match.Arena
			if arena == nil {
				arena = arenas.All()[0]
			}
			c.TextIn(arena.Name, paint.Box(box.X, box.Y, box.W, 30), paint.Heading)
			a.drawMap(arena, paint.Box(box.X, box.Y+42, box.W, 196))
			a.drawPortrait(paint.Box(box.X, box.Y+250, box.W, box.H-310), a.riders[0])
			c.TextIn("Your best", paint.Box(box.X, box.Bottom()-50, box.W, 24), paint.Small.Aligned(paint.Centre))
			c.TextIn(describeBest(match.Mode, bests[match.Mode]), paint.Box(box.X, box.Bottom()-24, box.W, 24),
				paint.Body.Aligned(paint.Centre))
		},
	})
}

// drawMap draws an arena's plan as large as fits in a box.
func (a *App) drawMap(arena *game.Arena, box paint.Rect) {
	c := a.canvas
	zoom := min(box.W/arena.Width.Float(), box.H/arena.Height.Float())
	box = paint.Around(box.Centre(), arena.Width.Float()*zoom, arena.Height.Float()*zoom)
	fill := func(r game.Rect, colour palette.Colour) {
		// What reaches past the right edge comes round at the left.
		for _, x := range [...]game.Fixed{r.X, r.X - arena.Width} {
			left, right, bottom := max(x, 0), min(x+r.W, arena.Width), min(r.Y+r.H, arena.Height)
			if right > left {
				c.Fill(paint.Box(box.X+left.Float()*zoom, box.Y+r.Y.Float()*zoom, (right-left).Float()*zoom, (bottom-r.Y).Float()*zoom), colour)
			}
		}
	}
	c.Gradient(box, palette.Ink, palette.Mix(palette.Slate, palette.Ember, 0.25))
	for _, draught := range arena.Draughts {
		fill(draught.Rect, palette.Fade(palette.Info, 0.18))
	}
	moment := uint32(a.seconds() * game.TicksPerSecond)
	for i, ledge := range arena.Ledges {
		at, colour := arena.LedgeAt(i, moment), palette.Muted
		if at.X = arena.WrapX(at.X); ledge.Crumbles {
			colour = palette.Faint
		}
		fill(at, colour)
	}
	fill(game.Rect{Y: arena.LavaAt(moment), W: arena.Width, H: arena.Height}, palette.Ember)
	c.Stroke(box, 1, palette.Edge)
}
