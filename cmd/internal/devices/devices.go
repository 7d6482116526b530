package devices

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/widget"
)

// Devices follows the hardware from frame to frame. Update allocates only when
// a gamepad comes or goes.
type Devices struct {
	Keys      Keys
	Overlay   Overlay
	Shortcuts Shortcuts

	hardware   Hardware
	raw        Snapshot
	wasFocused bool
	used       bool // anything has been pressed since the launch

	pads    []*gamepad
	lastPad *gamepad // nil while the keyboard or the mouse was used last

	inHand seat // the device that was used last, before this frame
	tables [Layouts]table
	seats  []seat
	news   []News

	menu    widget.Input
	repeat  repeater
	wheel   float64 // what is left of a row
	pointed bool    // the cursor has been read once
}

// News is something that happened to a device.
type News struct {
	What   Happening
	Name   string // of the gamepad
	Player int    // whose it was, or -1
}

// Happening is a kind of News.
type Happening uint8

// The happenings.
const (
	PluggedIn Happening = iota
	Unplugged
)

// New returns devices with one player and nothing bound.
func New(hardware Hardware) *Devices {
	d := &Devices{hardware: hardware}
	d.Keys = Keys{hardware: hardware, raw: &d.raw, names: map[ebiten.Key]string{}}
	d.Overlay.devices, d.Shortcuts.devices = d, d
	d.ResetPlayers()
	return d
}

// Update reads one frame.
func (d *Devices) Update(now time.Time) {
	d.Keys.endFrame(now)
	d.wasFocused, d.inHand = d.raw.Focused, d.lastUsed()
	d.raw = Snapshot{Held: d.raw.Held[:0], Pressed: d.raw.Pressed[:0], Typed: d.raw.Typed[:0], Pads: d.raw.Pads[:0]}
	d.hardware.Read(&d.raw)
	d.news = d.news[:0]
	d.updatePads()
	if len(d.raw.Pressed) > 0 || d.raw.Click {
		d.lastPad, d.used = nil, true
	}
	d.used = d.used || d.lastPad != nil
	d.updateMenu(now)
}

// News returns what happened on this frame.
func (d *Devices) News() []News { return d.news }

// Dropped returns the paths of the files that were dropped on the window on this frame.
func (d *Devices) Dropped() []string { return d.raw.Dropped }

// LostFocus reports whether the player turned to another window on this frame.
// A window that nobody has touched, as under a script, has no player to lose.
func (d *Devices) LostFocus() bool { return d.used && d.wasFocused && !d.raw.Focused }

func (d *Devices) updatePads() {
	// IDs are reused, so a device is the same only if its make is too.
	same := func(pad *gamepad, state PadState) bool { return pad.ID == state.ID && pad.GUID == state.GUID }
	d.pads = slices.DeleteFunc(d.pads, func(pad *gamepad) bool {
		gone := !slices.ContainsFunc(d.raw.Pads, func(state PadState) bool { return same(pad, state) })
		if gone {
			d.unplug(pad)
		}
		return gone
	})
	for _, state := range d.raw.Pads {
		at := slices.IndexFunc(d.pads, func(pad *gamepad) bool { return same(pad, state) })
		if at < 0 {
			at, d.pads = len(d.pads), append(d.pads, newGamepad(state))
			if state.Standard {
				d.news = append(d.news, News{PluggedIn, state.Name, -1})
			}
		}
		pad := d.pads[at]
		pad.update(state, d.raw.Focused)
		if pad.pressed|pad.newTilt != 0 {
			d.lastPad = pad
		}
	}
}

func (d *Devices) unplug(pad *gamepad) {
	player := d.playerWith(pad)
	if player >= 0 {
		d.seats[player] = seat{}
	}
	if pad.trusted {
		d.news = append(d.news, News{Unplugged, pad.Name, player})
	}
	if d.lastPad == pad {
		d.lastPad = nil
	}
}
