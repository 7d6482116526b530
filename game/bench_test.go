package game

import (
	"fmt"
	"testing"
)

func BenchmarkStep(b *testing.B) {
	for _, riders := range []int{2, 16, 64} {
		b.Run(fmt.Sprint(riders), func(b *testing.B) {
			s, inputs := brawling(b, ModeMelee, riders, 1000)
			var w World
			b.ReportAllocs()
			for i := 0; b.Loop(); i = (i + 1) % len(inputs) {
				if i == 0 {
					w = s.World
				}
				w.Step(&inputs[i])
			}
		})
	}
}

// BenchmarkRollback restores a world of 64 riders and redoes ten ticks, saving
// each as a client does. It moves through a long fight, so that the processor
// cannot learn the branches of one stretch.
func BenchmarkRollback(b *testing.B) {
	const depth = 10
	s, inputs := brawling(b, ModeMelee, MaxRiders, 100*depth)
	var history [depth + 1]World
	b.ReportAllocs()
	for first := 0; b.Loop(); first = (first + depth) % len(inputs) {
		if history[0] = history[depth]; first == 0 {
			history[0] = s.World
		}
		for i := range depth {
			history[i+1] = history[i]
			history[i+1].Step(&inputs[first+i])
		}
	}
}

func BenchmarkHash(b *testing.B) {
	s, _ := brawling(b, ModeMelee, MaxRiders, 0)
	b.ReportAllocs()
	for b.Loop() {
		s.Hash()
	}
}

func TestRollbackAndHashAllocateNothing(t *testing.T) {
	for mode := range Mode(len(modeNames)) {
		s, inputs := brawling(t, mode, MaxRiders, 200)
		inputs[100].Changes = []Change{{Kind: ChangeLeave}, {Kind: ChangeJoin, ID: 99}, {Kind: ChangeRound, Mode: mode, Length: 9, Rules: Rules{Variants: EveryVariant}}}
		want(t, "allocations in "+mode.String(), testing.AllocsPerRun(2, func() {
			w := s.World
			for i := range inputs {
				w.Step(&inputs[i])
				w.Hash()
			}
		}), 0)
	}
}
