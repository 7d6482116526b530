package render_test

import (
	"fmt"
	"image"
	"math"
	"testing"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/game/arenafile"
	"wyrmlance/render"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/demo"
	"wyrmlance/render/paint/painttest"
	"wyrmlance/render/smooth"
)

func TestEveryArenaCoversScreensOfAnyShape(t *testing.T) {
	s := newStudio(t)
	for i, arena := range arenas.All() {
		view := demo.New(arena, game.Modes()[i%len(game.Modes())], 8, 1).At(200)
		for _, size := range []image.Point{{430, 180}, {320, 300}} {
			picture := painttest.Check(t, s.canvas, size.X, size.Y, s.both(view, render.HUD{Link: render.LinkGood}))
			if !picture.Opaque() {
				t.Errorf("%s leaves holes at %v", arena.Name, size)
			}
		}
	}
}

func TestEveryThemeHasItsOwnLook(t *testing.T) {
	s, seen := newStudio(t), gallery{}
	for _, theme := range arenafile.Themes() {
		view := emptySky()
		view.Arena.Theme = theme
		seen.hang(t, theme, s.world(view))
	}
}

func TestTheSameViewGivesTheSamePixels(t *testing.T) {
	s := newStudio(t)
	view := demo.New(arenaNamed(t, "ruins"), game.ModeMelee, 16, 1).At(300)
	before := painttest.Shot(t, small, smallHeight, s.both(view, render.HUD{}))
	hash := view.State.Hash()
	painttest.Shot(t, 640, 360, s.both(demo.New(arenaNamed(t, "forge"), game.ModeTeams, 8, 2).At(100), render.HUD{ShowScores: true}))
	if !same(before, painttest.Shot(t, small, smallHeight, s.both(view, render.HUD{}))) {
		t.Error("what was drawn in between changed the picture")
	}
	if view.State.Hash() != hash {
		t.Error("drawing changed the state")
	}
	view.Time += 0.5
	if same(before, painttest.Shot(t, small, smallHeight, s.both(view, render.HUD{}))) {
		t.Error("nothing moves with the view's time")
	}
}

func TestAScrollingCameraCrossesTheWrapWithoutAJump(t *testing.T) {
	s := newStudio(t)
	view := demo.New(arenaNamed(t, "expanse"), game.ModeMelee, 16, 1).At(100)
	view.Camera.Centre = geom.Pt(0, view.Arena.Height.Float()-360)
	left := s.world(view)
	view.Camera.Centre.X = view.Arena.Width.Float()
	right, differing := s.world(view), 0
	for i := range left.Pix {
		if math.Abs(float64(left.Pix[i])-float64(right.Pix[i])) > 8 {
			differing++
		}
	}
	if differing > len(left.Pix)/1000 {
		t.Errorf("%d values differ between the two ends of the arena", differing)
	}
}

func TestEffectsShowAndThenLeaveNothing(t *testing.T) {
	s, view, seen := newStudio(t), emptySky(), gallery{}
	s.Options.Shake = false
	empty := s.world(view)
	seen.hang(t, "nothing", empty)
	for _, kind := range []game.EventKind{
		game.EventShot, game.EventClash, game.EventDeath, game.EventRespawn, game.EventPickup, game.EventJetpack, game.EventWarp, game.EventRail,
		game.EventShield, game.EventBurst, game.EventBlock, game.EventBump, game.EventSpark, game.EventGrab, game.EventCrumble, game.EventHunter,
		game.EventEgg, game.EventHatch, game.EventWound, game.EventStreak,
		game.EventDash, game.EventMiss, game.EventParry, game.EventPike, game.EventSpurs, game.EventGust, game.EventTake, game.EventSteal, game.EventFumble, game.EventGoal,
	} {
		view.Effects = []smooth.Effect{{Event: game.Event{Kind: kind, At: game.Point{X: 600, Y: 400}, Amount: 100}, Age: 2}}
		seen.hang(t, kind.String(), s.world(view))
		view.Effects[0].Age = smooth.EffectTicks
		if !same(empty, s.world(view)) {
			t.Errorf("%s outlasts its time", kind)
		}
	}
}

