package editor

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/blueprint"
	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/scene/editor/toolbox"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/paint"
	"wyrmlance/sound"
)

const keyZoom = 1.5

var grids = []blueprint.Grid{1, usualGrid, 20, 40}

// command is one thing to do, which a key, a button, a click and a row of the menu all do alike.
type command struct {
	name, help string
	keys       devices.Shortcut
	do         func()

	// The rest is optional.
	value   func() string // of a setting
	can     func() bool
	midDrag bool // it works while something is held
}

func (c *command) possible() bool { return c.can == nil || c.can() }

// commands are all that the editor has.
type commands struct {
	scene *Scene
	all   []*command // the first whose keys are pressed is done
	tools []*command

	menu, arena, mistakes, save, fly, rivals, survey *command
	copyText, paste                                  *command
	undo, redo, mirror, grid, zoomIn, zoomOut        *command
	resize, details, copy, remove, next, cancel      *command
}

func key(k ebiten.Key, button devices.Buttons) devices.Shortcut {
	return devices.Shortcut{Key: k, Button: button}
}

func ctrl(k ebiten.Key, button devices.Buttons) devices.Shortcut {
	return devices.Shortcut{Key: k, Ctrl: true, Button: button}
}

func newCommands(s *Scene) commands {
	c := commands{scene: s}
	c.addSelection(&s.hand)
	c.addView(&s.hand)
	c.addArena(s)
	return c
}

func (c *commands) add(one command) *command {
	c.all = append(c.all, &one)
	return &one
}

// alias gives a command other keys, which are not shown.
func (c *commands) alias(of *command, keys devices.Shortcut) {
	other := *of
	other.keys = keys
	c.all = slices.Insert(c.all, 0, &other)
}

func (c *commands) addSelection(h *hand) {
	selected := func(suits func(blueprint.Kind) bool) func() bool {
		return func() bool {
			t, found := h.selection()
			return found && suits(t.Kind)
		}
	}
	c.cancel = c.add(command{name: "Cancel", keys: key(ebiten.KeyEscape, devices.East), midDrag: true, can: func() bool { return h.drag != nil }, do: h.letGo})
	c.resize = c.add(command{
		name: "Resize", help: "Take its corners in turn, and then its arrow.", keys: key(ebiten.KeyR, 0), do: h.resize, midDrag: true,
		can: selected(func(k blueprint.Kind) bool { return k.IsBox() || k == blueprint.Lava }),
	})
	c.details = c.add(command{name: "Details", keys: key(ebiten.KeyE, devices.West), can: selected(func(blueprint.Kind) bool { return true }), do: pages{h.Scene}.openDetails})
	c.copy = c.add(command{name: "Copy", help: "Take up another like it.", keys: ctrl(ebiten.KeyD, 0), can: selected(blueprint.Kind.IsListed), do: func() {
		t, _ := h.selection()
		h.copy(t)
	}})
	c.remove = c.add(command{
		name: "Delete", help: "Undo brings it back.", keys: key(ebiten.KeyDelete, devices.North), do: h.remove,
		can: selected(func(k blueprint.Kind) bool { return k != blueprint.Lava }),
	})
	c.alias(c.remove, key(ebiten.KeyBackspace, 0))
	c.add(command{keys: devices.Shortcut{Key: ebiten.KeyTab, Shift: true}, do: func() { h.next(-1) }})
	c.next = c.add(command{name: "Next thing", keys: key(ebiten.KeyTab, devices.LeftStick), do: func() { h.next(1) }})
	for i, t := range toolbox.Tools {
		c.tools = append(c.tools, c.add(command{name: t.Name, help: t.Help, keys: key(ebiten.KeyDigit1+ebiten.Key(i), 0), do: func() { h.tool = i }}))
	}
	c.add(command{keys: previousTool, do: func() { h.tool = widget.Cycle(h.tool, -1, len(toolbox.Tools)) }})
	c.add(command{keys: nextTool, do: func() { h.tool = widget.Cycle(h.tool, 1, len(toolbox.Tools)) }})
}

var previousTool, nextTool = key(ebiten.KeyPageUp, devices.LeftBumper), key(ebiten.KeyPageDown, devices.RightBumper)

func (c *commands) addView(h *hand) {
	c.grid = c.add(command{
		name: "Grid", help: "The step to which things snap.", keys: key(ebiten.KeyG, 0), midDrag: true,
		do: func() { h.grid = widget.StepThrough(grids, h.grid, 1) },
		value: func() string {
			if h.grid == 1 {
				return "Off"
			}
			return fmt.Sprint(h.grid)
		},
	})
	c.zoomIn = c.add(command{name: "Zoom in", help: "The wheel zooms too.", keys: key(ebiten.KeyEqual, devices.RightStick), midDrag: true, do: func() {
		if h.view.Closest() && h.env.Input.Gamepad { // which has one button for both ways
			h.zoom(0)
		} else {
			h.zoom(keyZoom)
		}
	}})
	c.zoomOut = c.add(command{name: "Zoom out", help: "All the way out, it centres the arena.", keys: key(ebiten.KeyMinus, 0), midDrag: true, do: func() { h.zoom(1 / keyZoom) }})
	c.alias(c.zoomIn, key(ebiten.KeyNumpadAdd, 0))
	c.alias(c.zoomOut, key(ebiten.KeyNumpadSubtract, 0))
}

