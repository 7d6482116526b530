package viewer

import (
	"math"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/transport"
	"wyrmlance/render/smooth"
)

// railShot fires at a rival who falls at a steady speed. It returns how far
// below the beam the rival was drawn when the shooter first saw it.
func railShot(t *testing.T, mode smooth.Mode, wait time.Duration, compensate bool) (below float64, hit bool) {
	synctest.Test(t, func(t *testing.T) {
		d := newDuel(t, farAway)
		d.me.Smoother.Tuning.Mode = mode
		d.arrange(func(me, rival *game.Dragon) {
			me.Held, me.Facing, me.Perch, me.Pos = game.ItemRail, 1, 0, game.Vec{X: 200 * game.Unit, Y: 1150 * game.Unit}
			rival.Waiting, rival.Perch, rival.Pos = false, 0, game.Vec{X: 600 * game.Unit, Y: 100 * game.Unit}
			rival.Vel.Y = 18 * game.Unit
		})
		below = math.NaN()
		d.me.watch = func(shown Shown) {
			if !compensate {
				// A view that is ahead of the command has no lag to report.
				d.me.Client.SetViewOffset(game.MaxLag)
			}
			for _, effect := range shown.View.Effects {
				if effect.Kind == game.EventRail && math.IsNaN(below) {
					below = drawn(shown.View, d.rival.id()).Pos.Y - float64(effect.At.Y)
				}
			}
		}
		d.Run(wait)
		d.me.keys.ItemTaps = 1
		d.Run(1200 * time.Millisecond)
		hit = d.events[game.EventDeath] > 0
		if beams := d.me.count(cue.Play, game.EventRail); beams != 1 {
			t.Errorf("%d beams", beams)
		}
	})
	return below, hit
}

func TestRailHitsWhoIsDrawnInTheBeamAndMissesWithoutCompensation(t *testing.T) {
	reach := (game.BodyHeight/2 + game.RailRadius).Float()
	// The beam appears on a frame, so up to one frame after its moment.
	const doubt = 4
	for _, mode := range []smooth.Mode{smooth.Lerp, smooth.Ahead} {
		hits, misses := 0, 0
		for wait := 150 * time.Millisecond; wait < 500*time.Millisecond; wait += 37 * time.Millisecond {
			below, hit := railShot(t, mode, wait, true)
			if inBeam := math.Abs(below) < reach; hit != inBeam && math.Abs(math.Abs(below)-reach) > doubt {
				t.Errorf("%v: drawn %.0f below the beam, and hit is %v", mode, below, hit)
			}
			if !hit {
				misses++
			} else if hits++; mode == smooth.Lerp {
				if _, hit := railShot(t, mode, wait, false); hit {
					t.Errorf("the press that hit %.0f from the centre also hits without compensation", below)
				}
			}
		}
		if hits < 3 || misses < 2 {
			t.Errorf("%v: %d hits and %d misses", mode, hits, misses)
		}
	}
}

func TestJetpackThatARollbackTakesAwayFallsSilentAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// On a quicker link the wind-up outlasts the doubt, and the jet never lights.
		const rtt = 2 * farAway
		d := newDuel(t, rtt)
		d.arrange(func(me, _ *game.Dragon) { me.Held = game.ItemJetpack })
		d.me.watch = func(shown Shown) {
			burning := drawn(shown.View, d.me.id()).Sim.Jet > 0
			roaring := d.me.count(cue.Play, game.EventJetpack) > d.me.count(cue.Stop, game.EventJetpack)
			flaring := slices.ContainsFunc(shown.View.Effects, func(e smooth.Effect) bool { return e.Kind == game.EventJetpack })
			if roaring != burning || flaring != burning {
				t.Fatalf("at %.2f burning is %v, roaring %v and flaring %v", shown.View.Time, burning, roaring, flaring)
			}
		}
		// The press never reaches the host.
		d.me.Link.Set(transport.Conditions{RTT: rtt, CutOut: true})
		d.me.keys.ItemTaps = 1
		d.Run(900 * time.Millisecond)
		d.me.Link.Set(transport.Conditions{RTT: rtt})
		d.Run(time.Second)
		if plays := d.me.count(cue.Play, game.EventJetpack); plays != 1 || d.events[game.EventJetpack] != 0 {
			t.Errorf("it roared %d times and ran %d times", plays, d.events[game.EventJetpack])
		}
	})
}
