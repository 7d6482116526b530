// Package toolbox lists what the editor can place, and draws its icons.
package toolbox

import (
	"image"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/blueprint"
	"wyrmlance/cmd/internal/scene/editor/inspector"
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/paint"
)

// Tool says what a press on empty air does.
type Tool struct {
	Name, Verb, Help string
	Model            blueprint.Thing // of no kind for selecting
	Icon             func(c *paint.Canvas, at paint.Point)
}

// The places in Tools of those that the editor begins with.
const (
	Select = iota
	Ledge
)

var slab = image.Pt(160, 24)

// Tools are in the order of their number keys.
var Tools = [...]Tool{
	Select: {"Select", "", "Move and resize what is there, and the lava. Drag the sky to look round.", blueprint.Thing{}, drawPointer},
	Ledge:  {"Ledge", "Draw a ledge", "Rock, solid on all sides.", blueprint.Thing{ID: of(blueprint.Ledge), Size: slab}, drawSlab},
	{
		"Moving", "Draw a moving ledge", "A ledge that goes to the end of its arrow and back.",
		blueprint.Thing{ID: of(blueprint.Ledge), Size: slab, Travel: inspector.UsualTravel}, drawLift,
	},
	{
		"Crumbling", "Draw a crumbling ledge", "A ledge that falls soon after it is stood on, and grows back.",
		blueprint.Thing{ID: of(blueprint.Ledge), Size: slab, Crumbles: true}, drawRubble,
	},
	{
		"Draught", "Draw a draught", "Wind. Drag the point of its arrow to aim it.",
		blueprint.Thing{ID: of(blueprint.Draught), Size: image.Pt(120, 240), Push: geom.Pt(0, -2)}, drawWind,
	},
	{"Spawn", "Place a spawn", "Where riders appear. It is best on a ledge.", blueprint.Thing{ID: of(blueprint.Spawn)}, drawWings},
	{"Item", "Place an item spot", "Where items appear. It is best in open air.", blueprint.Thing{ID: of(blueprint.Item)}, drawGem},
	{"Nest", "Place the nest", "What riders defend in waves. With none, it is at the first spawn.", blueprint.Thing{ID: of(blueprint.Nest)}, drawNest},
	{"Heist", "Place both nests", "The nests of Sun and Moon. With none, they are at two spawns.", blueprint.Thing{ID: of(blueprint.TeamNest)}, drawFlags},
}

func of(kind blueprint.Kind) blueprint.ID { return blueprint.ID{Kind: kind} }

// shape fills a polygon given as x, y, x, y... round a point.
func shape(c *paint.Canvas, at paint.Point, colour palette.Colour, xy ...float64) {
	var corners []paint.Point
	for i := 0; i < len(xy); i += 2 {
		corners = append(corners, at.Add(paint.Pt(xy[i], xy[i+1])))
	}
	c.Polygon(colour, corners...)
}

func drawPointer(c *paint.Canvas, at paint.Point) {
	shape(c, at, palette.Text, -7, -12, 9, 2, -7, 9)
	c.Line(at, at.Add(paint.Pt(5, 12)), 4, palette.Text)
}

func drawSlab(c *paint.Canvas, at paint.Point) {
	shape(c, at, palette.Faint, -18, -5, 18, -5, 13, 7, -13, 7)
	c.Fill(paint.Box(at.X-18, at.Y-6, 36, 3), palette.Text)
}

func drawLift(c *paint.Canvas, at paint.Point) {
	drawSlab(c, at.Add(paint.Pt(0, 6)))
	shape(c, at, palette.Gold, 0, -13, 8, -4, -8, -4)
}

func drawRubble(c *paint.Canvas, at paint.Point) {
	for i, drop := range [...]float64{-5, -2, 3} {
		x := at.X - 18 + 13*float64(i)
		c.Fill(paint.Box(x, at.Y+drop-2, 10, 10), palette.Faint)
		c.Fill(paint.Box(x, at.Y+drop-3, 10, 3), palette.Ember)
	}
}

func drawWind(c *paint.Canvas, at paint.Point) {
	for i, lift := range [...]float64{3, -2, 3} {
		tip := at.Add(paint.Pt(11*float64(i-1), lift-10))
		c.Line(tip.Add(paint.Pt(0, 5)), tip.Add(paint.Pt(0, 20)), 2, palette.Info)
		shape(c, tip, palette.Info, 0, 0, 4.5, 7, -4.5, 7)
	}
}

func drawWings(c *paint.Canvas, at paint.Point) {
	for _, side := range [...]float64{-1, 1} {
		shape(c, at, palette.Rider(0), 0, 7, 6*side, -6, 19*side, -11, 14*side, 3)
	}
	c.Disc(at.Add(paint.Pt(0, 4)), 6.5, palette.Mix(palette.Rider(0), palette.Text, 0.35))
}

func drawGem(c *paint.Canvas, at paint.Point) {
	shape(c, at, palette.Good, 0, -13, 12, 0, 0, 13, -12, 0)
	shape(c, at, palette.Mix(palette.Good, palette.Ink, 0.6), 0, -7, 6.5, 0, 0, 7, -6.5, 0)
}

func drawNest(c *paint.Canvas, at paint.Point) {
	c.Disc(at.Add(paint.Pt(-6, -2)), 7, palette.Gold)
	c.Disc(at.Add(paint.Pt(6, -3)), 7, palette.Text)
	shape(c, at, palette.Mix(palette.Ember, palette.Ink, 0.35), -18, 0, 18, 0, 11, 11, -11, 11)
}

func drawFlags(c *paint.Canvas, at paint.Point) {
	for i, side := range [...]float64{-1, 1} {
		c.Line(at.Add(paint.Pt(4*side, -12)), at.Add(paint.Pt(4*side, 12)), 2, palette.Text)
		shape(c, at, palette.Team(game.TeamSun+game.Team(i)), 5*side, -12, 20*side, -5, 5*side, 2)
	}
}
