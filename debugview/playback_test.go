package debugview

import (
	"bytes"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/debugview/internal/history"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

// sameAboveTheGraphs compares all of two pictures that should hold still.
func sameAboveTheGraphs(a, b *image.RGBA) bool {
	end := int(graphsBox.Y-2) * a.Rect.Dy() / paint.Height * a.Stride
	return bytes.Equal(a.Pix[:end], b.Pix[:end])
}

func TestFrozenPictureHoldsStillAndTwelveStepsEachWayReturnToIt(t *testing.T) {
	play(t, netcode.Match{Bots: 4}, badLink, func(s *rig) {
		s.brawl()
		s.tap(ebiten.KeyF3, ebiten.KeyF5)
		tick, frozen := s.moment().Tick, s.shot()
		s.Run(2 * time.Second)
		if !sameAboveTheGraphs(frozen, s.shot()) {
			s.t.Error("the frozen picture moved")
		}
		walk := func(key ebiten.Key) {
			for range 12 {
				s.tap(key)
				s.Run(100 * time.Millisecond)
			}
		}
		walk(ebiten.KeyComma)
		if s.moment().Tick != tick-12 || sameAboveTheGraphs(frozen, s.shot()) {
			s.t.Errorf("twelve steps went back %d ticks, or left the picture as it was", tick-s.moment().Tick)
		}
		walk(ebiten.KeyPeriod)
		if !sameAboveTheGraphs(frozen, s.shot()) {
			s.t.Error("twelve steps forward do not return to the picture")
		}
		s.tap(ebiten.KeyF5)
		if s.View(s.live) != s.live || s.moment().Tick < tick+80 {
			s.t.Errorf("the match went on for %d ticks underneath", s.moment().Tick-tick)
		}
	})
}

// watchingKeys are all but those that turn a control.
var watchingKeys = []ebiten.Key{
	ebiten.KeyF1, ebiten.KeyF5, ebiten.KeyF6, ebiten.KeyComma, ebiten.KeyPeriod, ebiten.KeySlash, ebiten.KeyBackslash,
	ebiten.KeyBracketLeft, ebiten.KeyBracketRight, ebiten.KeySemicolon, ebiten.KeyQuote, ebiten.KeyBackspace,
	ebiten.KeyPageUp, ebiten.KeyPageDown, ebiten.KeyDigit1, ebiten.KeyDigit2, ebiten.KeyDigit3, ebiten.KeyDigit4,
	ebiten.KeyDigit5, ebiten.KeyDigit6, ebiten.KeyDigit7, ebiten.KeyDigit8,
}

func TestWatchingChangesNoHash(t *testing.T) {
	var runs [2]map[game.Tick]uint64
	for run := range runs {
		play(t, netcode.Match{Bots: 3, Mode: game.ModeWaves}, transport.Conditions{RTT: badLink.RTT}, func(s *rig) {
			rival, random := s.join("Rival", transport.Conditions{RTT: badLink.RTT}), rand.New(rand.NewPCG(1, 2))
			s.me.Controls, rival.Controls = restless(1), restless(2)
			watched := run == 1
			s.tap(ebiten.KeyF3)
			if !watched {
				s.me.Watch = nil
			}
			for i := range 150 {
				s.Run(100 * time.Millisecond)
				if !watched {
					continue
				}
				s.tap(watchingKeys[random.IntN(len(watchingKeys))])
				s.clickAt(paint.Pt(400+random.Float64()*500, random.Float64()*graphsBox.Y))
				if i%15 == 0 {
					s.shot()
				}
			}
			for i := range s.past.Len() {
				if r := s.past.Nth(i); r.Confirmed && r.Latest.Hash() != s.hashes[r.Tick] {
					s.t.Fatalf("what is shown as the truth of tick %d is not the host's", r.Tick)
				}
			}
			if status := s.me.Client.Status(); status.Repairs > 0 || status.Rollbacks == 0 {
				s.t.Errorf("%d repairs in %d rollbacks", status.Repairs, status.Rollbacks)
			}
			runs[run] = s.hashes
		})
	}
	if len(runs[0]) < 300 || !maps.Equal(runs[0], runs[1]) {
		t.Error("the watched match went another way")
	}
}

func TestHistoryHoldsAMinuteAndNeverDropsWhatIsFrozen(t *testing.T) {
	play(t, netcode.Match{}, badLink, func(s *rig) {
		s.me.FrameTime = game.TickLength
		s.Run(62 * time.Second)
		s.tap(ebiten.KeyF3)
		s.clickAt(paint.Pt(timelineBox.X+2, trackBox.Centre().Y))
		oldest := s.moment().Tick
		if back := s.me.Frame.Predicted - oldest; back != history.Capacity-1 {
			s.t.Errorf("the timeline reaches %d ticks back", back)
		}
		s.Run(3 * time.Second)
		if s.moment().Tick != oldest {
			s.t.Errorf("the frozen tick slid from %d to %d", oldest, s.moment().Tick)
		}
		s.read("not being kept")
		s.tap(ebiten.KeyF5)
		s.Run(time.Second)
		if s.moment().Tick != s.me.Frame.Predicted {
			s.t.Errorf("live is tick %d of %d", s.moment().Tick, s.me.Frame.Predicted)
		}
	})
}

func TestHoldingScrubsDraggingSeeksAndSlowMotionPlays(t *testing.T) {
	play(t, netcode.Match{}, badLink, func(s *rig) {
		s.Run(10 * time.Second)
		newest, final := s.me.Frame.Predicted, s.me.Frame.Confirmed
		wait := func(in Input, d time.Duration) {
			for range d / frameTime {
				s.Update(&in, frameTime)
			}
		}
		want := func(what string, back game.Tick) {
			t.Helper()
			if got := newest - s.moment().Tick; got != back || !s.Frozen() {
				s.t.Errorf("%s: %d ticks back, want %d", what, got, back)
			}
		}
		s.tap(ebiten.KeyF5, ebiten.KeyComma)
		if s.Frozen() {
			s.t.Error("a hidden overlay took keys")
		}
		s.tap(ebiten.KeyF3)
		wait(Input{Held: []ebiten.Key{ebiten.KeyComma}}, scrubAfter+2*time.Second)
		want("held for 2 s", newest-final+60)
		s.tap(ebiten.KeySlash)
		wait(Input{}, 1900*time.Millisecond)
		want("slow motion for 1.9 s", newest-final+52)
		s.Update(&Input{Pointer: paint.Pt(trackBox.Right()-10.5, trackBox.Centre().Y), Click: true, Holding: true}, frameTime)
		s.Update(&Input{Pointer: paint.Pt(trackBox.Right()-100.5, 20), Holding: true}, frameTime)
		want("dragged", 100)
		s.tap(ebiten.KeyF3)
		if s.Frozen() {
			s.t.Error("hiding the overlay left the picture frozen")
		}
	})
}

func TestRewindResumesFromTheTickOnShow(t *testing.T) {
	play(t, netcode.Match{Bots: 2}, transport.Conditions{}, func(s *rig) {
		s.match.Rewind = (&netcode.Offline{Host: s.Host}).Rewind
		s.Run(8 * time.Second)
		s.tap(ebiten.KeyF3)
		s.goTo(120)
		hash := s.hashes[120]
		s.tap(ebiten.KeyF6)
		if s.Frozen() {
			s.t.Error("it is still frozen")
		}
		s.Run(time.Second)
		if now := s.moment().Tick; now < 135 || now > 145 || s.hashes[120] != hash || s.me.Client.Status().Repairs > 0 {
			s.t.Errorf("a second later it is tick %d", now)
		}
		if s.past.Len() < 100 {
			s.t.Errorf("only %d ticks can be gone back to", s.past.Len())
		}
	})
}

func TestEachJumpLandsOnAMispredictionAndShowsIt(t *testing.T) {
	play(t, netcode.Match{}, badLink, func(s *rig) {
		for seed := 3; seed < 8; seed++ {
			s.join("Other", badLink).Controls = restless(seed)
		}
		s.brawl()
		s.tap(ebiten.KeyF3)
		for range 30 {
			from := s.moment().Tick
			s.tap(ebiten.KeyBracketLeft)
			if s.moment().Tick >= from || s.focus().Owner != s.past.At(s.moment().Tick+1).MostCorrected() {
				s.t.Errorf("from tick %d to %d, where the rider on show is not the one that moved most", from, s.moment().Tick)
			}
		}
	})
}

// A turn that is learned also mends the guesses for the ticks after it.
func TestARevisedGuessIsNotBlamed(t *testing.T) {
	play(t, netcode.Match{}, badLink, func(s *rig) {
		s.brawl()
		const rival = 1
		revised := 0
		for i := range s.past.Len() - 10 {
			then := s.past.Nth(i)
			if then.Tick < 100 || then.Believed.State != then.Latest.State {
				continue
			}
			for tick := then.ConfirmedThen + 1; tick < then.Tick; tick++ {
				if r := s.past.At(tick); r.Guess[rival].Steer != r.Commands[rival].Steer && r.Latest.Dragons[rival].Status == game.StatusAlive {
					revised++
					if s.past.Cell(then, rival, tick).Doomed {
						s.t.Errorf("tick %d was exact, yet its guess for %d is marked wrong", then.Tick, tick)
					}
				}
			}
		}
		if revised == 0 {
			s.t.Error("no guess was revised")
		}
	})
}

func TestControlsReachTheLinkAndTheSmoothing(t *testing.T) {
	play(t, netcode.Match{}, transport.Conditions{}, func(s *rig) {
		next, up, down := ebiten.KeyDigit9, ebiten.KeyEqual, ebiten.KeyMinus
		s.tap(ebiten.KeyF3)
		s.tap(slices.Repeat([]ebiten.Key{up}, 8)...)
		s.tap(next, up, next, down, up, next, up, next, up, next, up, next, up, next, down, next, up, next, up)
		if got := s.me.Link.Conditions(); got != (transport.Conditions{RTT: 200 * time.Millisecond, Jitter: 5 * time.Millisecond, Loss: 0.02,
			Rate: 1000, Stall: 50 * time.Millisecond, Blackout: 50 * time.Millisecond, Swell: 50 * time.Millisecond, Irregular: true}) {
			s.t.Errorf("link: %+v", got)
		}
		s.me.Link.Set(transport.Conditions{RTT: 200 * time.Millisecond})
		was, is := smooth.DefaultTuning(), s.match.Smoother.Tuning
		if is.Decay >= was.Decay || is.SnapDistance != was.SnapDistance+10 || is.Mode != smooth.Curve {
			s.t.Errorf("smoothing: %+v", is)
		}
		s.Run(6 * time.Second)
		values := s.graphs.Nth(s.graphs.Len() - 1).Values
		if rtt := values[history.GraphRTT]; rtt < 190 || rtt > 240 || values[history.GraphBytesIn] <= 0 || values[history.GraphLead] < 2 {
			s.t.Errorf("graphs: %v", values)
		}
		s.clickAt(slider(knobRow(s.layout().boxes[panelControls], 0)).Centre())
		if rtt := s.me.Link.Conditions().RTT; rtt != 250*time.Millisecond {
			s.t.Errorf("a click on the middle of the slider gives %v", rtt)
		}
		s.tap(ebiten.KeyDigit0)
		if s.me.Link.Conditions().RTT != 0 {
			s.t.Error("the control was not reset")
		}
	})
}
