//go:build !nowindup

package game

// The ticks between a press and its effect. They give the press time to reach
// everyone else before it changes anything.
const (
	FlapWindUp = 1
	ShotWindUp = 4
	// A press reaches a rival by way of the host, which takes four ticks when both
	// have a round trip of 200 ms. So no parry undoes a kill that they have seen.
	LungeWindUp = 4
)
