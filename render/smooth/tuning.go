package smooth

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
	//
	// Deprecated: it serves the project's own overlay and measurements.
	NoCatchUp bool
}

// DefaultTuning is what the game ships with.
func DefaultTuning() Tuning { return Tuning{Mode: Lerp, Decay: 0.75, SnapDistance: 160} }
