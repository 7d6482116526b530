package viewport

import (
	"math"
	"slices"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/balance"
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/paint"
)

// heat is how thickly the kills of a survey lie, in square cells.
type heat struct {
	of      *balance.Survey
	side    float64
	columns int
	cells   []float64 // in rows; 1 is the thickest
}

// heatOf spreads each kill over the cells round it, or chance would hide the pattern.
func heatOf(survey *balance.Survey, size geom.Point) heat {
	const cells, spread = 3600, 8 // in all; and each way, which is three deviations
	h := heat{of: survey, columns: int(math.Sqrt(cells * size.X / size.Y))}
	h.side = size.X / float64(h.columns)
	rows := int(size.Y / h.side)
	h.cells = make([]float64, rows*h.columns)
	for _, kill := range survey.Kills {
		at := geom.PointOf(kill).Mul(1 / h.side)
		for y := max(int(at.Y)-spread, 0); y <= min(int(at.Y)+spread, rows-1); y++ {
			for x := int(at.X) - spread; x <= int(at.X)+spread; x++ {
				deviations := geom.Pt(float64(x)+0.5, float64(y)+0.5).Sub(at).Len() * 3 / spread
				h.cells[y*h.columns+(x+h.columns)%h.columns] += math.Exp(-deviations * deviations / 2)
			}
		}
	}
	thickest := max(slices.Max(h.cells), 1)
	for i := range h.cells {
		h.cells[i] /= thickest
	}
	return h
}

// deaths glows where the fights are, with a dot on each kill and a wedge on each fall.
func (m *marker) deaths(h heat) {
	m.Fill(m.Bounds(), palette.Fade(palette.Ink, 0.3))
	for i, thick := range h.cells {
		colour := palette.Fade(palette.Mix(palette.Danger, palette.Gold, max(2.5*thick-1.5, 0)), 0.65*thick*thick)
		for box := range m.copies(geom.Rect{X: float64(i%h.columns) * h.side, Y: float64(i/h.columns) * h.side, W: h.side, H: h.side}) {
			m.Fill(box, colour)
		}
	}
	for _, place := range m.Survey.Kills {
		for at := range m.points(geom.PointOf(place)) {
			m.Fill(paint.Around(at, 2, 2), palette.Fade(palette.Text, 0.6))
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
