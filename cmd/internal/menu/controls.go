package menu

import (
	"cmp"
	"fmt"
	"strings"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
)

var (
	layouts = [devices.Layouts]widget.Option{
		devices.Keyboard:      {Name: "Keyboard", Help: "For one player."},
		devices.KeyboardLeft:  {Name: "Shared keyboard, left", Help: "For the first of two on one keyboard. F2 brings in the second."},
		devices.KeyboardRight: {Name: "Shared keyboard, right", Help: "For the second of two on one keyboard."},
		devices.Gamepad:       {Name: "Gamepad", Help: "For every gamepad. The left stick always steers and dives."},
	}
	// ActionNames is how the actions are shown.
	ActionNames = [settings.Actions]string{
		settings.Left: "Left", settings.Right: "Right", settings.Flap: "Flap", settings.Dive: "Dive",
		settings.Lunge: "Lunge", settings.Fire: "Fire", settings.Item: "Use item", settings.Scores: "Scores", settings.Chat: "Chat",
		settings.Clip: "Clip", settings.Menu: "Menu",
	}
	actionHelp = [settings.Actions]string{
		settings.Clip: "Saves the last six seconds as a GIF.",
		settings.Menu: "Another way to open the menu and to go back. The usual one goes on working.",
	}
)

func (m *Menus) openControls() {
	var items []widget.Item
	for layout := range devices.Layouts {
		items = append(items, widget.Item{
			ID: fmt.Sprint(layout), Label: layouts[layout].Name, Help: layouts[layout].Help, Press: func() { m.openBindings(layout) },
		})
	}
	items = append(items, m.overlayItems()...)
	items = append(items, widget.Item{
		ID: "reset", Label: "Reset all controls", Help: "The keys of these menus are fixed, so this is always in reach.",
		Press: func() {
			m.Saved.Settings.Controls = settings.DefaultControls()
			m.Saved.ApplyControls()
			m.UI.Notices.Tell("All controls are back to their defaults")
		},
	})
	m.Nav.Open(&ui.Page{Name: "controls", Title: "Controls", Items: func() []widget.Item { return items }})
}

func (m *Menus) openBindings(layout devices.Layout) {
	waiting := capture{ui: m.UI, read: func() (string, bool) { return m.UI.Devices.Capture(layout) }}
	bindings := layout.In(&m.Saved.Settings.Controls)
	bind := func(action settings.Action, keepOthers bool) func() {
		return waiting.starter(fmt.Sprint(action), func(name string) {
			if action == settings.Menu && devices.WorksTheMenus(layout, name) {
				m.UI.Notices.Tell("That one has its own use in the menus")
				return
			} else if !keepOthers {
				bindings[action] = nil
			}
			m.rebind(layout, action, name)
		})
	}
	p := &ui.Page{Name: "bindings", Title: layouts[layout].Name, First: waiting.listen}
	p.Items = func() (items []widget.Item) {
		for action := range settings.Actions {
			item := widget.Item{
				ID: fmt.Sprint(action), Label: ActionNames[action], Help: actionHelp[action],
				Value: cmp.Or(strings.Join(m.UI.Devices.Labels(layout, action), "  or  "), "Not bound"),
				Press: bind(action, false), Alternative: bind(action, true),
			}
			if len(bindings[action]) == settings.MaxBound {
				item.Alternative = nil
			}
			items = append(items, waiting.prompt(item))
		}
		return append(items, widget.Item{ID: "reset", Label: "Reset these", Press: func() {
			defaults := settings.DefaultControls()
			*bindings = *layout.In(&defaults)
			for action := range settings.Actions {
				for _, name := range layout.In(&defaults)[action] {
					m.rebind(layout, action, name) // the other half may have taken it
				}
			}
		}})
	}
	p.Hints = func() []ui.Hint {
		if p.Menu.Focused().Alternative == nil {
			return nil
		}
		return []ui.Hint{{Intent: widget.Alternative, Action: "Add another"}}
	}
	m.Nav.Open(p)
}

// rebind tells of each action that loses the key.
func (m *Menus) rebind(layout devices.Layout, action settings.Action, name string) {
	controls := &m.Saved.Settings.Controls
	losers := devices.Rebind(controls, devices.Binding{Layout: layout, Action: action}, name)
	m.Saved.ApplyControls()
	for _, loser := range losers {
		news := ActionNames[loser.Action] + " is no longer bound"
		if left := m.UI.Devices.Labels(loser.Layout, loser.Action); len(left) > 0 {
			news = ActionNames[loser.Action] + " is left with " + strings.Join(left, " or ")
		}
		if loser.Layout != layout {
			news += " on the other half of the keyboard"
		}
		m.UI.Notices.Tell("Taken for " + ActionNames[action] + ". " + news)
	}
}
