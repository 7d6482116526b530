package devices

import (
	"math/bits"
	"strings"

	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/widget"
)

// Labels returns what is printed on the keys or buttons of an action.
func (d *Devices) Labels(layout Layout, action settings.Action) []string {
	pad := d.lastPad
	if pad == nil && len(d.pads) > 0 && d.pads[0].Standard {
		pad = d.pads[0]
	}
	return d.labels(seat{layout: layout, pad: pad}, action)
}

// PlayerLabel returns what is printed on a player's first key for an action.
func (d *Devices) PlayerLabel(player int, action settings.Action) string {
	s := d.seats[player]
	if !s.taken && d.lastPad != nil {
		s = seat{layout: Gamepad, pad: d.lastPad}
	}
	if labels := d.labels(s, action); len(labels) > 0 {
		return labels[0]
	}
	return "?"
}

func (d *Devices) labels(s seat, action settings.Action) []string {
	var labels []string
	bound := &d.tables[s.layout][action]
	for _, key := range bound.keys {
		labels = append(labels, d.Keys.Label(key))
	}
	for n, label := range s.pad.labels() {
		if bound.buttons&(1<<n) != 0 {
			labels = append(labels, label)
		}
	}
	if action == settings.Menu && s.layout == Gamepad {
		return append(labels, s.pad.labels()[bits.TrailingZeros16(uint16(Start))])
	} else if action == settings.Menu {
		return append(labels, menuKeyLabels[widget.Pause])
	}
	return labels
}

// MenuLabel returns the key or button for an intent, on the device used last.
func (d *Devices) MenuLabel(intent widget.Intent) string {
	if intent == widget.Left|widget.Right {
		return "← →"
	}
	if keys := d.tables[Keyboard][settings.Menu].keys; d.lastPad == nil && intent == widget.Pause && len(keys) > 0 && d.opensMenu(keys[0]) {
		return d.Keys.Label(keys[0])
	}
	if d.lastPad == nil {
		return d.keyLabel(intent)
	}
	for _, entry := range menuButtons {
		if entry.intent&intent != 0 {
			return d.lastPad.labels()[bits.TrailingZeros16(uint16(entry.button))]
		}
	}
	return ""
}

func (d *Devices) keyLabel(intent widget.Intent) string {
	if label, fixed := menuKeyLabels[intent]; fixed {
		return label
	}
	if layout := Keyboard; intent == widget.Clip {
		if d.KeyboardShared() {
			layout = KeyboardLeft
		}
		return append(d.Labels(layout, settings.Clip), "?")[0]
	}
	for key, lettered := range letterKeys {
		if lettered == intent {
			return d.Keys.Label(key)
		}
	}
	return ""
}

// buttonLabels is what one maker prints on the buttons.
type buttonLabels [len(buttonNames)]string

var (
	xboxLabels = buttonLabels{"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Menu", "LS", "RS",
		"↑", "↓", "←", "→"}
	sonyLabels = buttonLabels{"Cross", "Circle", "Square", "Triangle", "L1", "R1", "L2", "R2", "Share", "Options", "L3", "R3",
		"↑", "↓", "←", "→"}
	nintendoLabels = buttonLabels{"B", "A", "Y", "X", "L", "R", "ZL", "ZR", "Minus", "Plus", "LS", "RS",
		"↑", "↓", "←", "→"}
	numberLabels = buttonLabels{"1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"}
)

func (g *gamepad) labels() *buttonLabels {
	if g == nil {
		return &xboxLabels
	}
	// An SDL GUID holds the USB vendor as little-endian hex, from its ninth digit.
	madeBy := func(vendor string) bool { return len(g.GUID) > 8 && strings.HasPrefix(g.GUID[8:], vendor) }
	named := func(word string) bool { return strings.Contains(g.Name, word) }
	switch {
	case !g.Standard:
		return &numberLabels
	case madeBy("4c05"), named("PS4"), named("PS5"), named("DualSense"), named("PlayStation"):
		return &sonyLabels
	case madeBy("7e05"), named("Nintendo"), named("Switch"):
		return &nintendoLabels
	}
	return &xboxLabels
}
