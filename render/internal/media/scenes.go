package main

import (
	"image"
	"image/draw"
	"slices"

	"github.com/fogleman/gg"
	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/render"
	"wyrmlance/render/internal/demo"
	"wyrmlance/render/internal/offscreen"
	"wyrmlance/render/smooth"
)

var tour = []scene{
	{name: "spire", arena: "spire", riders: 3, suits: after(game.EventClash)},
	{name: "ruins", arena: "ruins", mode: game.ModeTeams, riders: 10, suits: after(game.EventBurst)},
	{name: "tide", arena: "tide", mode: game.ModeWaves, riders: 4, suits: fighting(game.ObjectiveBoss)},
	{name: "chimney", arena: "chimney", riders: 14, suits: after(game.EventJetpack)},
	{name: "forge", arena: "forge", mode: game.ModeTeams, riders: 24, suits: after(game.EventRail)},
	{name: "expanse", arena: "expanse", riders: 64, suits: after(game.EventDeath)},
}

var (
	melee  = scene{name: "caldera", arena: "caldera", riders: 12, suits: after(game.EventRail)}
	others = []scene{
		{name: "crowd", arena: "caldera", riders: 64, suits: after(game.EventDeath), hud: online},
		{name: "countdown", arena: "caldera", riders: 8, suits: during(game.PhaseCountdown)},
		{name: "death", arena: "caldera", riders: 8, suits: ownDeath},
		{name: "grab", arena: "tide", riders: 40, suits: showing(func(d *game.Dragon) bool { return d.Stance == game.StanceGrabbed })},
		{name: "defend", arena: "caldera", mode: game.ModeWaves, riders: 3, suits: fighting(game.ObjectiveDefend)},
		{name: "results", arena: "caldera", riders: 8, suits: during(game.PhaseResults)},
		{name: "ghosts", arena: "gates", mode: game.ModeCrowns, riders: 8, variants: variants("rising-lava"), suits: haunted},
		{name: "tally", arena: "ferry", mode: game.ModeCrowns, riders: 5, suits: tallying},
		{name: "bearer", arena: "ziggurat", mode: game.ModeHeist, riders: 4, suits: showing(func(d *game.Dragon) bool { return d.Laden })},
		{name: "nested", arena: "caldera", mode: game.ModeHeist, riders: 4, suits: func(v *smooth.View) bool { return v.State.Heist.Nested }},
		{name: "breath", arena: "fangs", riders: 6, variants: variants("slippery", "lucky-dip"), suits: showing(func(d *game.Dragon) bool { return d.Breath > 8 })},
		{name: "dark", arena: "cloister", riders: 4, variants: variants("darkness", "long-lances"), suits: after(game.EventFlap)},
		{name: "variants", arena: "orrery", mode: game.ModeCrowns, riders: 4, variants: variants("random", "gale"), suits: during(game.PhaseCountdown)},
		{name: "quest-tell", arena: "rams-gate", mode: game.ModeQuest, riders: 2, suits: showing(func(d *game.Dragon) bool { return d.Move == game.MoveTell && d.MoveAge > 14 })},
		{name: "quest-rest", arena: "rams-gate", mode: game.ModeQuest, riders: 2, suits: showing(func(d *game.Dragon) bool { return d.Move == game.MoveRest && d.MoveAge > 12 })},
		{name: "quest-swarm", arena: "brood-wind", mode: game.ModeQuest, riders: 2, suits: showing(func(d *game.Dragon) bool { return d.Breed == game.BreedMite && d.Safe == 0 })},
		{name: "quest-mixed", arena: "ash-throne", mode: game.ModeQuest, riders: 4, suits: after(game.EventClash)},
		{name: "scores", arena: "expanse", mode: game.ModeTeams, riders: 64, suits: after(game.EventFlap), hud: render.HUD{ShowScores: true}},
	}
)

func (s *studio) published() []picture {
	return []picture{
		{"arenas.png", s.contactSheet},
		{"poses.png", s.poses},
	}
}

func (s *studio) review() []picture {
	pictures := []picture{{"poses.png", s.poses}}
	duel := scene{arena: "eyrie", riders: 4}
	pictures = append(pictures,
		picture{"strip-joust.png", s.strip(duel, game.EventDeath, game.CauseLance)},
		picture{"strip-parry.png", s.strip(duel, game.EventParry, game.CauseLance)},
		picture{"strip-return.png", s.strip(duel, game.EventParry, game.CauseBolt)},
		picture{"strip-miss.png", s.strip(duel, game.EventMiss, 0)},
	)
	for _, sc := range slices.Concat([]scene{melee}, tour, others) {
		pictures = append(pictures, picture{sc.name + ".png", s.still(sc)})
	}
	return pictures
}

func (s *studio) still(sc scene) func(string) error {
	return func(path string) error {
		match, err := sc.cue()
		if err != nil {
			return err
		}
		return gg.SavePNG(path, s.shoot(s.Width, s.Height, match.Next(1), sc.hud))
	}
}

func (s *studio) contactSheet(path string) error {
	const width, height, across = 426, 240, 3
	all := arenas.All()
	sheet := image.NewRGBA(image.Rect(0, 0, across*width, (len(all)+across-1)/across*height))
	for i, arena := range all {
		view := demo.New(arena, game.ModeMelee, max(arena.MinRiders, 4), 1).At(150)
		shot := offscreen.Picture(width, height, func(screen *ebiten.Image) { s.renderer.DrawWorld(screen, view) })
		draw.Draw(sheet, shot.Rect.Add(image.Pt(i%across*width, i/across*height)), shot, image.Point{}, draw.Src)
	}
	return gg.SavePNG(path, sheet)
}
