package smooth

import (
	"math"

	"wyrmlance/game"
	"wyrmlance/render/geom"
)

const (
	// leadTicks is how far ahead of a rider the camera looks. Flaps make the
	// height bob, so it leads less that way.
	leadTicksX, leadTicksY = 9, 3
	// The shares of the way that are left after a tick.
	leadDecay, panDecay, zoomDecay = 0.92, 0.72, 0.93
	// margin is the room kept around each of several local riders.
	margin = 130
)

// screen is the part of a large arena that one rider sees.
var screen = geom.Pt(1280, 720)

// camera is the moving state behind a Camera.
type camera struct {
	centre, lead Vec
	zoom         float64 // the size shown, in screens; 0 before the first frame
	arena        *game.Arena
	// A spectator stays with one rider until that rider is gone.
	watched game.DragonID
}

// follow moves the camera on by dt ticks.
func (c *camera) follow(view *View, dt float64) Camera {
	arena := geom.Pt(view.Arena.Width.Float(), view.Arena.Height.Float())
	if arena.X <= screen.X && arena.Y <= screen.Y {
		c.zoom = 0
		return Camera{Centre: arena.Mul(0.5), Size: arena}
	}
	var room [maxSubjects]body
	subjects := c.subjects(view, room[:0])
	if c.zoom == 0 || c.arena != view.Arena {
		c.centre, c.arena, dt = arena.Mul(0.5), view.Arena, math.Inf(1)
	}
	r := geom.RingOf(view.Arena)
	if len(subjects) > 0 {
		c.pan(r, subjects, dt)
	}
	size := c.fit(r, subjects, arena, dt)
	centre := geom.Pt(c.centre.X, min(max(c.centre.Y, size.Y/2), arena.Y-size.Y/2))
	if arena.X <= screen.X {
		centre.X = arena.X / 2
	}
	return Camera{Centre: centre, Size: size}
}

const maxSubjects = 4

// subjects appends the riders to keep in view. One who waits to respawn holds
// the camera only when no other does.
func (c *camera) subjects(view *View, dst []body) []body {
	if len(view.Own) == 0 {
		c.watch(view)
	}
	for i := range view.Dragons {
		d := &view.Dragons[i]
		if len(dst) < maxSubjects && (d.Own || len(view.Own) == 0 && d.ID == c.watched) {
			dst = append(dst, body{d.Pos, d.Vel})
		}
	}
	for i := range view.Ghosts {
		if d := &view.Ghosts[i]; d.Own && len(dst) < maxSubjects {
			dst = append(dst, body{d.Pos, d.Vel})
		}
	}
	if len(dst) == 0 && c.zoom == 0 && len(view.Own) > 0 {
		if seat, ok := view.State.Find(view.Own[0]); ok {
			dst = append(dst, body{pos: geom.PointOf(view.State.Dragons[seat].Pos)})
		}
	}
	return dst
}

// watch picks the best rider for a spectator, whenever the last one is off the screen.
func (c *camera) watch(view *View) {
	best := math.MinInt
	var leader game.DragonID
	for i := range view.Dragons {
		d := &view.Dragons[i]
		if d.ID == c.watched {
			return
		}
		if score := int(d.Sim.Score); d.Seat < game.MaxRiders && score > best {
			best, leader = score, d.ID
		}
	}
	c.watched = leader
}

func (c *camera) pan(r geom.Ring, subjects []body, dt float64) {
	var lead Vec
	if len(subjects) == 1 {
		lead = geom.Pt(subjects[0].vel.X*leadTicksX, subjects[0].vel.Y*leadTicksY)
	}
	c.lead = c.lead.Lerp(lead, 1-math.Pow(leadDecay, dt))
	way := r.Between(c.centre, middle(r, subjects).Add(c.lead))
	c.centre = r.Wrap(c.centre.Add(way.Mul(1 - math.Pow(panDecay, dt))))
}

// middle returns the centre of the smallest box, wrap included, that holds all.
func middle(r geom.Ring, subjects []body) Vec {
	top, bottom := math.Inf(1), math.Inf(-1)
	var left float64
	width := math.Inf(1)
	for _, first := range subjects {
		top, bottom = min(top, first.pos.Y), max(bottom, first.pos.Y)
		reach := 0.0
		for _, other := range subjects {
			reach = max(reach, r.Wrap(other.pos.Sub(first.pos)).X)
		}
		if reach < width {
			left, width = first.pos.X, reach
		}
	}
	return geom.Pt(left+width/2, (top+bottom)/2)
}

// fit returns the size to show. It eases toward a roomy fit, but gives way at
// once rather than lose one of several riders.
func (c *camera) fit(r geom.Ring, subjects []body, arena Vec, dt float64) Vec {
	roomy, tight := 1.0, 1.0
	if len(subjects) > 1 {
		for _, subject := range subjects {
			way := r.Between(c.centre, subject.pos)
			roomy = max(roomy, screensFor(way, 2*margin))
			tight = max(tight, screensFor(way, margin/2))
		}
	}
	whole := max(arena.X/screen.X, arena.Y/screen.Y)
	c.zoom = min(max(mix(c.zoom, roomy, 1-math.Pow(zoomDecay, dt)), tight), whole)
	return geom.Pt(min(screen.X*c.zoom, arena.X), min(screen.Y*c.zoom, arena.Y))
}

// screensFor returns the zoom that shows a point this far from the centre.
func screensFor(way Vec, room float64) float64 {
	return 2 * max((math.Abs(way.X)+room)/screen.X, (math.Abs(way.Y)+room)/screen.Y)
}
