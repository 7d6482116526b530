package devices

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/input"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/netcode/frames"
)

// ShareKey brings a second player onto the keyboard. One of that player's own
// keys would not do: a player alone uses them too.
const ShareKey = ebiten.KeyF2

// seat is a local player's device. One that is not taken goes to the first
// device that flies: at the start of a match, and after a gamepad is unplugged.
type seat struct {
	taken  bool
	layout Layout
	pad    *gamepad
}

// Players returns how many play on this machine.
func (d *Devices) Players() int { return len(d.seats) }

// ResetPlayers leaves one player, who may pick up any device.
func (d *Devices) ResetPlayers() { d.seats = append(d.seats[:0], seat{}) }

// DropPlayer removes the player who joined last.
func (d *Devices) DropPlayer() {
	if len(d.seats) <= 2 {
		d.ResetPlayers()
		return
	}
	d.seats = d.seats[:len(d.seats)-1]
	// Whoever is left alone on the keyboard gets all of it.
	if left, right := d.playerOn(KeyboardLeft), d.playerOn(KeyboardRight); (left < 0) != (right < 0) {
		d.seats[max(left, right)].layout = Keyboard
	}
}

// KeyboardShared reports whether two play on the keyboard.
func (d *Devices) KeyboardShared() bool { return d.playerOn(KeyboardRight) >= 0 }

// ShareKeyboard gives the right of the keyboard to a new player, if there is room.
func (d *Devices) ShareKeyboard() {
	if d.KeyboardShared() {
		return
	}
	if d.playerOn(Keyboard) < 0 {
		d.take(seat{layout: Keyboard}, true)
	}
	if d.take(seat{layout: KeyboardRight}, true) {
		d.seats[d.playerOn(Keyboard)].layout = KeyboardLeft
	}
}

// Admit lets devices join on this frame: any use claims a seat that has no
// device, and a flap makes a new one. Call it before Reading, while flying.
func (d *Devices) Admit() {
	if d.Keys.Pressed(ShareKey) {
		d.ShareKeyboard()
	}
	if d.playerOn(Keyboard) < 0 && d.playerOn(KeyboardLeft) < 0 {
		d.offer(seat{layout: Keyboard})
	}
	for _, pad := range d.pads {
		if d.playerWith(pad) < 0 {
			d.offer(seat{layout: Gamepad, pad: pad})
		}
	}
}

func (d *Devices) offer(s seat) {
	if reading := d.read(s); reading != (input.Reading{}) {
		d.take(s, reading.FlapTaps > 0)
	}
}

func (d *Devices) take(s seat, mayAdd bool) bool {
	s.taken = true
	if free := slices.Index(d.seats, seat{}); free >= 0 {
		d.seats[free] = s
		return true
	}
	mayAdd = mayAdd && len(d.seats) < frames.MaxLocalPlayers
	if mayAdd {
		d.seats = append(d.seats, s)
	}
	return mayAdd
}

func (d *Devices) playerOn(layout Layout) int {
	return slices.Index(d.seats, seat{taken: true, layout: layout})
}

func (d *Devices) playerWith(pad *gamepad) int {
	return slices.Index(d.seats, seat{taken: true, layout: Gamepad, pad: pad})
}

// Reading returns a player's controls on this frame.
func (d *Devices) Reading(player int) input.Reading {
	if player >= len(d.seats) || !d.seats[player].taken {
		return input.Reading{}
	}
	return d.read(d.seats[player])
}

func (d *Devices) read(s seat) input.Reading {
	r := input.Reading{
		Flap: d.held(s, settings.Flap), FlapTaps: d.taps(s, settings.Flap),
		Fire: d.held(s, settings.Fire), FireTaps: d.taps(s, settings.Fire),
		Item: d.held(s, settings.Item), ItemTaps: d.taps(s, settings.Item),
		Lunge: d.held(s, settings.Lunge), LungeTaps: d.taps(s, settings.Lunge),
		Dive: d.held(s, settings.Dive),
	}
	if d.held(s, settings.Left) {
		r.Steer--
	}
	if d.held(s, settings.Right) {
		r.Steer++
	}
	if s.pad != nil && r.Steer == 0 {
		r.Steer = s.pad.steer
	}
	// Only a stick pushed more down than sideways dives, so that a turn does not.
	r.Dive = r.Dive || s.pad != nil && s.pad.tilt == PadDown
	return r
}

func (d *Devices) held(s seat, action settings.Action) bool {
	bound := &d.tables[s.layout][action]
	return slices.ContainsFunc(bound.keys, d.Keys.held) || s.pad != nil && s.pad.held&bound.buttons != 0
}

func (d *Devices) taps(s seat, action settings.Action) (taps int) {
	bound := &d.tables[s.layout][action]
	for _, key := range bound.keys {
		taps += d.Keys.count(key)
	}
	if s.pad != nil && s.pad.pressed&bound.buttons != 0 {
		taps++
	}
	return taps
}

// Held reports whether an action is held on any device.
func (d *Devices) Held(action settings.Action) bool {
	return d.onAnyDevice(func(s seat) bool { return d.held(s, action) })
}

// Pressed reports whether an action went down on any device on this frame.
func (d *Devices) Pressed(action settings.Action) bool {
	return d.onAnyDevice(func(s seat) bool { return d.taps(s, action) > 0 })
}

func (d *Devices) onAnyDevice(test func(seat) bool) bool {
	if slices.ContainsFunc(d.pads, func(pad *gamepad) bool { return test(seat{layout: Gamepad, pad: pad}) }) {
		return true
	}
	if d.KeyboardShared() {
		return test(seat{layout: KeyboardLeft}) || test(seat{layout: KeyboardRight})
	}
	return test(seat{layout: Keyboard})
}
