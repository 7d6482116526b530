package debugview

import (
	"math"

	"wyrmlance/debugview/internal/inspect"
	"wyrmlance/game"
)

// clickReach is how near an object a click must be to select it.
const clickReach = 32

type dragTarget int

const (
	dragNothing dragTarget = iota
	dragTimeline
	dragKnob
)

func (o *Overlay) point(in *Input) {
	moved := in.Pointer != o.pointer
	o.pointer = in.Pointer
	if in.Click {
		o.click()
	}
	if in.Click || moved && in.Holding {
		switch o.dragging {
		case dragTimeline:
			o.slowMotion = false
			o.past.Seek(o.placeAt(o.pointer.X))
		case dragKnob:
			o.slideKnob()
		}
	}
	if !in.Holding {
		o.dragging = dragNothing
	}
	if notch := int(min(max(in.Wheel*100, -1), 1)); notch != 0 && timelineBox.Contains(o.pointer) {
		o.step(-notch)
	} else {
		o.scroll -= 3 * notch
	}
}

func (o *Overlay) click() {
	l := o.layout()
	for p := range panels {
		if tabBox(p).Contains(o.pointer) {
			o.toggle(p)
			return
		}
	}
	switch {
	case tabBox(panels).Contains(o.pointer), o.help && !timelineBox.Contains(o.pointer):
		o.help = !o.help
	case timelineBox.Contains(o.pointer):
		if o.pointer.Y >= trackBox.Y {
			o.dragging = dragTimeline
		}
	case l.controls.Contains(o.pointer):
		o.grabKnob(l.controls)
	case l.queues.box.Contains(o.pointer):
		o.clickQueue(&l.queues)
	case l.stage.Contains(o.pointer):
		o.choose(inspect.Subject{Object: o.objectUnderPointer()})
	}
}

func (o *Overlay) objectUnderPointer() (nearest game.ObjectID) {
	stage, view, at, reach := o.stage(), o.View(o.live), o.moment(), float64(clickReach)
	for _, id := range objectsAt(at) {
		pos, ok := o.anywhere(id, at)
		p := stage.place(o.renderer.Project(view, pos))
		if distance := math.Hypot(p.X-o.pointer.X, p.Y-o.pointer.Y); ok && distance < reach {
			nearest, reach = id, distance
		}
	}
	return nearest
}
