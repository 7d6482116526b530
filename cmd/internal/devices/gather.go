package devices

import (
	"slices"

	"wyrmlance/cmd/internal/settings"
)

// Gather is Admit for a menu, where a gamepad's flap also chooses. The flap of a
// gamepad with no seat adds a player, unless it is the first player's own.
func (d *Devices) Gather() {
	if d.Keys.Pressed(ShareKey) {
		d.ShareKeyboard()
	}
	for _, pad := range d.pads {
		newcomer := seat{layout: Gamepad, pad: pad}
		if d.playerWith(pad) >= 0 || d.taps(newcomer, settings.Flap) == 0 {
			continue
		}
		if holder := d.inHand; holder.taken && holder.pad != pad && !d.seated(holder) {
			d.take(holder, false)
		}
		if !slices.Contains(d.seats, seat{}) {
			d.take(newcomer, true)
		}
	}
}

// lastUsed returns a seat for the device that was used last, if there is one.
func (d *Devices) lastUsed() seat {
	if d.lastPad != nil {
		return seat{taken: true, layout: Gamepad, pad: d.lastPad}
	}
	return seat{taken: d.used, layout: Keyboard}
}

func (d *Devices) seated(s seat) bool {
	return slices.Contains(d.seats, s) || s.layout == Keyboard && d.KeyboardShared()
}
