package editor

import (
	"slices"

	"wyrmlance/cmd/internal/blueprint"
	"wyrmlance/cmd/internal/scene/editor/toolbox"
	"wyrmlance/cmd/internal/scene/editor/viewport"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/geom"
	"wyrmlance/sound"
)

const usualGrid = 10

// hand is the cursor with what it has selected and what it holds. Every device works
// it alike, but that the mouse holds with its button, and keys from one press to the next.
type hand struct {
	*Scene
	cursor
	tool     int
	grid     blueprint.Grid
	selected blueprint.ID
	drag     *drag // or nil
}

// drag is an edit in the making. It enters the history when it is put down.
type drag struct {
	thing  blueprint.Thing // as it was taken, or the model of a new one
	grip   blueprint.Grip
	from   geom.Point
	drawn  bool // it is new
	copied bool
	held   bool // by the mouse's button

	shaped  blueprint.Thing
	preview *blueprint.Plan
	before  blueprint.ID // was selected
}

func (h *hand) reset() {
	plan := h.doc.Plan()
	h.at, h.tool, h.selected, h.drag = blueprint.Exact(plan.Size.Div(2)), toolbox.Select, blueprint.ID{}, nil
	if len(plan.Things) == 1 { // the lava
		h.tool = toolbox.Ledge
	}
}

// plan returns what is on show.
func (h *hand) plan() *blueprint.Plan {
	if h.drag != nil {
		return h.drag.preview
	}
	return h.doc.Plan()
}

func (h *hand) selection() (blueprint.Thing, bool) { return h.plan().Find(h.selected) }

// under returns what a press would take. A tool that places takes only its own kind, so that a spawn
// can be put on a ledge, and not by its rim, so that a ledge can be drawn from the side of another.
func (h *hand) under() (t blueprint.Thing, grip blueprint.Grip, found bool) {
	plan, reach := h.doc.Plan(), viewport.Reach/h.view.Scale()
	if t, grip, found = plan.Pick(h.at, reach, h.selected); !found || h.tool == toolbox.Select {
		return t, grip, found
	}
	return t, grip, t.Kind == toolbox.Tools[h.tool].Model.Kind && (grip != blueprint.Whole || plan.Covers(t, h.at, -reach/4))
}

func (h *hand) update() {
	in := &h.env.Input
	stepped := h.steer()
	switch {
	case h.drag != nil:
		h.shape()
		if h.drag.held && !in.Holding || !h.drag.held && (in.Click || in.Has(widget.Confirm)) {
			h.putDown()
		}
	case in.Click && h.inArea():
		h.press(true)
	case in.Has(widget.Confirm):
		h.press(false)
	case stepped:
		if t, _, found := h.under(); found {
			h.selected = t.ID
		}
	}
}

func (h *hand) press(byMouse bool) {
	switch t, grip, found := h.under(); {
	case found:
		h.take(drag{thing: t, grip: grip, held: byMouse})
	case h.tool == toolbox.Select:
		h.selected, h.grabbed = blueprint.ID{}, byMouse
	default:
		model := toolbox.Tools[h.tool].Model
		if h.take(drag{thing: model, drawn: true, held: byMouse}); !byMouse && !model.Kind.IsBox() {
			h.putDown()
		}
	}
}

func (h *hand) take(d drag) {
	d.from, d.before, d.preview = h.at, h.selected, h.doc.Plan()
	if h.drag = &d; !d.drawn && !d.copied {
		h.selected, d.shaped = d.thing.ID, d.thing
	}
	h.env.Speaker.Blip(sound.Move)
	h.shape()
}

// shape makes the preview follow the cursor.
func (h *hand) shape() {
	const slip = 4 // a click that moves less than this on the screen only selects
	d, plan := h.drag, h.doc.Plan()
	by, shaped := h.at.Sub(d.from), d.thing
	switch {
	case d.drawn:
		shaped = plan.Drawn(d.thing, d.from, h.at, h.grid)
	case by != geom.Point{} && (!d.held || by.Len()*h.view.Scale() >= slip):
		shaped = plan.Dragged(d.thing, d.grip, by, h.grid)
	}
	if shaped == d.shaped {
		return
	}
	next, err := plan, error(nil)
	if d.shaped = shaped; d.drawn || d.copied {
		next, h.selected, err = plan.Add(shaped)
	} else if shaped != d.thing {
		next, err = plan.Put(shaped)
	}
	if err != nil {
		h.refuse(err)
		return
	}
	d.preview = next
}

