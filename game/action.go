package game

// Action is something that a rider starts with a press: a wind-up, then an
// effect. Count and Age together give an animation phase that counts on from
// one action to the next.
type Action struct {
	Count uint32 // how many have begun, this one included
	Age   uint8  // 1 on the tick that it begins; 0 at rest
	Kept  bool   // a press that came early and waits its turn
}

// advance moves an action of the given length on by a tick, and reports whether
// a new one begins. One press that comes too early is kept for its turn.
func (a *Action) advance(length uint8, pressed, held bool) bool {
	if a.Age != 0 && a.Age < length {
		a.Age++
		a.Kept = a.Kept || pressed
		return false
	}
	if !pressed && !held && !a.Kept {
		a.Age = 0
		return false
	}
	*a = Action{Count: a.Count + 1, Age: 1, Kept: a.Kept && pressed}
	return true
}

func (a *Action) stop() { a.Age, a.Kept = 0, false }
