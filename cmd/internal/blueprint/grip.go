package blueprint

import (
	"image"
	"math"
	"slices"

	"wyrmlance/game/arenafile"
	"wyrmlance/render/geom"
)

// Grip is the part of a thing that is dragged: the whole, some of its edges, or its tip.
type Grip uint8

// The grips.
const (
	Left Grip = 1 << iota
	Right
	Top
	Bottom
	Tip // the far end of a swing, or the point of a draught's arrow

	Whole Grip = 0
)

const (
	// ArrowLength is how long a draught's arrow is for a push of 1.
	ArrowLength = 40
	// PushStep is the finest push that dragging gives.
	PushStep = 0.25

	centreMagnet = 12 // how near the middle or the wrap a thing jumps onto it
	ledgeMagnet  = 30 // and how near a ledge's top a spawn or a nest
	slim         = 60 // a side too short for three handles
)

// Handle is where a grip is taken.
type Handle struct {
	Grip Grip
	At   geom.Point
}

// Handles returns a thing's grips but for the whole. Those of the edges stand a little outside.
func (p *Plan) Handles(t Thing, outside float64) (handles []Handle) {
	box := p.Box(t)
	switch centre := box.Centre(); {
	case t.Kind == Lava:
		return []Handle{{Tip, geom.Pt(centre.X, box.Y+min(float64(t.Travel.Y), -4*outside))}}
	case t.Kind == Draught:
		handles = append(handles, Handle{Tip, centre.Add(t.Push.Mul(ArrowLength))})
	case t.Kind != Ledge:
		return nil
	case t.Moves():
		handles = append(handles, Handle{Tip, centre.Add(Exact(t.Travel))})
	}
	grips := []Grip{Right, Bottom, Left, Top}
	if min(box.W, box.H) >= slim {
		grips = append(grips, Right|Bottom, Left|Bottom, Left|Top, Right|Top)
	}
	for _, grip := range grips {
		handles = append(handles, Handle{grip, grip.On(box.Inset(-outside, -outside))})
	}
	return handles
}

// On returns where on a box the edges of a grip meet.
func (g Grip) On(box geom.Rect) geom.Point {
	return box.Centre().Add(geom.Pt(float64(g.side(Left, Right))*box.W/2, float64(g.side(Top, Bottom))*box.H/2))
}

func (g Grip) side(low, high Grip) int {
	switch {
	case g&low != 0:
		return -1
	case g&high != 0:
		return 1
	}
	return 0
}

// Pick returns what is at a point: a handle of the selected thing, or else the smallest thing there.
func (p *Plan) Pick(at geom.Point, reach float64, selected ID) (_ Thing, _ Grip, found bool) {
	ring := geom.Ring(p.Size.X)
	if t, found := p.Find(selected); found {
		for _, h := range p.Handles(t, reach/2) {
			if ring.Between(at, h.At).Len() <= reach {
				return t, h.Grip, true
			}
		}
	}
	there := slices.DeleteFunc(slices.Clone(p.Things), func(t Thing) bool { return !p.Covers(t, at, reach/4) })
	if len(there) == 0 {
		return Thing{}, Whole, false
	}
	// Of equals the selected one wins, so that the one beneath can be reached.
	size := func(t Thing) float64 {
		if t.ID == selected {
			return p.Box(t).W*p.Box(t).H - 1
		}
		return p.Box(t).W * p.Box(t).H
	}
	return slices.MinFunc(there, func(a, b Thing) int { return int(size(a) - size(b)) }), Whole, true
}

// Covers reports whether a point is on a thing, or within a margin round it.
func (p *Plan) Covers(t Thing, at geom.Point, margin float64) bool {
	box := p.Box(t).Inset(-margin, -margin)
	return box.Contains(box.Centre().Add(geom.Ring(p.Size.X).Between(box.Centre(), at)))
}

// Grid is the step to which dragging snaps. With 1 nothing does.
type Grid int

// Snap returns the nearest multiple.
func (g Grid) Snap(v float64) int { return int(math.Round(v/float64(g))) * int(g) }

// moved leaves a value that is off the grid where it is, until it is really moved.
func (g Grid) moved(from int, by float64) int {
	if math.Abs(by) < float64(g)/2 {
		return from
	}
	return g.Snap(float64(from) + by)
}