func (c *commands) addArena(s *Scene) {
	p, f := pages{s}, files{s}
	c.menu = c.add(command{name: "Menu", help: "Open, share and leave, and all that the keys do.", keys: key(ebiten.KeyEscape, devices.Start), do: p.openMenu})
	c.arena = c.add(command{name: "Arena", help: "Its name, theme, size, riders and lava.", keys: key(ebiten.KeyA, 0), do: func() { s.pages.Open(s.inspector().Arena()) }})
	c.mistakes = c.add(command{
		name: "Mistakes", help: "What must be mended before it can be flown or saved.", keys: key(ebiten.KeyN, 0), do: p.openMistakes,
		can: func() bool { return s.doc.Plan().Arena == nil },
	})
	c.undo = c.add(command{name: "Undo", help: "As far back as you like.", keys: ctrl(ebiten.KeyZ, devices.LeftTrigger), do: func() { s.revert(s.doc.Undo) }, can: func() bool { return s.doc.CanUndo() }})
	c.redo = c.add(command{name: "Redo", help: "Takes back an undo.", keys: ctrl(ebiten.KeyY, devices.RightTrigger), do: func() { s.revert(s.doc.Redo) }, can: func() bool { return s.doc.CanRedo() }})
	c.alias(c.redo, devices.Shortcut{Key: ebiten.KeyZ, Ctrl: true, Shift: true})
	c.mirror = c.add(command{
		name: "Mirror", help: "Gives each thing a twin on the other side. Switched off, it leaves the twins as things of their own.", keys: key(ebiten.KeyM, 0),
		value: func() string { return widget.Toggle("", "", "", new(s.doc.Plan().Mirror)).Value },
		do: func() {
			h := s.doc.Plan().Heading
			h.Mirror, s.hand.selected = !h.Mirror, blueprint.ID{}
			next, err := s.doc.Plan().WithHeading(h)
			s.change("", next, err)
		},
	})
	c.save = c.add(command{name: "Save", help: "Your arenas are in every picker.", keys: ctrl(ebiten.KeyS, 0), do: func() { f.save(func() {}) }})
	c.fly = c.add(command{name: "Fly it", help: "At once, saved or not. The same key comes back.", keys: key(ebiten.KeyF5, devices.Select), do: p.ifValid(s.flight.Start)})
	c.rivals = c.add(command{
		name: "Rivals", help: "How many bots fly it with you.", keys: key(ebiten.KeyV, 0),
		value: func() string { return fmt.Sprint(s.flight.Bots) }, do: func() { s.flight.StepBots(1) },
	})
	c.survey = c.add(command{name: "Let bots try it", help: "They play some rounds out of sight, and map their deaths and any traps.", keys: key(ebiten.KeyB, 0), do: func() {
		if s.survey.Answers(s.doc.Plan()) {
			s.survey.Close()
		} else {
			p.ifValid(s.survey.Start)()
		}
	}})
	c.copyText = c.add(command{name: "Copy as text", help: "To send to a friend, who pastes it into the game.", keys: ctrl(ebiten.KeyC, 0), do: f.copyText})
	c.paste = c.add(command{name: "Paste an arena", help: "Opens the one whose text is on the clipboard.", keys: ctrl(ebiten.KeyV, 0), do: f.paste})
}

// update does what the frame's input asks for, and reports whether it asked for anything.
func (c *commands) update() bool {
	s, h := c.scene, &c.scene.hand
	asked := c.asked()
	if asked == nil {
		return false
	}
	if asked.possible() && (h.drag == nil || asked.midDrag) {
		s.env.Speaker.Blip(sound.Move)
		asked.do()
	}
	return true
}

func (c *commands) asked() *command {
	e, h := c.scene.env, &c.scene.hand
	rightClick, _ := e.Devices.Shortcuts.Mouse()
	switch in := &e.Input; {
	case h.drag != nil && in.Has(widget.Back|widget.Pause):
		return c.cancel
	case rightClick:
		if t, _, found := h.plan().Pick(h.view.ToArena(in.Pointer), 0, blueprint.ID{}); found && h.inArea() {
			h.selected = t.ID
			return c.details
		}
		return c.menu
	case in.Click:
		return c.at(in.Pointer)
	case in.Gamepad && e.Devices.Shortcuts.Pressed(c.cancel.keys):
		return &command{do: func() { h.tool, h.selected = toolbox.Select, blueprint.ID{} }}
	case in.Intents&widget.Pause != 0:
		return c.menu
	}
	if at := slices.IndexFunc(c.all, func(one *command) bool { return e.Devices.Shortcuts.Pressed(one.keys) }); at >= 0 {
		return c.all[at]
	}
	return nil
}

// at returns the command whose button is at a place on the screen, or nil.
func (c *commands) at(pointer paint.Point) *command {
	for _, b := range (bars{c.scene}).buttons() {
		if b.box.Contains(pointer) {
			return b.command
		}
	}
	return nil
}

// revert undoes or redoes. If things have come or gone, the selection's ID may be another's.
func (s *Scene) revert(step func() error) {
	before := len(s.doc.Plan().Things)
	if err := step(); err != nil {
		s.refuse(err)
	} else if len(s.doc.Plan().Things) != before {
		s.hand.selected = blueprint.ID{}
	}
}
