package debugview

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/debugview/internal/history"
	"wyrmlance/game"
	"wyrmlance/game/arenafile"
	"wyrmlance/netcode"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/nettest"
	"wyrmlance/netcode/transport"
	"wyrmlance/render/geom"
	"wyrmlance/render/smooth"
)

// shaft is tall enough for a long, steady fall.
const shaft = `version = 1
name = "Shaft"
width = 1280
height = 2160
spawns = [[200, 1478], [1000, 1478]]
lava = { level = 2120 }
ledge = [{ x = 100, y = 1500, width = 200, height = 24 }, { x = 900, y = 1500, width = 200, height = 24 }]
`

// lateFlap is a rival who falls at the full 18 a tick and then flaps. This
// client hears nothing of it until it has simulated three more ticks.
type lateFlap struct {
	*rig
	rival *nettest.Guest
	tick  game.Tick // of the press
}

func playLateFlap(t *testing.T, whileDeaf, afterwards func(*lateFlap)) {
	arena, err := arenafile.Parse([]byte(shaft))
	if err != nil {
		t.Fatal(err)
	}
	play(t, netcode.Match{Arena: arena}, transport.Conditions{}, func(s *rig) {
		f := &lateFlap{rig: s, rival: s.join("Rival", transport.Conditions{})}
		*s.match.Smoothing = smooth.Curve // Lerp would bend part of the way through a tick, which spoils the sums
		s.Run(4 * time.Second)
		s.arrange(func(w *game.World) {
			d := dragonIn(w, f.rival)
			d.Pos, d.Vel, d.Perch, d.Waiting = game.Vec{X: 500 * game.Unit, Y: 800 * game.Unit}, game.Vec{}, 0, false
		})
		s.me.Link.Set(transport.Conditions{Loss: 1})
		f.rival.Controls = controlsFunc(func() (c game.Command) {
			if f.tick == 0 {
				f.tick, c.Buttons = f.rival.Frame.Predicted+1, game.PressFlap
			}
			return c
		})
		s.RunUntil(time.Second, func() bool { return f.tick != 0 && s.me.Frame.Predicted == f.tick+2 })
		s.me.Link.Set(transport.Conditions{}) // finding the gap and mending it takes just over a tick
		s.RunUntil(time.Second, func() bool { return s.me.Frame.Predicted == f.tick+3 })
		whileDeaf(f)
		s.Run(time.Second)
		afterwards(f)
	})
}

// want checks how far the rival is below where it pressed, some ticks later.
func (f *lateFlap) want(ghost history.Ghost, after game.Tick, want float64) {
	f.t.Helper()
	at := history.Moment{Record: f.past.At(f.tick + after), Alpha: 1}
	start := dragonIn(&f.past.At(f.tick).Latest, f.rival).Pos.Y.Float()
	pos, ok := f.past.Where(ghost, dragonOf(f.rival), at)
	if !ok || pos.X != 500 || math.Abs(pos.Y-start-want) > 0.01 {
		f.t.Errorf("%s, %d ticks after the press: %.3f lower, want %.3f", ghostLooks[ghost].name, after, pos.Y-start, want)
	}
	if ghost == history.GhostConfirmed && !at.Confirmed {
		return
	}
	var picture smooth.View
	f.past.Picture(&picture, ghost, at)
	if !slices.ContainsFunc(picture.Dragons, func(d smooth.Dragon) bool { return d.Pos == pos }) {
		f.t.Errorf("%s, %d ticks after the press: the picture has no dragon at %v", ghostLooks[ghost].name, after, pos)
	}
}

// The press only winds up. On each of the next two ticks the wing takes 6 and a
// sixth off the speed, and gravity adds 1.375 on every tick:
//
//	after   speed                         true     believed   drawn
//	1       18 - 6 - 3 + 1.375 = 10.375   10.375   18         18
//	2       less 6.352 = 4.023            14.398   36         36
//	3       5.398                         19.797   54         54: an error of 34.203
//	4       6.773                         26.570   26.570     26.570 + 0.75 × 34.203 = 52.223
//	5       8.148                         34.719   34.719     34.719 + 0.75 × 25.652 = 53.958
func TestGhostsOfALateFlapAreWhereArithmeticPutsThem(t *testing.T) {
	playLateFlap(t, func(f *lateFlap) {
		f.want(history.GhostDrawn, 3, 54)
		f.want(history.GhostSimulated, 3, 54)
		f.want(history.GhostConfirmed, 3, 18*float64(f.me.Frame.Confirmed-f.tick))
	}, func(f *lateFlap) {
		for after, by := range [][3]float64{
			{0, 0, 0}, {10.375, 18, 18}, {14.398, 36, 36}, {19.797, 54, 54}, {26.570, 26.570, 52.223}, {34.719, 34.719, 53.958},
		} {
			f.want(history.GhostSimulated, game.Tick(after), by[0])
			f.want(history.GhostConfirmed, game.Tick(after), by[0])
			f.want(history.GhostBelieved, game.Tick(after), by[1])
			f.want(history.GhostDrawn, game.Tick(after), by[2])
		}
	})
}

