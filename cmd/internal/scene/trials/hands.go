package trials

import (
	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/input"
)

// hands gives the one seat to the first device that flies, after each start and each page.
type hands struct{ rested, seated bool }

// read ignores what is still held from before, such as the button that chose the trial,
// or it would start the clock.
func (h *hands) read(d *devices.Devices, flying bool) (reading input.Reading) {
	if !flying {
		*h = hands{}
		return reading
	}
	if !h.seated {
		d.ResetPlayers()
		d.Admit()
	}
	reading = d.Reading(0)
	idle := reading == input.Reading{}
	if h.rested = h.rested || idle || reading.FlapTaps+reading.FireTaps+reading.ItemTaps+reading.LungeTaps > 0; !h.rested {
		return input.Reading{}
	}
	h.seated = h.seated || !idle
	return reading
}
