package main

import (
	"errors"
	"math"
	"slices"

	"wyrmlance/assets/arenas"
	"wyrmlance/assets/quest"
	"wyrmlance/game"
	"wyrmlance/render"
	"wyrmlance/render/internal/demo"
	"wyrmlance/render/smooth"
)

// scene is a moment of a bot match. It is searched for, so that it outlives changes to the rules.
type scene struct {
	name, arena string
	mode        game.Mode
	riders      int
	variants    game.Variants
	suits       func(*smooth.View) bool
	hud         render.HUD
}

const (
	searchTicks  = 190 * game.TicksPerSecond
	searchSeeds  = 16
	searchRiders = 160 // in all the matches tried
)

// cue returns a match that stands just before the most appealing tick that suits.
func (sc scene) cue() (*demo.Player, error) {
	arena, err := sc.load()
	if err != nil {
		return nil, err
	}
	bestSeed, start, best := uint64(0), 0, math.Inf(-1)
	// A crowd is slow to play, so it gets fewer tries, unless none has suited.
	for seed := uint64(1); seed <= searchSeeds && (bestSeed == 0 || int(seed)*sc.riders <= searchRiders); seed++ {
		match := demo.New(arena, sc.mode, sc.riders, seed, sc.variants)
		for i := range searchTicks {
			if view := match.Next(1); sc.suits(view) && appeal(view) > best {
				bestSeed, start, best = seed, i, appeal(view)
			}
		}
	}
	if bestSeed == 0 {
		return nil, errors.New("no match has such a moment")
	}
	match := demo.New(arena, sc.mode, sc.riders, bestSeed, sc.variants)
	for range start {
		match.Next(1)
	}
	return match, nil
}

// load finds the scene's arena, or its stage of the quest.
func (sc scene) load() (*game.Arena, error) {
	for _, stage := range quest.Stages() {
		if stage.ID == sc.arena {
			return stage.Arena, nil
		}
	}
	return arenas.Load(sc.arena)
}

// appeal is high for a view with much going on, in which every dragon can be made out.
func appeal(v *smooth.View) (score float64) {
	if !slices.ContainsFunc(v.Dragons, func(d smooth.Dragon) bool { return d.Own }) {
		score -= 10
	}
	for i := range v.Dragons {
		d := &v.Dragons[i]
		if d.Sim.Safe > 0 {
			score -= 0.5
			continue
		}
		if !central(v, d.Pos.X, d.Pos.Y) {
			continue
		}
		worth := 1.0
		if d.Own || d.Sim.Role == game.RoleBoss {
			worth = 4
		}
		if slices.ContainsFunc(v.Dragons, func(o smooth.Dragon) bool { return o.ID != d.ID && math.Hypot(o.Pos.X-d.Pos.X, o.Pos.Y-d.Pos.Y) < 80 }) {
			worth = worth/4 - 0.5
		}
		score += worth + min(float64(d.Sim.Jet), 1)
	}
	for _, kind := range [...]game.EventKind{game.EventDeath, game.EventRail, game.EventBurst, game.EventClash, game.EventWarp, game.EventParry, game.EventDash, game.EventBreath} {
		if after(kind)(v) {
			score += 4
		}
	}
	return score + min(float64(len(v.Bolts)), 2) + 2*min(float64(len(v.Bombs)), 1)
}

// central reports whether a place is clear of the screen's edges and of the HUD.
func central(v *smooth.View, x, y float64) bool {
	dx := math.Remainder(x-v.Camera.Centre.X, v.Arena.Width.Float())
	return math.Abs(dx) < v.Camera.Size.X*0.4 && math.Abs(y-v.Camera.Centre.Y) < v.Camera.Size.Y*0.34
}

// after suits a view of a round in play, just after an event in plain sight.
func after(kind game.EventKind) func(*smooth.View) bool {
	return func(v *smooth.View) bool {
		return during(game.PhasePlaying)(v) && slices.ContainsFunc(v.Effects, func(e smooth.Effect) bool {
			return e.Kind == kind && e.Age >= 1 && e.Age < 3 && central(v, float64(e.At.X), float64(e.At.Y))
		})
	}
}

func during(phase game.Phase) func(*smooth.View) bool {
	return func(v *smooth.View) bool { return v.State.Round.Phase == phase && v.State.Round.PhaseAge > 26 }
}

func fighting(objective game.Objective) func(*smooth.View) bool {
	return func(v *smooth.View) bool {
		return v.State.Wave.Objective == objective && v.State.Wave.Progress > 2 && v.State.Wave.Pause == 0 && during(game.PhasePlaying)(v)
	}
}

func showing(is func(*game.Dragon) bool) func(*smooth.View) bool {
	return func(v *smooth.View) bool {
		return slices.ContainsFunc(v.Dragons, func(d smooth.Dragon) bool { return is(d.Sim) })
	}
}

// variants returns the variants of the given names, which must exist.
func variants(names ...string) game.Variants {
	set, err := game.ParseVariants(names...)
	if err != nil {
		panic(err)
	}
	return set
}

func haunted(v *smooth.View) bool {
	return v.State.Round.Flood > 80*game.Unit && during(game.PhasePlaying)(v) && len(v.Ghosts) > 0
}

func tallying(v *smooth.View) bool {
	round := &v.State.Round
	return round.GoesOn && round.Bout >= 3 && round.PhaseAge == game.SlowKillTicks+16
}

func ownDeath(v *smooth.View) bool {
	return slices.ContainsFunc(v.Feed, func(e smooth.Effect) bool {
		return e.Kind == game.EventDeath && e.Actor == v.Own[0] && e.Age > 6 && e.Age < 12
	})
}