func TestQueueShowsAGuessAndThenItsCorrection(t *testing.T) {
	playLateFlap(t, func(*lateFlap) {}, func(f *lateFlap) {
		seat, _ := f.truth.Find(dragonOf(f.rival).Owner)
		if cell := f.past.Cell(f.past.At(f.tick+3), seat, f.tick); cell != (history.Cell{Origin: netcode.OriginGuessed, Doomed: true}) {
			f.t.Errorf("before the news: %+v", cell)
		}
		later := f.past.At(f.tick + 6)
		if cell := f.past.Cell(later, seat, f.tick); cell.Origin != netcode.OriginCorrected || cell.Command.Buttons != game.PressFlap {
			f.t.Errorf("after it: %+v", cell)
		}
		if cell := f.past.Cell(later, seat, f.tick+1); cell.Origin != netcode.OriginConfirmed {
			f.t.Errorf("a right guess: %+v", cell)
		}
	})
}

func TestOneKeyFindsTheMispredictionAndTheOverlayExplainsIt(t *testing.T) {
	playLateFlap(t, func(*lateFlap) {}, func(f *lateFlap) {
		f.tap(ebiten.KeyF3, ebiten.KeyBracketLeft)
		if f.moment().Tick != f.tick+3 {
			f.t.Fatalf("it stops %d ticks after the press", f.moment().Tick-f.tick)
		}
		f.read("Rival at tick", "34.2 higher", "“flap”")
		at := geom.PointOf(dragonIn(&f.moment().Believed, f.rival).Pos)
		f.clickAt(f.layout().arena.place(f.renderer.Project(f.View(f.live), at)))
		if f.subject.Object != dragonOf(f.rival) {
			f.t.Errorf("a click on the rival selects %v", f.subject)
		}
		f.read("Vel.Y", "18.00", "5.40")

		for i, want := range []miss{{34.203, 34.203}, {0, 25.652}, {0, 19.239}} {
			if got := f.misses(dragonOf(f.rival))[plotBehind+i]; math.Abs(got.believed-want.believed)+math.Abs(got.drawn-want.drawn) > 0.01 {
				f.t.Errorf("the plot has %v, want %v", got, want)
			}
		}

		f.tap(ebiten.KeyPeriod)
		lines, counts := cueLog{}.recent(&f.past, f.moment().Tick, f.selectedDragon(), 5)
		if len(lines) == 0 || lines[0].Key.Kind != game.EventFlap || lines[0].Tick != f.tick || counts[cue.Played] != 1 {
			f.t.Errorf("cues: %+v", lines)
		}
		f.tap(ebiten.KeyBackspace)
		f.read("Rival at tick", "25.7 off", "flap 1: Rival")
	})
}

func TestASnapIsMarkedOnTheTimeline(t *testing.T) {
	playLateFlap(t, func(f *lateFlap) { f.match.Smoother.Tuning.SnapDistance = 30 }, func(f *lateFlap) {
		for after := range game.Tick(6) {
			if snapped := f.past.At(f.tick + after).Snapped(0); snapped != (after == 4) {
				f.t.Errorf("%d ticks after the press: snapped %v", after, snapped)
			}
		}
		f.want(history.GhostDrawn, 4, 26.570)
	})
}

func TestARespawnInALongFrameIsNoSnap(t *testing.T) {
	play(t, netcode.Match{Bots: 8}, transport.Conditions{}, func(s *rig) {
		s.me.FrameTime = 4 * game.TickLength
		s.Run(20 * time.Second)
		deaths := 0
		for i := range s.past.Len() {
			r := s.past.Nth(i)
			if r.Died(0) {
				deaths++
			}
			if r.Snapped(0) {
				s.t.Errorf("tick %d is marked", r.Tick)
			}
		}
		if deaths < 3 {
			s.t.Errorf("only %d deaths", deaths)
		}
	})
}
