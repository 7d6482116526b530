package viewport

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/paint"
)

// deaths lays a spot on each kill, which pile up where the fights are, and a wedge on each fall.
func (m *marker) deaths() {
	radius := max(16*m.Camera.Scale(), 6)
	// However many there are, the thickest place must not be a flat blot.
	share := m.size.X * m.size.Y / (1280 * 720) * 900 / float64(len(m.Survey.Kills)+1)
	glow := palette.Fade(palette.Danger, min(0.2*math.Sqrt(share), 0.35))
	for _, place := range m.Survey.Kills {
		for at := range m.points(geom.PointOf(place)) {
			m.Disc(at, radius, glow)
		}
	}
	for _, place := range m.Survey.Kills {
		for at := range m.points(geom.PointOf(place)) {
			m.Disc(at, 1.6, palette.Fade(palette.Text, 0.7))
		}
	}
	for _, place := range m.Survey.Falls {
		for at := range m.points(geom.PointOf(place)) {
			DrawFall(m.Canvas, at)
		}
	}
}

// DrawFall draws the mark of a fall into the lava.
func DrawFall(c *paint.Canvas, at paint.Point) {
	for pass, colour := range [...]palette.Colour{palette.Ink, palette.Info} {
		size := float64(9 - 3*pass)
		c.Polygon(colour, at.Add(paint.Pt(-size, -size*0.7)), at.Add(paint.Pt(size, -size*0.7)), at.Add(paint.Pt(0, size)))
	}
}

// findings rings and names what needs mending.
func (m *marker) findings() {
	const radius = 44
	for _, finding := range [...]struct {
		places []game.Vec
		words  string
	}{{m.Survey.Traps, "A bot was stuck here"}, {m.Survey.Barren, "Nobody made a kill from here"}, {m.Survey.Untaken, "Nobody took this"}} {
		for _, place := range finding.places {
			ring := radius * m.Camera.Scale()
			for at := range m.points(geom.PointOf(place)) {
				m.Ring(at, ring, 6, palette.Ink)
				m.Ring(at, ring, 3, palette.Gold)
				m.warning(at.Add(paint.Pt(0.7*ring, -0.7*ring)), palette.Gold)
			}
			m.label(paint.Around(geom.PointOf(place), 2*radius, 2*radius-20), finding.words, palette.Gold)
		}
	}
}
