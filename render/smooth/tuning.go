// Package smooth turns the ticks of a match into a View for each frame. It
// hides the 20 Hz steps and the corrections that rollbacks bring.
//
// It only reads the simulation, and imports no graphics library, so tests and
// windowless players measure the very positions that a window draws.
package smooth

import (
	"fmt"
	"strings"
)

// Mode is a way to draw between ticks.
type Mode uint8

// The modes.
const (
	Lerp  Mode = iota // a straight line between the last two ticks
	Curve             // a curve through the last two ticks that follows their velocities
	Ahead             // toward the next tick, simulated with the live input
	Raw               // the newest tick as it is
	// Modes is how many modes there are.
	Modes
)

var modeNames = [Modes]string{"lerp", "curve", "ahead", "raw"}

func (m Mode) String() string { return modeNames[m%Modes] }

// ParseMode reads the name of a mode, in any letter case.
func ParseMode(text string) (Mode, error) {
	for mode, name := range modeNames {
		if strings.EqualFold(strings.TrimSpace(text), name) {
			return Mode(mode), nil
		}
	}
	return Lerp, fmt.Errorf("unknown smoothing %q: use lerp, curve, ahead or raw", text)
}

// MarshalText returns the mode's name.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText lets flags and settings files name a mode.
func (m *Mode) UnmarshalText(text []byte) (err error) {
	*m, err = ParseMode(string(text))
	return err
}

// Offset is the moment that the mode shows, less the newest tick and alpha.
func (m Mode) Offset(alpha float64) float64 {
	switch m {
	case Ahead:
		return 0
	case Raw:
		return -alpha
	default:
		return -1
	}
}

// Tuning holds what may be changed between any two frames.
type Tuning struct {
	Mode Mode
	// Decay is the share of a position error that is left after a tick. With 0,
	// a correction is made within one tick.
	Decay float64
	// SnapDistance is the error, in units, past which an object is put in place.
	SnapDistance float64
	// NoCatchUp shows each action at its simulated phase, so that one learned
	// late loses its start.
	NoCatchUp bool
}

// DefaultTuning is what the game ships with.
func DefaultTuning() Tuning { return Tuning{Mode: Lerp, Decay: 0.75, SnapDistance: 160} }
