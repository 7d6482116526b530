package debugview

import (
	"wyrmlance/debugview/internal/history"
	"wyrmlance/debugview/internal/inspect"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

// clickReach is how near an object a click must be to select it.
const clickReach = 32

func (o *Overlay) point(in *Input) {
	moved := in.Pointer != o.pointer
	o.pointer = in.Pointer
	if in.Click {
		o.click(in.Pointer)
	}
	if o.drag != nil && (in.Click || moved && in.Holding) {
		o.drag(in.Pointer)
	}
	if !in.Holding {
		o.drag = nil
	}
	if notch := int(min(max(in.Wheel*100, -1), 1)); notch != 0 && timelineBox.Contains(in.Pointer) {
		o.playback.step(-notch)
	} else {
		o.inspector.scroll -= 3 * notch
	}
}

func (o *Overlay) click(at paint.Point) {
	for p := range panels {
		if tabBox(p).Contains(at) {
			o.dock.toggle(p)
			return
		}
	}
	switch l := o.layout(); {
	case tabBox(panels).Contains(at), o.dock.help && !timelineBox.Contains(at):
		o.dock.help = !o.dock.help
	case timelineBox.Contains(at) && at.Y >= trackBox.Y:
		o.drag = func(to paint.Point) {
			o.playback.slowMotion = false
			o.timeline.seek(to.X)
		}
	case l.boxes[panelControls].Contains(at):
		o.drag = o.controls.grab(l.boxes[panelControls], at)
	case l.queues.box.Contains(at):
		if seat, ok := l.queues.seatAt(at); ok {
			o.inspect(inspect.Subject{Object: history.DragonObject(o.playback.moment().Believed.Dragons[seat].ID)})
		}
	case l.arena.box.Contains(at):
		o.inspect(inspect.Subject{Object: o.objectNear(at, l.arena)})
	}
}

func (o *Overlay) objectNear(at paint.Point, arena viewport) (nearest game.ObjectID) {
	view, reach := o.View(o.playback.live), float64(clickReach)
	for _, id := range o.playback.moment().Objects() {
		pos, ok := o.playback.locate(id)
		if distance := arena.place(o.renderer.Project(view, pos)).Sub(at).Len(); ok && distance < reach {
			nearest, reach = id, distance
		}
	}
	return nearest
}
