package mix

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"wyrmlance/game"
)

var drone = slices.Repeat([]float32{0.01}, Rate)

func voice(kind game.EventKind, actor game.DragonID, gain float32, own bool) Voice {
	return Voice{Place: Place{Gain: gain}, Clip: drone, Speed: 1, Key: game.Key{Kind: kind, Actor: actor}, Own: own}
}

func (m *Mixer) actors() (actors []game.DragonID) {
	for i := range m.slots {
		if m.slots[i].playing() {
			actors = append(actors, m.slots[i].Key.Actor)
		}
	}
	slices.Sort(actors)
	return actors
}

func TestCrowdGivesWayToThePlayer(t *testing.T) {
	m := New()
	m.Start(voice(game.EventFlap, 1, 0.01, true))
	for n := range 200 {
		m.Start(voice(game.EventKind(n%30), game.DragonID(100+n), float32(n)/200, false))
		if n%50 == 0 {
			m.mixBlock()
		}
	}
	m.Start(voice(game.EventFlap, 2, 0.01, true))
	if got := m.actors(); len(got) > maxVoices || got[0] != 1 || got[1] != 2 {
		t.Errorf("playing %v", got)
	}
}

func TestOnlyTheLoudestOfAKindAreHeard(t *testing.T) {
	m := New()
	for _, loudness := range []int{3, 9, 1, 7, 8, 2, 6, 4} {
		m.Start(voice(game.EventFlap, game.DragonID(loudness), float32(loudness)/10, false))
	}
	if got := m.actors(); !slices.Equal(got, []game.DragonID{6, 7, 8, 9}) {
		t.Errorf("playing %v", got)
	}
}

func TestStoppedVoiceFadesWithoutAClick(t *testing.T) {
	m := New()
	m.Start(voice(game.EventFlap, 1, 1, true))
	m.mixBlock()
	m.Stop(func(*Voice) bool { return true })
	previous := drone[0]
	for range 12 {
		m.mixBlock()
		for _, sample := range m.out[0] {
			if math.Abs(float64(sample-previous)) > float64(drone[0])/100 {
				t.Fatalf("jumped from %g to %g", previous, sample)
			}
			previous = sample
		}
	}
	if previous != 0 {
		t.Errorf("still at %g after 16 ms", previous)
	}
}

func TestLimiterHoldsAnySignalUnderItsCeiling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := newLimiter(masterCeiling)
		for _, spike := range rapid.SliceOfN(rapid.Float32Range(-100, 100), 2, 40).Draw(t, "spikes") {
			var signal stereo
			signal[rapid.IntRange(0, 1).Draw(t, "channel")][rapid.IntRange(0, block-1).Draw(t, "at")] = spike
			l.run(&signal)
			for _, sample := range slices.Concat(signal[0][:], signal[1][:]) {
				if math.Abs(float64(sample)) > masterCeiling+1e-4 {
					t.Fatalf("let %g through", sample)
				}
			}
		}
	})
}

func TestLimiterLetsGoAfterAPeak(t *testing.T) {
	l := newLimiter(masterCeiling)
	signal := stereo{{50}}
	for range Rate / block {
		l.run(&signal)
		previous := signal[0][0]
		signal = stereo{{0.5}}
		if previous > 0.499 && previous <= 0.5 {
			return
		}
	}
	t.Error("a quiet signal is still held down after a second")
}