// Dragged returns a thing whose grip has been moved.
func (p *Plan) Dragged(t Thing, grip Grip, by geom.Point, grid Grid) Thing {
	switch {
	case grip == Whole:
		t.At = image.Pt(grid.moved(t.At.X, by.X), min(grid.moved(t.At.Y, by.Y), p.Size.Y-t.Size.Y))
		return p.settled(t, grid)
	case grip == Tip && t.Kind == Draught:
		steps := rounded(t.Push.Add(by.Mul(1.0 / ArrowLength)).Mul(1 / PushStep))
		t.Push = Exact(steps).Mul(PushStep)
	case grip == Tip:
		t.Travel = image.Pt(grid.moved(t.Travel.X, by.X), grid.moved(t.Travel.Y, by.Y))
	default:
		width := t.Size.X
		left, right := stretched(t.At.X, width, grip.side(Left, Right), by.X, grid)
		if p.Mirror && !p.hasTwin(t) { // it stays centred, or it would gain a twin
			growth := clamp(right-left-width, (arenafile.MinSide-width)/2, (p.Size.X-width)/2)
			left, right = t.At.X-growth, t.At.X+width+growth
		}
		top, bottom := stretched(t.At.Y, t.Size.Y, grip.side(Top, Bottom), by.Y, grid)
		t.At, t.Size = image.Pt(left, max(top, 0)), image.Pt(right-left, bottom-max(top, 0))
	}
	return p.fitted(t)
}

// stretched moves one end of a side, but not past the other.
func stretched(from, length, end int, by float64, grid Grid) (low, high int) {
	switch low, high = from, from+length; end {
	case -1:
		low = min(grid.moved(low, by), high-arenafile.MinSide)
	case 1:
		high = max(grid.moved(high, by), low+arenafile.MinSide)
	}
	return low, high
}

// Drawn returns a new thing like the model, drawn from one point to another. A box
// keeps the model's height if it is drawn flat, and its whole size if it is only put down.
func (p *Plan) Drawn(model Thing, from, to geom.Point, grid Grid) Thing {
	snap := func(at geom.Point) image.Point { return image.Pt(grid.Snap(at.X), grid.Snap(at.Y)) }
	t, box := model, image.Rectangle{snap(from), snap(to)}.Canon()
	if !t.Kind.IsBox() || max(box.Dx(), box.Dy()) <= arenafile.MinSide {
		t.At = snap(to.Sub(geom.Pt(float64(t.Size.X)/2, 0)))
		return p.settled(t, grid)
	}
	t.At, t.Size = box.Min, box.Size()
	thinnest := min(model.Size.X, model.Size.Y, slim/2)
	if t.Size.X = max(t.Size.X, thinnest); t.Size.Y < thinnest {
		t.At.Y, t.Size.Y = snap(from).Y, thinnest
	}
	// Drawn over the middle or the wrap, it would overlap its twin, so the two are made one.
	// So are two that only touch, unless they are to move apart.
	half := p.Size.X / 2
	axis := Grid(half).Snap(float64(box.Min.X+box.Max.X) / 2)
	if over := min(axis-box.Min.X, box.Max.X-axis); p.Mirror && (over > 0 || over == 0 && !t.Moves()) {
		reach := clamp(max(axis-box.Min.X, box.Max.X-axis), thinnest/2, half)
		t.At.X, t.Size.X = axis-reach, 2*reach
	}
	return p.fitted(t)
}

// settled lets a thing fall into the place that was most likely meant.
func (p *Plan) settled(t Thing, grid Grid) Thing {
	centre := float64(t.At.X) + float64(t.Size.X)/2
	if axis := Grid(p.Size.X / 2).Snap(centre); grid > 1 && p.Mirror && math.Abs(centre-float64(axis)) <= centreMagnet {
		t.At.X = axis - t.Size.X/2
	}
	for _, ledge := range p.Things {
		top := image.Pt(t.At.X, ledge.At.Y-body.Y/2)
		if off := t.At.Y - top.Y; t.Kind.stands() && ledge.Kind == Ledge && p.standsOn(top, ledge) && off >= -ledgeMagnet && off <= ledgeMagnet+body.Y/2 {
			t.At = top
			break
		}
	}
	return p.fitted(t)
}