func TestThingsInTheArenaShow(t *testing.T) {
	at := geom.Pt(600, 300)
	things := map[string]func(*smooth.View){
		"nothing":        func(*smooth.View) {},
		"bolt":           func(v *smooth.View) { v.Bolts = []smooth.Bolt{{Pos: at, Dir: 1}} },
		"returned bolt":  func(v *smooth.View) { v.Bolts = []smooth.Bolt{{Pos: at, Dir: 1, Returned: true}} },
		"ghost":          func(v *smooth.View) { v.Ghosts = []smooth.Dragon{{Pos: at, Sim: &game.Dragon{}}} },
		"gust's wind-up": func(v *smooth.View) { v.Ghosts = []smooth.Dragon{{Pos: at, Sim: &game.Dragon{}, Lunge: 0.5}} },
		"drop": func(v *smooth.View) {
			v.State.Drops[0] = game.Drop{Item: game.ItemPike, Left: 90, Pos: game.Point{X: 600, Y: 300}}
		},
		"bomb": func(v *smooth.View) { v.Bombs = []smooth.Bomb{{Pos: at}} },
		"fire": func(v *smooth.View) { v.Bombs = []smooth.Bomb{{Pos: at, Burn: 20}} },
		"egg":  func(v *smooth.View) { v.Eggs = []smooth.Egg{{Pos: at, Hatch: 150}} },
		"ripe": func(v *smooth.View) { v.Eggs = []smooth.Egg{{Pos: at, Hatch: 5}} },
		"nest": func(v *smooth.View) {
			v.State.Round.Mode, v.State.Wave.Objective = game.ModeWaves, game.ObjectiveDefend
		},
		"wind":    func(v *smooth.View) { v.Arena.Draughts[0].Push.Y = -game.Unit },
		"moving":  func(v *smooth.View) { v.Arena.Ledges[0].Travel.X = game.Unit },
		"brittle": func(v *smooth.View) { v.Arena.Ledges[0].Crumbles = true },
		"worn":    func(v *smooth.View) { v.Arena.Ledges[0].Crumbles, v.State.Ledges[0].Wear = true, 20 },
		"fallen":  func(v *smooth.View) { v.Arena.Ledges[0].Crumbles, v.State.Ledges[0].Gone = true, 50 },
	}
	for item := game.ItemJetpack; item < game.ItemKinds; item++ {
		for _, wait := range []uint16{0, 10} {
			things[fmt.Sprint(item, " in ", wait)] = func(v *smooth.View) { v.State.Spots[0] = game.Spot{Item: item, Wait: wait} }
		}
	}
	s, seen := newStudio(t), gallery{}
	for name, place := range things {
		view, middle := emptySky(), game.Vec{X: 600 * game.Unit, Y: 300 * game.Unit}
		view.Arena.Spots, view.Arena.Nest = []game.Vec{middle}, middle
		view.Arena.Draughts = []game.Draught{{Rect: game.Rect{W: middle.X, H: middle.Y}}}
		view.Arena.Ledges, view.Ledges = make([]game.Ledge, 1), []smooth.Box{{X: 500, Y: 400, W: 200, H: 24}}
		place(view)
		seen.hang(t, name, s.world(view))
	}
}

func TestShakeAndFlashesCanBeSwitchedOff(t *testing.T) {
	s, view := newStudio(t), emptySky()
	own(view, seat(view, "Me", 200, 200))
	calm, farAway := s.world(view), image.Rect(200, 0, small, smallHeight)
	view.Effects = []smooth.Effect{{Event: game.Event{Kind: game.EventDeath, Actor: 9, Other: 1, At: game.Point{X: 300, Y: 300}}, Age: 1}}
	if changed(calm, s.world(view), farAway).Empty() {
		t.Error("a kill does not shake the arena")
	}
	s.Options.Shake = false
	flashing := s.world(view)
	if !changed(calm, flashing, farAway).Empty() {
		t.Error("it shakes with shake off")
	}
	s.Options.Flashes = false
	if with, without := flashing.RGBAAt(75, 71), s.world(view).RGBAAt(75, 71); with == without {
		t.Errorf("the flash is %v with flashes on and off", with)
	}
}

func TestProjectFindsADragonOnAWideScreen(t *testing.T) {
	s, view := newStudio(t), emptySky()
	view.Arena.Width, view.Camera.Centre.X = 3000*game.Unit, 100
	shoot := func() *image.RGBA { return painttest.Shot(t, 430, 180, s.both(view, render.HUD{})) }
	empty := shoot()
	d := seat(view, "", 2800, 400)
	drawn := changed(empty, shoot(), image.Rect(0, 40, 430, 180))
	at := s.canvas.Pixel(s.Project(view, d.Pos))
	if !image.Pt(int(at.X), int(at.Y)).In(drawn.Inset(4)) {
		t.Errorf("projected to %v, drawn in %v", at, drawn)
	}
}
