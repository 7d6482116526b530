package replay

import (
	"cmp"
	"errors"

	"wyrmlance/game"
)

// Comparison is what Compare found.
type Comparison struct {
	Ticks       int       // how many were compared
	Tick        game.Tick // the last of them
	Differences []game.Difference
}

// Compare finds the first tick that two files share and disagree on. Two files
// of one state each are compared whatever their ticks.
func Compare(a, b *File) (Comparison, error) {
	var result Comparison
	firstA, lastA := a.Span()
	firstB, lastB := b.Span()
	single := firstA == lastA && firstB == lastB
	inA, inB, input := new(game.World), new(game.World), new(game.Input)
	for tick := max(firstA, firstB); single || tick <= min(lastA, lastB); {
		if err := cmp.Or(a.Read(tick, inA, input), b.Read(tick, inB, input)); err != nil {
			return result, err
		}
		if tick = max(inA.Tick, inB.Tick); inA.Tick != inB.Tick && !single {
			continue // one of them has a gap here
		}
		result.Ticks, result.Tick = result.Ticks+1, inA.Tick
		if single || inA.State != inB.State {
			result.Differences = game.Diff(&inA.State, &inB.State)
			return result, nil
		}
		tick++
	}
	if err := cmp.Or(a.damage, b.damage); err != nil || result.Ticks > 0 {
		return result, err
	}
	return result, errors.New("the two files have no tick in common")
}
