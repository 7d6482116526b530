//go:build nowindup

package game

// A build without wind-ups, for measuring what they are worth. It cannot play
// with an ordinary build.
const (
	FlapWindUp  = 0
	ShotWindUp  = 0
	LungeWindUp = 0
)
