package devices

import (
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/geom"
)

// The menus' keys and buttons can be added to but not taken away, so whatever a
// player does to the bindings, they can still reach the reset.
var (
	menuKeys = map[ebiten.Key]widget.Intent{
		ebiten.KeyArrowUp: widget.Up, ebiten.KeyArrowDown: widget.Down,
		ebiten.KeyArrowLeft: widget.Left, ebiten.KeyArrowRight: widget.Right,
		ebiten.KeyTab: widget.Down, ebiten.KeyEnter: widget.Confirm, ebiten.KeyNumpadEnter: widget.Confirm,
		ebiten.KeyEscape: widget.Back | widget.Pause, ebiten.KeyBackspace: widget.Erase,
		ebiten.KeyDelete: widget.EraseAhead, ebiten.KeyHome: widget.Home, ebiten.KeyEnd: widget.End,
		ebiten.KeyF8: widget.Keep, ebiten.KeyF9: widget.NoticeAction,
	}
	letterKeys = map[ebiten.Key]widget.Intent{
		ebiten.KeyW: widget.Up, ebiten.KeyS: widget.Down, ebiten.KeyA: widget.Left, ebiten.KeyD: widget.Right,
		ebiten.KeySpace: widget.Confirm, ebiten.KeyE: widget.Alternative,
		ebiten.KeyH: widget.Highlights, ebiten.KeyM: widget.Mark, ebiten.KeyP: widget.Previous, ebiten.KeyN: widget.Next,
	}
	shiftKeys    = map[ebiten.Key]widget.Intent{ebiten.KeyTab: widget.Up, ebiten.KeyInsert: widget.Paste}
	shortcutKeys = map[rune]widget.Intent{'v': widget.Paste, 'c': widget.Copy, 'u': widget.EraseAll}
	// For layouts without Latin letters.
	shortcutPlaces = map[ebiten.Key]widget.Intent{
		ebiten.KeyV: widget.Paste, ebiten.KeyC: widget.Copy, ebiten.KeyBackspace: widget.EraseAll,
	}
	menuKeyLabels = map[widget.Intent]string{
		widget.Confirm: "Enter", widget.Back: "Esc", widget.Pause: "Esc",
		widget.Copy: "Ctrl+C", widget.Paste: "Ctrl+V", widget.Erase: "Backspace", widget.Ready: "Enter",
		widget.Keep: "F8", widget.EraseAhead: "Del", widget.NoticeAction: "F9",
	}
	menuButtons = [...]struct {
		button Buttons
		intent widget.Intent
	}{
		{PadUp, widget.Up}, {PadDown, widget.Down}, {PadLeft, widget.Left}, {PadRight, widget.Right},
		{South, widget.Confirm}, {East, widget.Back}, {West, widget.Erase | widget.Alternative},
		{North, widget.Copy | widget.Paste | widget.Ready | widget.Mark}, {Start, widget.Pause}, {LeftBumper, widget.Keep},
		{RightBumper, widget.Clip}, {Select, widget.Highlights}, {LeftTrigger, widget.Previous}, {RightTrigger, widget.Next},
		{LeftStick, widget.NoticeAction},
	}
)

const (
	// These are no use in a menu, so their buttons may be bound to open one.
	outsideMenus = widget.Clip | widget.Highlights | widget.Previous | widget.Next | widget.NoticeAction

	repeating   = widget.Up | widget.Down | widget.Left | widget.Right | widget.Erase | widget.EraseAhead
	repeatAfter = 400 * time.Millisecond
	repeatEvery = 80 * time.Millisecond
)

// Menu returns this frame's input to the menus. Its Pointer is in pixels.
func (d *Devices) Menu() widget.Input { return d.menu }

