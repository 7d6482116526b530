package sounds

import (
	"math"
	"slices"
	"testing"
)

func peak(samples []float32) float32 { return max(slices.Max(samples), -slices.Min(samples)) }

func TestEverySoundIsShortAudibleAndFreeOfClicks(t *testing.T) {
	for sound := None + 1; sound < Sounds; sound++ {
		samples := Render(sound, 0)
		if len(samples) < Rate/50 || len(samples) > 5*Rate/2 {
			t.Fatalf("sound %d has %d samples", sound, len(samples))
		}
		if top := peak(samples); !(top > 0.08 && top < 0.86) {
			t.Errorf("sound %d peaks at %.2f", sound, top)
		}
		if ends := peak([]float32{samples[0], samples[len(samples)-1]}); sound != Roar && ends > 0.01 {
			t.Errorf("sound %d starts or ends with a jump of %.3f", sound, ends)
		}
	}
}

func TestAPressIsHeardInItsFirstMilliseconds(t *testing.T) {
	for _, sound := range []Sound{Flap, Aim, JetCharge, WarpCharge, RailCharge, Fuse, ShieldCharge, Reload, Lunge, PikeCharge, Inhale, SpursCharge, Haunt, Heave} {
		samples := Render(sound, 0)
		if start := peak(samples[:Rate/100]); start < peak(samples)/10 {
			t.Errorf("sound %d reaches only %.3f in 10 ms", sound, start)
		}
	}
}

func TestRoarLoopsWithoutADipOrAJump(t *testing.T) {
	roar := Render(Roar, 0)
	seam := slices.Concat(roar[len(roar)-Rate/200:], roar[:Rate/200])
	if jump := math.Abs(float64(roar[0] - roar[len(roar)-1])); jump > 0.08 || peak(seam) < peak(roar)/3 {
		t.Errorf("the seam jumps by %.3f and peaks at %.3f", jump, peak(seam))
	}
}

func TestTakesDiffer(t *testing.T) {
	if slices.Equal(Render(Flap, 0), Render(Flap, 1)) {
		t.Error("two takes are the same")
	}
}

func BenchmarkRenderAll(b *testing.B) {
	for b.Loop() {
		for sound := range Sounds {
			Render(sound, 0)
		}
	}
}
