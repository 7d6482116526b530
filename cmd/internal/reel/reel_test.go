package reel

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"wyrmlance/game"
)

func TestRecentHoldsTheNewestUnbrokenRunOfOneRound(t *testing.T) {
	recent, cut := new(Recent), Reel(nil)
	rapid.Check(t, func(t *rapid.T) {
		*recent = Recent{}
		var world game.World
		var want, got []game.Tick
		for range rapid.IntRange(1, 3).Draw(t, "runs") {
			// A resync skips ticks, and a rewind goes back.
			if jump := game.Tick(rapid.IntRange(-2, 2).Draw(t, "jump") * 100); jump == 0 || world.Tick+jump < 0 {
				world.Round.Number++
			} else {
				world.Tick += jump
			}
			want = nil
			for range rapid.IntRange(1, 2*Ticks).Draw(t, "ticks") {
				world.Tick++
				recent.Add(&world)
				want = append(want, world.Tick)
			}
		}
		cut = recent.Cut(cut)
		for world := range Worlds(cut) {
			got = append(got, world.Tick)
		}
		if want = want[max(len(want)-Ticks, 0):]; !slices.Equal(got, want) {
			t.Fatalf("it holds %v, want %v", got, want)
		}
	})
}
