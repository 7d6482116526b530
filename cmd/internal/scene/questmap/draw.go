package questmap

import (
	"math"
	"strconv"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/campaign"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

const rowHeight = 44

var (
	mapBox   = paint.Box(60, 36, 1160, 310)
	closeBox = paint.Box(1166, 50, 36, 36)
	menuBox  = paint.Box(60, 362, 572, 310)
	rowsBox  = paint.Box(84, 380, 524, 4*rowHeight)
	aboutBox = paint.Box(648, 362, 572, 310)
)

// place is where a leg stands: the stages along a road that climbs, and the endless runs beyond its end.
func (q *Scene) place(at int) paint.Point {
	stages := len(q.legs) - 2
	if at >= stages {
		return paint.Pt(mapBox.Right()-100, mapBox.Y+95+float64(at-stages)*115)
	}
	along := float64(at) / float64(stages-1)
	return paint.Pt(mapBox.X+100+along*(mapBox.W-370), mapBox.Y+215-70*along-float64(at%2)*62)
}

func (q *Scene) drawPage() {
	e, c := q.env, q.env.Canvas
	c.Panel(mapBox)
	c.TextIn("The quest", paint.Box(mapBox.X+24, mapBox.Y+12, 400, 56), paint.Title.Sized(38))
	e.DrawCloseButton(closeBox)
	for at := 1; !q.legs[at].Endless; at++ {
		q.drawRoad(at)
	}
	for at := range q.legs {
		q.drawLeg(at)
	}

	c.Panel(menuBox)
	for _, row := range q.page.Menu.Rows() {
		e.DrawRow(row)
	}
	focused := q.page.Menu.Focused()
	c.Paragraph(focused.Help, paint.Box(rowsBox.X, rowsBox.Bottom()+4, rowsBox.W, 64), paint.Small)
	var hints []ui.Hint
	if focused.Press != nil {
		hints = append(hints, ui.Hint{Intent: widget.Confirm, Action: "Choose"})
	}
	if focused.Step != nil {
		hints = append(hints, ui.Hint{Intent: widget.Left | widget.Right, Action: "Change"})
	}
	e.DrawHints(append(hints, ui.Hint{Intent: widget.Back, Action: "Back"}), rowsBox.X, menuBox.Bottom()-26)
	q.drawAbout(q.legs[q.at])
}

// drawRoad draws the way to a stage, dotted while it is closed.
func (q *Scene) drawRoad(to int) {
	const dots = 9
	c, from, end := q.env.Canvas, q.place(to-1), q.place(to)
	if campaign.Open(&q.env.Saved.Progress, q.legs, to) {
		c.Line(from, end, 4, palette.Ember)
		return
	}
	for dot := range dots {
		c.Disc(from.Lerp(end, float64(dot)/dots), 2, palette.Faint)
	}
}

func (q *Scene) drawLeg(at int) {
	c, leg, centre, progress := q.env.Canvas, q.legs[at], q.place(at), &q.env.Saved.Progress
	hardest, won := leg.Hardest(progress)
	radius, mark, colour := 19.0, strconv.Itoa(at+1), palette.Text
	switch {
	case won:
		colour = palette.Gold
	case !campaign.Open(progress, q.legs, at):
		colour = palette.Faint
	}
	if leg.Boss {
		radius = 25
		for spike := range 10 {
			sin, cos := math.Sincos(float64(spike) * math.Pi / 5)
			base, side := centre.Add(paint.Pt(cos, sin).Mul(radius-2)), paint.Pt(-sin, cos).Mul(5)
			c.Polygon(colour, base.Add(side), base.Add(paint.Pt(cos, sin).Mul(10)), base.Sub(side))
		}
	}
	if leg.Endless {
		mark = leg.Name[:1]
	}
	c.Disc(centre, radius, palette.Ink)
	c.Ring(centre, radius, 3, colour)
	c.TextIn(mark, paint.Around(centre, 30, 30), paint.Label.In(colour).Aligned(paint.Centre))
	style, below := paint.Small.In(colour).Aligned(paint.Centre), 1.0
	if at == q.at {
		c.Ring(centre, radius+13+2*math.Sin(4*q.env.Seconds()), 2, palette.Gold)
	}
	if at%2 == 1 && !leg.Endless { // away from the road
		below = -1
	}
	name := centre.Add(paint.Pt(0, below*(radius+28)))
	c.TextIn(leg.Name, paint.Around(name, 170, 22), style)
	for d := game.Difficulty(0); won && d <= hardest; d++ {
		c.Disc(name.Add(paint.Pt((float64(d)-float64(hardest)/2)*12, below*17)), 4, palette.Gold)
	}
}

func (q *Scene) drawAbout(leg campaign.Leg) {
	const line = 32
	c, box := q.env.Canvas, aboutBox.Inset(24, 20)
	c.Panel(aboutBox)
	c.TextIn(leg.Name, paint.Box(box.X, box.Y, box.W, 30), paint.Heading)
	c.Paragraph(leg.About, paint.Box(box.X, box.Y+42, box.W-210, 124), paint.Body.Sized(18))
	q.menus.DrawMap(leg.Arena, paint.Box(box.Right()-190, box.Y+42, 190, 110))
	for i, d := range game.Difficulties() {
		row, style := paint.Box(box.X, box.Bottom()-float64(3-i)*line, box.W, line), paint.Body.In(palette.Muted)
		if d == q.env.Saved.Settings.Difficulty {
			style = paint.Body
		}
		taken := c.TextIn(d.Title(), row, style) + 16
		c.TextIn(q.menus.DescribeLeg(leg, d), paint.Box(row.X+taken, row.Y, row.W-taken, row.H), style.Aligned(paint.Right))
	}
}
