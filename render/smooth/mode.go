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

// UnmarshalText reads the name of a mode, in any letter case.
func (m *Mode) UnmarshalText(text []byte) error {
	for mode, name := range modeNames {
		if strings.EqualFold(strings.TrimSpace(string(text)), name) {
			*m = Mode(mode)
			return nil
		}
	}
	return fmt.Errorf("unknown smoothing %q: use lerp, curve, ahead or raw", text)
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
