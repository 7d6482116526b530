package smooth

import (
	"testing"

	"wyrmlance/game"
	"wyrmlance/netcode/frames"
	"wyrmlance/render/geom"
)

const opponent = rider + 1

// facing adds a second dragon that hovers at a place.
func (p plot) facing(at Vec) plot {
	return p.then(0, func(_ game.Tick, _ *game.Dragon, world *game.World) {
		world.Dragons[1] = game.Dragon{ID: opponent, Status: game.StatusAlive, Pos: game.Vec{X: units(at.X), Y: units(at.Y)}}
	})
}

func TestErrorIsGoneBeforeARivalMeetsTheOwnDragon(t *testing.T) {
	for name, c := range map[string]struct {
		own        Vec
		speed, err float64
	}{
		"near":               {geom.Pt(200, 300), 0, 0},
		"near across a wrap": {geom.Pt(1270, 300), 0, 0},
		"closing":            {geom.Pt(290, 300), 40, 0},
		"far":                {geom.Pt(290, 300), 0, 15},
		"far below":          {geom.Pt(100, 400), 0, 15},
	} {
		from := geom.Pt(100-10*c.speed, 300)
		s := newRig(Lerp, flying(from, geom.Pt(c.speed, 0)).facing(c.own))
		s.frame.Own[0] = opponent
		s.show(0)
		s.correct(flying(from.Sub(geom.Pt(0, 20)), geom.Pt(c.speed, 0)).facing(c.own))
		s.show(1)
		if err := s.show(0.9999).Dragon(rider).Pos.Y - 280; !near(err, c.err) {
			t.Errorf("%s: %.1f units are left of 20 after a tick, want %v", name, err, c.err)
		}
	}
}

func killedAt12(cause game.Cause) plot {
	return flying(geom.Pt(100, 300), geom.Pt(10, 0)).facing(geom.Pt(300, 280)).then(12, func(since game.Tick, d *game.Dragon, world *game.World) {
		if d.Status = game.StatusDead; since == 0 {
			emit(world, game.Event{Kind: game.EventDeath, Actor: rider, Other: opponent, Detail: uint8(cause)})
		}
	})
}

func TestOnlyAKillByAGuessedLanceWaitsToBeShown(t *testing.T) {
	for _, c := range []struct {
		cause  game.Cause
		winner frames.Origin
		shown  float64
	}{
		{game.CauseLance, frames.OriginGuessed, 12.8},
		{game.CauseLance, frames.OriginLocal, 12},
		{game.CauseLance, frames.OriginAhead, 12},
		{game.CauseBolt, frames.OriginGuessed, 12},
	} {
		s := newRig(Lerp, killedAt12(c.cause))
		s.origin = c.winner
		view := s.show(0)
		for view.Dragon(rider).Stagger == 0 && s.clock < 16 {
			view = s.show(1 / perTick)
		}
		if late := view.Time - c.shown; late < 0 || late > 1/perTick {
			t.Errorf("%+v: the stagger began at %.2f", c, view.Time)
		}
	}
}

func TestLanceHangsInTheJoustThatItLoses(t *testing.T) {
	for name, before := range map[string]func(*game.Dragon){
		"open already":   func(d *game.Dragon) { d.Open = 5 },
		"as a dash ends": func(d *game.Dragon) { d.Lunge.Age = game.LungeTicks },
	} {
		s := newRig(Lerp, killedAt12(game.CauseLance).then(0, func(_ game.Tick, d *game.Dragon, _ *game.World) {
			if d.Status == game.StatusAlive {
				before(d)
			}
		}))
		s.run(12.5, nil)
		s.run(14, func(view *View) {
			if open := view.Dragon(rider).Open; open < 0.8 {
				t.Fatalf("%s: at %.2f the lance hangs by %.2f", name, view.Time, open)
			}
		})
	}
}
