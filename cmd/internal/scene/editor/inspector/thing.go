package inspector

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"wyrmlance/cmd/internal/blueprint"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game/arenafile"
	"wyrmlance/render/geom"
)

// UsualTravel is that of a ledge that has just been made to move: a lift.
var UsualTravel = image.Pt(0, -120)

// Thing returns the page of one thing, with more rows below its own.
func (in Inspector) Thing(id blueprint.ID, right bool, more ...widget.Item) *ui.Page {
	p := &ui.Page{Name: "details"}
	p.Items = func() []widget.Item {
		t, _ := in.Plan().Find(id)
		p.Title = t.Name()
		return slices.Concat(thingRows{in, t}.all(), more)
	}
	return in.panel(p, right, id)
}

// thingRows makes the rows of a thing as it is now.
type thingRows struct {
	Inspector
	blueprint.Thing
}

func (r thingRows) all() []widget.Item {
	if r.Kind == blueprint.Lava {
		return r.lava()
	}
	rows := []widget.Item{
		r.length("Across", "How far it is from the left edge.", func(t *blueprint.Thing) *int { return &t.At.X }),
		r.length("Down", "How far it is below the ceiling.", func(t *blueprint.Thing) *int { return &t.At.Y }),
	}
	if r.Kind.IsBox() {
		rows = append(rows,
			r.side("Width", "A dragon is 48 wide.", r.Size.X, blueprint.Right, geom.Pt(1, 0)),
			r.side("Height", "A dragon is 44 high.", r.Size.Y, blueprint.Bottom, geom.Pt(0, 1)))
	}
	switch r.Kind {
	case blueprint.Draught:
		return append(rows,
			r.push("Push right", "Below zero it blows to the left.", func(t *blueprint.Thing) *float64 { return &t.Push.X }),
			r.push("Push down", "Below zero it lifts. Gravity is 1.375.", func(t *blueprint.Thing) *float64 { return &t.Push.Y }))
	case blueprint.Ledge:
		return append(rows, r.ledge()...)
	}
	return rows
}

func (r thingRows) ledge() []widget.Item {
	rows := []widget.Item{
		r.row("Crumbles", "It falls soon after it is stood on, and grows back.", onOff(r.Crumbles), func(t *blueprint.Thing, _ int) { t.Crumbles = !t.Crumbles }),
		r.row("Moves", "It eases to the end of its arrow and back.", onOff(r.Moves()), func(t *blueprint.Thing, _ int) {
			if t.Travel = UsualTravel; r.Moves() {
				t.Travel = image.Point{}
			} else if t.At.Y+t.Travel.Y < 0 {
				t.Travel.Y = -t.Travel.Y
			}
		}),
		r.length("Travel right", "Below zero it goes to the left.", func(t *blueprint.Thing) *int { return &t.Travel.X }),
		r.length("Travel down", "Below zero it rises.", func(t *blueprint.Thing) *int { return &t.Travel.Y }),
	}
	return append(rows, r.period("The time there and back."))
}

func (r thingRows) lava() []widget.Item {
	level := r.row("Lava's depth", "How deep the lava is at its lowest.", strconv.Itoa(r.Plan().Size.Y-r.At.Y), func(t *blueprint.Thing, by int) {
		t.At.Y = r.step(t.At.Y, -by)
	})
	rise := r.row("Tide", "How far the lava rises. Spawns must be above it; items need not.", strconv.Itoa(-r.Travel.Y), func(t *blueprint.Thing, by int) {
		t.Travel.Y = r.step(t.Travel.Y, -by)
	})
	return []widget.Item{level, rise, r.period("The time of one rise and fall of the tide.")}
}

func (r thingRows) row(label, help, value string, step func(t *blueprint.Thing, by int)) widget.Item {
	return widget.Item{ID: label, Label: label, Help: help, Value: value, Step: func(by int) {
		t := r.Thing
		step(&t, by)
		next, err := r.Plan().Put(t)
		r.Change(fmt.Sprint(label, t.ID), next, err)
	}}
}

func (r thingRows) length(label, help string, of func(*blueprint.Thing) *int) widget.Item {
	return r.row(label, help, strconv.Itoa(*of(&r.Thing)), func(t *blueprint.Thing, by int) { *of(t) = r.step(*of(t), by) })
}

// side drags an edge, so that what is centred stays so.
func (r thingRows) side(label, help string, length int, grip blueprint.Grip, way geom.Point) widget.Item {
	return r.row(label, help, strconv.Itoa(length), func(t *blueprint.Thing, by int) {
		*t = r.Plan().Dragged(*t, grip, way.Mul(float64(r.step(length, by)-length)), 1)
	})
}

func (r thingRows) push(label, help string, of func(*blueprint.Thing) *float64) widget.Item {
	return r.row(label, help, fmt.Sprint(*of(&r.Thing)+0), func(t *blueprint.Thing, by int) { *of(t) = stepped(*of(t), blueprint.PushStep, by) })
}

// period is only a note while nothing moves.
func (r thingRows) period(help string) widget.Item {
	if !r.Moves() {
		return widget.Item{Label: "Period", Value: "None"}
	}
	return r.row("Period", help, fmt.Sprint(r.Period, " s"), func(t *blueprint.Thing, by int) {
		t.Period = min(max(stepped(t.Period, 1, by), 1), arenafile.MaxPeriod)
	})
}

func (in Inspector) step(from, by int) int { return int(stepped(float64(from), float64(in.Grid), by)) }

// stepped returns the next multiple of a step, up or down.
func stepped(from, step float64, by int) float64 {
	if by > 0 {
		return (math.Floor(from/step) + 1) * step
	}
	return (math.Ceil(from/step) - 1) * step
}

func onOff(on bool) string { return widget.Toggle("", "", "", &on).Value }
