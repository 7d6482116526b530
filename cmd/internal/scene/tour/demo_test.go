package tour

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// play runs a step until it freezes, and returns how long that took.
func play(t *testing.T, d *demo, s step, frameTime time.Duration) (took time.Duration) {
	for d.begin(s); !d.frozen() && took < 4*watchFor; took += frameTime {
		time.Sleep(frameTime)
		if d.advance(frameTime) && len(d.shown.View.Dragons) != 2 && d.ran > time.Second {
			t.Fatalf("a rider has fallen in %q", steps[s].name)
		}
	}
	return took
}

func TestEveryStepFindsItsMomentAtAnyFrameRate(t *testing.T) {
	for _, fps := range []time.Duration{15, 60, 144} {
		synctest.Test(t, func(t *testing.T) {
			d := newDemo(time.Now())
			for _, s := range []step{nothing, prediction, rollback, interpolation, errorDecay, windUp, oneSound, prediction} {
				if took := play(t, d, s, time.Second/fps); took > watchFor+10*time.Second {
					t.Errorf("at %d frames a second %q ran for %v", fps, steps[s].name, took)
				}
				time.Sleep(time.Minute) // The player reads.
			}
		})
	}
}

func TestFlapsStutterUntilTheStepThatCuresThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDemo(time.Now())
		if play(t, d, errorDecay, time.Second/60); d.sounds < len(d.flaps)*5/4 {
			t.Errorf("before it, %d flaps were heard only %d times", len(d.flaps), d.sounds)
		}
		if play(t, d, oneSound, time.Second/60); d.sounds != len(d.flaps) || d.sounds == 0 {
			t.Errorf("with it, %d flaps were heard %d times", len(d.flaps), d.sounds)
		}
	})
}

func TestEachCaptionIsTwoSentences(t *testing.T) {
	for s, step := range steps {
		if strings.Count(step.watch, ".") != 2 || s < int(allOn) && strings.Count(step.look, ".") != 2 {
			t.Errorf("%s says %q and %q", step.name, step.watch, step.look)
		}
	}
}
