package trials

import (
	"fmt"

	"wyrmlance/assets/palette"
	builtin "wyrmlance/assets/trials"
	"wyrmlance/cmd/internal/progress"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/game/trial"
	"wyrmlance/render/paint"
	"wyrmlance/sound"
)

func (s *Scene) medalOf(t *trial.Trial) trial.Medal {
	return s.env.Saved.Progress.Medal(progress.Trial(t.ID))
}

// firstToWin returns the first of the trials that have the least medal.
func (s *Scene) firstToWin() *trial.Trial {
	first := builtin.All()[0]
	for _, t := range builtin.All() {
		if s.medalOf(t) < s.medalOf(first) {
			first = t
		}
	}
	return first
}

// openList gives up the run. The trial that has the focus stands behind the list.
func (s *Scene) openList(focus *trial.Trial) {
	byID, page := map[string]*trial.Trial{}, &ui.Page{Name: "trials", Title: "Trials"}
	var items []widget.Item
	for i, t := range builtin.All() {
		if i == 0 || t.Skill != builtin.All()[i-1].Skill {
			items = append(items, widget.Heading(t.Skill))
		}
		item := widget.Item{ID: t.ID, Label: t.Name, Help: t.About, Press: func() { s.fly(t) }}
		if best, flown := s.env.Saved.Progress.Best(progress.Trial(t.ID)); flown {
			item.Value = trial.Seconds(int(best.Ticks))
		}
		items, byID[t.ID] = append(items, item), t
	}
	page.Items = func() []widget.Item {
		if t := byID[page.Menu.Focused().ID]; t != nil && t != s.Run().Trial {
			s.stage(t)
		}
		return items
	}
	page.Aside = func(box paint.Rect) {
		for _, row := range page.Menu.Rows() {
			if t := byID[row.ID]; t != nil && s.medalOf(t) != trial.NoMedal {
				drawMedal(s.env.Canvas, paint.Pt(row.Box.Right()-100, row.Box.Centre().Y), 13, s.medalOf(t))
			}
		}
		s.drawDetails(box)
	}
	s.rival = nil
	s.stage(focus)
	s.env.Speaker.SetMusic(sound.MenuMusic)
	page.Menu.FocusOn(focus.ID)
	s.listing = true
	s.pages.Open(page)
}

// drawDetails shows a trial's plan, its times and the player's.
func (s *Scene) drawDetails(box paint.Rect) {
	const line = 40
	c, t := s.env.Canvas, s.Run().Trial
	c.TextIn(t.Name, paint.Box(box.X, box.Y, box.W, 32), paint.Heading)
	plan := paint.Box(box.X, box.Y+46, box.W, 200)
	s.drawPlan(t, plan)
	row := paint.Box(box.X, plan.Bottom()+14, box.W, line)
	fact := func(label, value string, indent float64) {
		taken := c.TextIn(value, row, paint.Body.Aligned(paint.Right))
		c.TextIn(label, paint.Box(row.X+indent, row.Y, row.W-indent-taken-12, row.H), paint.Body.In(palette.Muted))
		row.Y += line
	}
	for medal := trial.Gold; medal > trial.NoMedal; medal-- {
		drawMedal(c, paint.Pt(row.X+14, row.Centre().Y), 13, medal)
		fact(medals[medal].name, trial.Seconds(t.Times[medal]), 40)
	}
	row.Y += 10
	if best, flown := s.env.Saved.Progress.Best(progress.Trial(t.ID)); !flown {
		fact("Your best", "None yet", 0)
	} else if fact("Your best", trial.Seconds(int(best.Ticks)), 0); best.Mark() != "" {
		c.TextIn(best.Mark(), paint.Box(row.X, row.Y-8, row.W, 24), paint.Small.Aligned(paint.Right))
	}
	won := s.env.Saved.Progress.TrialMedals()
	c.TextIn(fmt.Sprintf("Medals: %d of %d · gold: %d", won[progress.Bronze]+won[progress.Silver]+won[progress.Gold], len(builtin.All()), won[progress.Gold]),
		paint.Box(box.X, box.Bottom()-24, box.W, 24), paint.Small)
}

func (s *Scene) drawPlan(t *trial.Trial, box paint.Rect) {
	c, zoom := s.env.Canvas, min(box.W/t.Arena.Width.Float(), box.H/t.Arena.Height.Float())
	s.menus.DrawMap(t.Arena, box)
	place := func(at game.Vec) paint.Point {
		return box.Centre().Add(paint.Pt((at.X - t.Arena.Width/2).Float(), (at.Y - t.Arena.Height/2).Float()).Mul(zoom))
	}
	for _, leg := range t.Legs {
		for _, ring := range leg.Rings {
			c.Ring(place(ring), 7, 2, palette.Gold)
		}
		for _, rival := range leg.Rivals {
			c.Disc(place(rival.At), 5, palette.Danger)
		}
	}
	c.Disc(place(t.Arena.Spawns[0]), 5, palette.White)
}

func (s *Scene) pausePage() *ui.Page {
	return &ui.Page{Name: "first flight", Title: "First flight", BackLabel: "Fly on", Items: ui.Fixed(
		widget.Button("resume", "Fly on", "Nothing can hurt you here.", s.pages.Back),
		widget.Item{ID: "step", Label: "Skip this step", Help: s.Run().Leg().Say + ".", Press: func() { s.Run().SkipLeg(); s.pages.Back() }},
		widget.Item{ID: "settings", Label: "Settings", Help: "Name, controls, sound and picture", Press: s.menus.OpenSettings},
		widget.Item{ID: "leave", Label: "Skip the first flight", Help: "You can take it at any time, from Alone on the main menu.", Press: s.routes.Back},
	)}
}

func (s *Scene) taughtPage() *ui.Page {
	return &ui.Page{Name: "taught", Title: "You can fly", Rooted: true, Items: ui.Fixed(
		widget.Button("play", "Play against bots", "From here on the lava burns, and the higher lance kills.", s.routes.Play),
		widget.Item{ID: "trials", Label: "Trials", Help: "Short tests of one skill each, for medals.", Press: func() { s.pages.Clear(); s.openList(s.firstToWin()) }},
		widget.Item{ID: "leave", Label: "Main menu", Press: s.routes.Back},
	)}
}
