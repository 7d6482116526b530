package menu

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
)

func (m *Menus) overlayItems() []widget.Item {
	controls := &m.Saved.Settings.Controls.Overlay
	return []widget.Item{
		{ID: "overlay keys", Label: "Overlay keys", Help: "For the overlay that rewinds a match and shows its netcode.", Press: func() {
			m.openOverlayBindings("Overlay keys", devices.Keyboard, &controls.Keyboard)
		}},
		{ID: "overlay buttons", Label: "Overlay buttons", Help: "Show and Freeze work while you fly, and the rest while the view is frozen.", Press: func() {
			m.openOverlayBindings("Overlay buttons", devices.Gamepad, &controls.Gamepad)
		}},
	}
}

func (m *Menus) openOverlayBindings(title string, layout devices.Layout, bindings *settings.OverlayBindings) {
	var chosen int
	var until time.Time
	overlay := &m.UI.Devices.Overlay
	p := &ui.Page{Name: "overlay-bindings", Title: title}
	p.Items = func() (items []widget.Item) {
		for i, action := range settings.OverlayActions {
			item := widget.Item{
				ID: action.Key, Label: action.Title, Value: cmp.Or(strings.Join(overlay.Labels(layout, i), "  or  "), "Not bound"),
				Press: func() { chosen, until = i, m.UI.Now.Add(capturePatience) },
			}
			if i == chosen && m.UI.Now.Before(until) {
				item.Value, item.Help = capturePrompt, captureHelp
			}
			items = append(items, item)
		}
		return items
	}
	p.First = func(in *widget.Input) {
		if !m.UI.Now.Before(until) {
			return
		}
		name, captured := overlay.Capture(layout)
		if captured {
			m.rebindOverlay(layout, bindings, chosen, name)
		}
		if captured || in.Has(widget.Back|widget.Pause) || in.Click {
			until = time.Time{}
		}
		*in = widget.Input{Gamepad: in.Gamepad}
	}
	m.Nav.Open(p)
}

func (m *Menus) rebindOverlay(layout devices.Layout, bindings *settings.OverlayBindings, to int, name string) {
	same := func(bound string) bool { return devices.Same(layout, bound, name) }
	for action, names := range layout.In(&m.Saved.Settings.Controls) {
		if (layout != devices.Gamepad || to < settings.OverlayFlyingActions) && slices.ContainsFunc(names, same) {
			m.UI.Notices.Tell("That one is needed for " + ActionNames[action])
			return
		}
	}
	for i, names := range bindings {
		if bindings[i] = slices.DeleteFunc(slices.Clone(names), same); i != to && len(bindings[i]) < len(names) {
			m.UI.Notices.Tell("Taken from " + settings.OverlayActions[i].Title)
		}
	}
	bindings[to] = []string{name}
	m.Saved.ApplyControls()
}
