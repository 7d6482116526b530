package main

import (
	"errors"
	"image"
	"image/draw"
	"slices"

	"github.com/fogleman/gg"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/render"
	"wyrmlance/render/internal/demo"
	"wyrmlance/render/smooth"
)

// scene is the first moment of a bot match that suits.
type scene struct {
	name, arena string
	mode        game.Mode
	riders      int
	suits       func(*smooth.View) bool
	hud         render.HUD
}

func (sc scene) view() (*smooth.View, error) {
	arena, err := arenas.Load(sc.arena)
	if err != nil {
		return nil, err
	}
	view, found := demo.New(arena, sc.mode, sc.riders, 1).Until(sc.suits)
	if !found {
		return nil, errors.New("the match has no such moment")
	}
	return view, nil
}

// after suits a view well into the round, just after an event on screen, with the player alive.
func after(kind game.EventKind) func(*smooth.View) bool {
	return func(v *smooth.View) bool {
		alive := slices.ContainsFunc(v.Dragons, func(d smooth.Dragon) bool { return d.Own && d.Sim.Safe == 0 })
		return v.Time > 400 && alive && slices.ContainsFunc(v.Effects, func(e smooth.Effect) bool {
			dx, dy := float64(e.At.X)-v.Camera.Centre.X, float64(e.At.Y)-v.Camera.Centre.Y
			return e.Kind == kind && e.Age >= 2 && e.Age < 4 && dx*dx+dy*dy < 400*400
		})
	}
}

func during(phase game.Phase) func(*smooth.View) bool {
	return func(v *smooth.View) bool { return v.State.Round.Phase == phase && v.State.Round.PhaseAge > 26 }
}

func fighting(objective game.Objective) func(*smooth.View) bool {
	return func(v *smooth.View) bool {
		return v.State.Wave.Objective == objective && v.State.Wave.Progress > 2 && v.State.Wave.Pause == 0 && after(game.EventFlap)(v)
	}
}

func grabbed(v *smooth.View) bool {
	return slices.ContainsFunc(v.Dragons, func(d smooth.Dragon) bool { return d.Sim.Stance == game.StanceGrabbed })
}

func ownDeath(v *smooth.View) bool {
	return slices.ContainsFunc(v.Feed, func(e smooth.Effect) bool { return e.Kind == game.EventDeath && e.Actor == v.Own[0] && e.Age > 6 })
}

var tour = []scene{
	{name: "spire", arena: "spire", riders: 3, suits: after(game.EventClash)},
	{name: "ruins", arena: "ruins", mode: game.ModeTeams, riders: 10, suits: after(game.EventBurst)},
	{name: "tide", arena: "tide", mode: game.ModeWaves, riders: 4, suits: fighting(game.ObjectiveBoss)},
	{name: "chimney", arena: "chimney", riders: 14, suits: after(game.EventJetpack)},
	{name: "forge", arena: "forge", mode: game.ModeTeams, riders: 24, suits: after(game.EventRail)},
	{name: "expanse", arena: "expanse", riders: 64, suits: after(game.EventDeath)},
}

var (
	melee  = scene{name: "caldera", arena: "caldera", riders: 12, suits: after(game.EventDeath)}
	others = []scene{
		{name: "crowd", arena: "caldera", riders: 64, suits: after(game.EventDeath), hud: online},
		{name: "countdown", arena: "caldera", riders: 8, suits: during(game.PhaseCountdown)},
		{name: "death", arena: "caldera", riders: 8, suits: ownDeath},
		{name: "grab", arena: "tide", riders: 40, suits: grabbed},
		{name: "defend", arena: "caldera", mode: game.ModeWaves, riders: 3, suits: fighting(game.ObjectiveDefend)},
		{name: "results", arena: "caldera", riders: 8, suits: during(game.PhaseResults)},
		{name: "scores", arena: "expanse", mode: game.ModeTeams, riders: 64, suits: after(game.EventFlap), hud: render.HUD{ShowScores: true}},
	}
)

func (s *studio) published() []picture {
	return []picture{
		{"match.gif", s.animation},
		{"melee.png", s.still(melee)},
		{"arenas.png", s.contactSheet},
		{"poses.png", s.poses},
	}
}

func (s *studio) review() []picture {
	pictures := []picture{{"poses.png", s.poses}}
	for _, sc := range slices.Concat([]scene{melee}, tour, others) {
		pictures = append(pictures, picture{sc.name + ".png", s.still(sc)})
	}
	return pictures
}

func (s *studio) still(sc scene) func(string) error {
	return func(path string) error {
		view, err := sc.view()
		if err != nil {
			return err
		}
		return gg.SavePNG(path, s.shoot(s.Width, s.Height, view, sc.hud))
	}
}

func (s *studio) contactSheet(path string) error {
	const width, height, across = 640, 360, 2
	sheet := image.NewRGBA(image.Rect(0, 0, across*width, (len(tour)+across-1)/across*height))
	for i, sc := range tour {
		view, err := sc.view()
		if err != nil {
			return err
		}
		shot := s.shoot(width, height, view, sc.hud)
		draw.Draw(sheet, shot.Rect.Add(image.Pt(i%across*width, i/across*height)), shot, image.Point{}, draw.Src)
	}
	return gg.SavePNG(path, sheet)
}
