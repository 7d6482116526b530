//go:build !nowindup

package game

// The ticks between a press and its effect. They give the press time to reach
// everyone else before it changes anything.
const (
	FlapWindUp = 1
	ShotWindUp = 4
)