func (h *hand) putDown() {
	if h.drag.preview != h.doc.Plan() {
		h.env.Speaker.Blip(sound.Type)
	}
	h.doc.Push(h.drag.preview, "")
	h.drag = nil
}

func (h *hand) letGo() { h.selected, h.drag = h.drag.before, nil }

// resize takes the selected thing's next handle, for those who cannot point at one.
func (h *hand) resize() {
	last := blueprint.Whole
	if h.drag != nil {
		last = h.drag.grip
		h.putDown()
	}
	t, _ := h.selection()
	var handles []blueprint.Handle
	if t.Kind.IsBox() {
		for _, grip := range [...]blueprint.Grip{blueprint.Right | blueprint.Bottom, blueprint.Left | blueprint.Top} {
			handles = append(handles, blueprint.Handle{Grip: grip, At: grip.On(h.plan().Box(t))})
		}
	}
	if own := h.plan().Handles(t, 0); len(own) > 0 && own[0].Grip == blueprint.Tip {
		handles = append(handles, own[0])
	}
	if len(handles) > 0 {
		next := handles[(slices.IndexFunc(handles, func(h blueprint.Handle) bool { return h.Grip == last })+1)%len(handles)]
		h.jump(next.At)
		h.take(drag{thing: t, grip: next.Grip})
	}
}

// copy takes up a new thing like another.
func (h *hand) copy(t blueprint.Thing) {
	middle := h.view.Nearest(h.plan().Box(t).Centre())
	if !h.pointing {
		h.jump(middle)
		h.at = middle.Add(geom.Pt(0, -4*usualGrid)) // or it would hide behind the first
	}
	h.take(drag{thing: t, copied: true})
	h.drag.from = middle
	h.shape()
}

func (h *hand) remove() {
	next, err := h.doc.Plan().Remove(h.selected)
	if h.change("", next, err); err == nil {
		h.selected = blueprint.ID{}
	}
}

// next selects the things in turn, in the order of the file.
func (h *hand) next(by int) {
	things := slices.DeleteFunc(slices.Clone(h.plan().Things), func(t blueprint.Thing) bool { return t.Twin })
	at := slices.IndexFunc(things, func(t blueprint.Thing) bool { return t.ID == h.selected.Original() })
	h.goTo(things[widget.Cycle(max(at, min(-by, 0)), by, len(things))])
}

func (h *hand) goTo(t blueprint.Thing) {
	h.selected, h.tool = t.ID, toolbox.Select
	h.jump(h.plan().Box(t).Centre())
}

// verb says what a press would do, if anything.
func (h *hand) verb() string {
	switch t, grip, found := h.under(); {
	case h.drag != nil:
		return "Put down"
	case !found:
		return toolbox.Tools[h.tool].Verb
	case grip == blueprint.Whole:
		return "Move"
	case grip != blueprint.Tip:
		return "Resize"
	case t.Kind == blueprint.Lava:
		return "Set the tide"
	}
	return "Aim"
}

// marks leaves the cursor out unless the hand is free to act.
func (h *hand) marks(free bool) viewport.Marks {
	marks := viewport.Marks{Grid: h.grid, Selected: h.selected, Covered: !free}
	if !free {
		return marks
	}
	switch t, grip, found := h.under(); {
	case h.drag != nil:
		marks.Grip, marks.Measured = h.drag.grip, true
	case h.pointing && !h.inArea():
	case found:
		marks.Hovered, marks.Grip = t.ID, grip
	case h.tool != toolbox.Select:
		marks.Ghost = new(h.plan().Drawn(toolbox.Tools[h.tool].Model, h.at, h.at, h.grid))
	}
	if !h.pointing {
		marks.Cursor = &h.at
	}
	return marks
}
