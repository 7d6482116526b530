package effects

import (
	"math"
	"slices"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/internal/rig"
)

// ringsShown is few enough that a course which crosses itself stays clear.
const ringsShown = 4

// Course draws what a trial adds to a view.
type Course struct{ *Painter }

// Behind draws the rings and the best run, which lie behind the dragons.
func (p Course) Behind() {
	course := p.View.Course
	if course == nil {
		return
	}
	for i := min(len(course.Rings), ringsShown) - 1; i >= 0; i-- {
		for at := range p.Copies(course.Rings[i], 2*course.Radius) {
			p.ring(at, i)
		}
	}
	if best := &course.Best; course.BestOpacity > 0 {
		look, pose := rig.LookOf(best.Sim).In(gfx.Inks(palette.Guard, palette.White)).Faded(0.4*course.BestOpacity), rig.PoseOf(best, p.Time)
		for at := range p.Copies(best.Pos, rig.Reach) {
			rig.Draw(p.Batch, gfx.At(at), &look, &pose)
		}
	}
}

// ring draws the nth ring from now. The next is gold, and points to the one after it.
func (p Course) ring(at geom.Point, nth int) {
	rings, radius := p.View.Course.Rings, p.View.Course.Radius
	if nth > 0 {
		p.Arc(at, radius, 7, 0, 1, palette.Fade(palette.Ink, 0.5/float64(nth)))
		p.Arc(at, radius, 3.5, 0, 1, palette.Fade(palette.Text, 0.7/float64(nth)))
		return
	}
	radius += 1.5 * math.Sin(p.Time*0.4)
	p.Dot(sprites.Glow, at, 1.9*radius, gfx.Light(palette.Gold, 0.26))
	p.Arc(at, radius, 11, 0, 1, palette.Ink)
	p.Arc(at, radius, 7, 0, 1, palette.Gold)
	p.Hoop(at, radius, 3, p.Time/5, gfx.Plain(palette.Text))
	p.Dot(sprites.Glint, polar(at, p.Time*0.16, radius), 9+3*math.Sin(p.Time*0.7), gfx.Light(palette.Text, 1))
	if len(rings) > 1 {
		p.Put(sprites.Arrow, gfx.At(at).Turned(p.bearing(rings[0], rings[1])).Scaled(1.2), gfx.Plain(palette.Gold).Faded(0.55))
	}
}

// InFront draws what lies over the dragons: a roundel on each target, and the way to a far ring.
func (p Course) InFront() {
	course := p.View.Course
	if course == nil {
		return
	}
	for i := range p.View.Dragons {
		d := &p.View.Dragons[i]
		for at := range p.Copies(d.Pos, 100) {
			if slices.Contains(course.Targets, d.ID) {
				for band, colour := range [...]palette.Colour{palette.Ink, palette.Danger, palette.Text, palette.Danger} {
					p.Disc(at, [...]float64{19, 17, 11.5, 6}[band], colour, palette.Mix(colour, palette.Ink, 0.25))
				}
			}
			if d.Own && len(course.Rings) > 0 {
				arrow := gfx.At(at).Turned(p.bearing(d.Pos, course.Rings[0])).Moved(78+4*math.Sin(p.Time*0.6), 0).Scaled(1.1)
				p.Put(sprites.Arrow, arrow, gfx.Plain(palette.Gold).Faded(gfx.Ease(160, 260, geom.Ring(p.Lap).Between(d.Pos, course.Rings[0]).Len())))
			}
		}
	}
}

func (p Course) bearing(from, to geom.Point) float64 {
	way := geom.Ring(p.Lap).Between(from, to)
	return math.Atan2(way.Y, way.X)
}
