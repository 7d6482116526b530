package devices

import "math"

// Buttons is a set of gamepad buttons, named by where they are.
type Buttons uint16

// The buttons, in the order of the standard layout.
const (
	South Buttons = 1 << iota
	East
	West
	North
	LeftBumper
	RightBumper
	LeftTrigger
	RightTrigger
	Select
	Start
	LeftStick
	RightStick
	PadUp
	PadDown
	PadLeft
	PadRight
)

// buttonNames are the names in the settings file.
var buttonNames = [...]string{
	"south", "east", "west", "north", "lb", "rb", "lt", "rt", "select", "start", "ls", "rs", "up", "down", "left", "right",
}

const (
	deadZone = 0.22 // worn sticks rest up to about 0.2 from the centre
	fullTilt = 0.85 // and many never reach 1, above all on a diagonal
	// A tilt counts as a press past tiltOn, and until it is back under tiltOff.
	tiltOn, tiltOff = 0.65, 0.45
)

// gamepad is one connected device, with its noise taken out.
type gamepad struct {
	PadState
	held, pressed Buttons
	tilt, newTilt Buttons // the stick, read as a direction pad
	steer, pitch  float64 // the stick, across and down

	stuck   Buttons // down ever since it was plugged in, or the window got the focus
	centred bool    // the stick has been seen at rest, so it is no stuck axis
	trusted bool    // its layout is known, or someone has pressed one of its buttons
}

func newGamepad(state PadState) *gamepad {
	return &gamepad{PadState: state, stuck: state.Buttons, trusted: state.Standard}
}

// update takes one frame. A gamepad reaches every window at once, so without the
// focus it counts as stuck: what is pressed then does nothing until it is let go.
func (g *gamepad) update(state PadState, focused bool) {
	g.PadState = state
	if !focused {
		g.stuck, g.centred = state.Buttons, false
	}
	g.stuck &= state.Buttons
	held := state.Buttons &^ g.stuck
	g.held, g.pressed = held, held&^g.held

	g.trusted = g.trusted || held != 0
	g.centred = g.centred || focused && math.Hypot(state.X, state.Y) < tiltOff
	x, y := state.X, state.Y
	if !g.trusted || !g.centred || math.IsNaN(x+y) {
		x, y = 0, 0
	}
	g.steer, g.pitch = live(x), live(y)
	tilt := g.tilted(PadLeft, -x) | g.tilted(PadRight, x) | g.tilted(PadUp, -y) | g.tilted(PadDown, y)
	g.tilt, g.newTilt = tilt, tilt&^g.tilt
}

// live stretches the part of an axis that every stick has to -1..1.
func live(tilt float64) float64 {
	return math.Copysign(min(max(math.Abs(tilt)-deadZone, 0)/(fullTilt-deadZone), 1), tilt)
}

func (g *gamepad) tilted(direction Buttons, by float64) Buttons {
	if by > tiltOn || by > tiltOff && g.tilt&direction != 0 {
		return direction
	}
	return 0
}