func (d *Devices) updateMenu(now time.Time) {
	pointer := geom.Pt(d.raw.CursorX, d.raw.CursorY)
	d.menu = widget.Input{
		Typed: d.raw.Typed, Gamepad: d.lastPad != nil,
		Pointer: pointer, Moved: d.pointed && pointer != d.menu.Pointer,
		Click: d.raw.Click, Holding: d.raw.Holding,
	}
	d.pointed = true
	// A touchpad scrolls by fractions of a row.
	rows, rest := math.Modf(d.wheel - d.raw.Wheel)
	d.menu.Scroll, d.wheel = int(rows), rest

	pressed, lettered := d.keyIntents(d.raw.Pressed)
	held, heldLettered := d.keyIntents(d.raw.Held)
	for _, pad := range d.pads {
		// The notice shows in flight too, where a button that flies must not work it.
		pressed |= buttonIntents((pad.pressed | pad.newTilt) &^ (LeftStick & d.tables[Gamepad].buttons()))
		if bound := pad.pressed & d.tables[Gamepad][settings.Menu].buttons; bound != 0 && buttonIntents(bound)&^outsideMenus == 0 {
			pressed |= widget.Pause
		}
		held |= buttonIntents(pad.held | pad.tilt)
	}
	if d.raw.RightClick {
		pressed |= widget.Back | widget.Pause
	}
	again := d.repeat.due(now, pressed|lettered, held|heldLettered)
	d.menu.Intents, d.menu.Lettered = pressed|again&held, lettered|again&heldLettered
}

func (d *Devices) keyIntents(keys []ebiten.Key) (intents, lettered widget.Intent) {
	shift, shortcut := d.Keys.modifiers()
	for _, key := range keys {
		switch {
		case shortcut && d.Keys.letterOf(key) >= 'a' && d.Keys.letterOf(key) <= 'z':
			intents |= shortcutKeys[d.Keys.letterOf(key)]
		case shortcut:
			intents |= shortcutPlaces[key]
		case d.Keys.held(ebiten.KeyAltLeft): // see Keys.forDesktop; Command makes the shortcuts above
		case shift && shiftKeys[key] != 0:
			intents |= shiftKeys[key]
		case menuKeys[key] == widget.Confirm:
			intents |= widget.Confirm | widget.Ready
		case menuKeys[key] == 0 && d.opensMenu(key):
			if key == ebiten.KeySpace || d.Keys.name(key) != "" {
				lettered |= widget.Back | widget.Pause
			} else {
				intents |= widget.Back | widget.Pause
			}
		default:
			intents, lettered = intents|menuKeys[key], lettered|letterKeys[key]
		}
	}
	return intents, lettered
}

// opensMenu reports whether the player has bound a key to do as Escape does.
func (d *Devices) opensMenu(key ebiten.Key) bool {
	return d.onAnyDevice(func(s seat) bool { return slices.Contains(d.tables[s.layout][settings.Menu].keys, key) })
}

// WorksTheMenus reports whether a key or button has a fixed use there, and so cannot open and close them too.
func WorksTheMenus(layout Layout, name string) bool {
	if layout == Gamepad {
		return buttonIntents(buttonNamed(name))&^outsideMenus != 0
	}
	return slices.ContainsFunc(keysNamed(name), func(key ebiten.Key) bool { return menuKeys[key] != 0 })
}

func buttonIntents(buttons Buttons) (intents widget.Intent) {
	for _, entry := range menuButtons {
		if buttons&entry.button != 0 {
			intents |= entry.intent
		}
	}
	return intents
}

// repeater repeats the newest press for as long as it is held.
type repeater struct {
	intents widget.Intent
	next    time.Time
}

func (r *repeater) due(now time.Time, pressed, held widget.Intent) widget.Intent {
	if pressed != 0 {
		r.intents, r.next = pressed&repeating, now.Add(repeatAfter)
	}
	r.intents &= held
	if r.intents == 0 || now.Before(r.next) {
		return 0
	}
	r.next = now.Add(repeatEvery)
	return r.intents
}
