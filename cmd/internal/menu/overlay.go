package menu

import (
	"cmp"
	"slices"
	"strings"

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
	overlay := &m.UI.Devices.Overlay
	waiting := capture{ui: m.UI, read: func() (string, bool) { return overlay.Capture(layout) }}
	m.Nav.Open(&ui.Page{Name: "overlay-bindings", Title: title, First: waiting.listen, Items: func() (items []widget.Item) {
		for i, action := range settings.OverlayActions {
			items = append(items, waiting.prompt(widget.Item{
				ID: action.Key, Label: action.Title, Value: cmp.Or(strings.Join(overlay.Labels(layout, i), "  or  "), "Not bound"),
				Press: waiting.starter(action.Key, func(name string) { m.rebindOverlay(layout, bindings, i, name) }),
			}))
		}
		return items
	}})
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
