package screens

import (
	"cmp"
	"strings"
	"time"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/widget"
)

// A gamepad has no Escape, so waiting is how it backs out of a rebinding.
const capturePatience = 5 * time.Second

var (
	layouts = [devices.Layouts]option{
		devices.Keyboard:      {"Keyboard", "For one player."},
		devices.KeyboardLeft:  {"Shared keyboard, left", "For the first of two on one keyboard. F2 brings in the second."},
		devices.KeyboardRight: {"Shared keyboard, right", "For the second of two on one keyboard."},
		devices.Gamepad:       {"Gamepad", "For every gamepad. The left stick always steers and dives."},
	}
	actionNames = [settings.Actions]string{
		settings.Left: "Left", settings.Right: "Right", settings.Flap: "Flap", settings.Dive: "Dive",
		settings.Fire: "Fire", settings.Item: "Use item", settings.Scores: "Scores", settings.Chat: "Chat",
	}
)

func (a *App) openControls() {
	var items []widget.Item
	for layout := range devices.Layouts {
		items = append(items, widget.Item{
			Label: layouts[layout].name, Help: layouts[layout].help, Press: func() { a.openBindings(layout) },
		})
	}
	items = append(items, widget.Item{
		Label: "Reset all controls", Help: "The keys of these menus are fixed, so this is always in reach.",
		Press: func() {
			a.settings.Controls = settings.DefaultControls()
			a.applyControls()
			a.notify("All controls are back to their defaults")
		},
	})
	a.open(&page{name: "controls", title: "Controls", items: func() []widget.Item { return items }})
}

func (a *App) applyControls() {
	if err := a.devices.Bind(&a.settings.Controls); err != nil {
		a.warn(err)
	}
	a.settingsChanged = true
	if a.match != nil {
		a.match.prompts.keys = nil
	}
}

// capture is a wait for the key or button that an action is to have.
type capture struct {
	action settings.Action
	keep   bool // the action keeps its other keys
	until  time.Time
}

func (a *App) openBindings(layout devices.Layout) {
	var waiting *capture
	bindings := layout.In(&a.settings.Controls)
	p := &page{name: "bindings", title: layouts[layout].name}
	p.items = func() (items []widget.Item) {
		for action := range settings.Actions {
			item := widget.Item{
				Label:       actionNames[action],
				Value:       cmp.Or(strings.Join(a.devices.Labels(layout, action), "  or  "), "Not bound"),
				Press:       func() { waiting = &capture{action, false, a.now.Add(capturePatience)} },
				Alternative: func() { waiting = &capture{action, true, a.now.Add(capturePatience)} },
			}
			if waiting != nil && waiting.action == action {
				item.Value, item.Help = "Press it now…", "Press the new key or button. To change nothing, wait or press Esc."
			}
			items = append(items, item)
		}
		return append(items, widget.Item{Label: "Reset these", Press: func() {
			defaults := settings.DefaultControls()
			*bindings = *layout.In(&defaults)
			for action := range settings.Actions {
				for _, name := range layout.In(&defaults)[action] {
					a.rebind(layout, action, name) // the other half may have taken it
				}
			}
		}})
	}
	p.hints = func() []hint {
		if p.menu.Focused().Alternative == nil {
			return nil
		}
		return []hint{{widget.Alternative, "Add another"}}
	}
	p.first = func(in *widget.Input) {
		if waiting == nil {
			return
		}
		name, captured := a.devices.Capture(layout)
		if captured {
			if !waiting.keep {
				bindings[waiting.action] = nil
			}
			a.rebind(layout, waiting.action, name)
		}
		if captured || in.Has(widget.Back|widget.Pause) || in.Click || a.now.After(waiting.until) {
			waiting = nil
		}
		*in = widget.Input{Gamepad: in.Gamepad}
	}
	a.open(p)
}

// rebind warns when the key was all that another action had.
func (a *App) rebind(layout devices.Layout, action settings.Action, name string) {
	before, after := a.settings.Controls, &a.settings.Controls
	devices.Rebind(after, layout, action, name)
	for _, rival := range layout.InUseWith() {
		where := ""
		if rival != layout {
			where = " on the other half of the keyboard"
		}
		for other := range settings.Actions {
			if len(rival.In(&before)[other]) > 0 && len(rival.In(after)[other]) == 0 {
				a.notify(actionNames[other] + " is no longer bound" + where)
			}
		}
	}
	a.applyControls()
}
