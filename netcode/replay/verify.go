package replay

import (
	"fmt"

	"wyrmlance/game"
)

// Verdict is what Verify went through.
type Verdict struct {
	Ticks int
	// Gaps counts the places where the recording skips ticks. The state after a
	// gap is taken on trust, like the first.
	Gaps int
}

// MismatchError says that the rules do not lead to a recorded state.
type MismatchError struct {
	Tick        game.Tick
	Differences []game.Difference // recorded against simulated
}

func (e *MismatchError) Error() string {
	return fmt.Sprintf("the simulation differs from the replay at tick %d, in %d fields, first in %s",
		e.Tick, len(e.Differences), e.Differences[0].Name)
}

// Verify steps each recorded input and compares the result with the recorded
// state. A torn end is no error. An error is a *DamageError, a *MismatchError,
// ErrOtherRules or ErrSavedState.
func (f *File) Verify() (Verdict, error) {
	var verdict Verdict
	if f.arena == nil {
		return verdict, ErrSavedState
	}
	otherRules := f.header.checkRules()
	recorded, simulated, input := new(game.World), new(game.World), new(game.Input)
	first, last := f.Span()
	for tick := first; tick <= last; tick = recorded.Tick + 1 {
		if err := f.Read(tick, recorded, input); err != nil {
			return verdict, err
		}
		if recorded.Tick != tick {
			verdict.Gaps++
		} else if tick != first && otherRules == nil {
			if simulated.Step(input); simulated.State != recorded.State {
				return verdict, &MismatchError{tick, game.Diff(&recorded.State, &simulated.State)}
			}
		}
		*simulated = *recorded
		verdict.Ticks++
	}
	if f.damage != nil {
		return verdict, f.damage
	}
	return verdict, otherRules
}
