package debugview

import (
	"fmt"
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/debugview/internal/history"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/render/paint"
)

const (
	queueLegendRoom = 2*lineHeight + 2*gap
	// More riders than this stand in two columns, with shorter strips.
	maxQueueRows = 40
)

var originLooks = []struct {
	name   string
	colour palette.Colour
}{
	netcode.OriginConfirmed: {"confirmed", palette.Mix(palette.Good, palette.Night, 0.55)},
	netcode.OriginAhead:     {"sent ahead", palette.Mix(palette.Info, palette.Night, 0.2)},
	netcode.OriginLocal:     {"mine, sent", palette.Mix(palette.Text, palette.Night, 0.3)},
	netcode.OriginGuessed:   {"guessed", palette.Mix(palette.Gold, palette.Night, 0.15)},
	netcode.OriginCorrected: {"guessed wrong", palette.Danger},
}

// queues is the panel with a strip of commands for each seat in use.
type queues struct {
	box                        paint.Rect
	seats                      []game.Seat
	rows                       int
	behind, ahead              game.Tick
	name, text, cell, rowPitch float64
}

func seatsInUse(state *game.State) (seats []game.Seat) {
	for seat := range state.Dragons {
		if state.Dragons[seat].Status != game.StatusEmpty {
			seats = append(seats, game.Seat(seat))
		}
	}
	return seats
}

func newQueues(state *game.State, room paint.Rect) queues {
	q := queues{seats: seatsInUse(state), behind: 15, ahead: history.QueueAhead, name: 80, text: faintStyle.Size, cell: 8}
	columns := 1
	if len(q.seats) > maxQueueRows {
		columns, q.behind, q.ahead, q.name, q.text, q.cell = 2, 10, 5, 66, 11, 6
	}
	q.rows = max((len(q.seats)+columns-1)/columns, 1)
	q.rowPitch = min(math.Floor((room.H-titleRoom-queueLegendRoom-gap)/float64(q.rows)), 16)
	q.box = paint.Box(room.X, room.Y, float64(columns)*q.pitch()-gap+2*padding, titleRoom+float64(q.rows)*q.rowPitch+queueLegendRoom+gap)
	return q
}

func (q *queues) pitch() float64 { return q.name + float64(q.behind+1+q.ahead)*q.cell + gap }

func (q *queues) row(i int) paint.Rect {
	return paint.Box(q.box.X+padding+float64(i/q.rows)*q.pitch(), q.box.Y+titleRoom+float64(i%q.rows)*q.rowPitch, q.pitch()-gap, q.rowPitch)
}

func (q *queues) draw(d *drawing, _ paint.Rect) {
	d.panel(q.box, "Command queues", fmt.Sprintf("%d unconfirmed", d.at.Tick-d.at.ConfirmedThen))
	focus := d.highlighted()
	for i, seat := range q.seats {
		row, id := q.row(i), d.at.Believed.Dragons[seat].ID
		style := faintStyle.Sized(min(q.text, q.rowPitch-1))
		if id == focus.Owner {
			d.Fill(row, palette.Edge)
			style.Colour = palette.White
		} else if history.DragonObject(id) == d.ownObject() {
			style.Colour = palette.Gold
		}
		d.TextIn(dragonName(&d.at.Believed.State, id), part(row, 0, q.name-gap), style)
		for offset := -q.behind; offset <= q.ahead; offset++ {
			box := paint.Box(row.X+q.name+float64(offset+q.behind)*q.cell, row.Y+1, q.cell-1, row.H-2)
			drawCell(d, box, d.past.Cell(d.at.Record, seat, d.at.Tick+offset))
		}
		d.Fill(part(row, q.name+float64(q.behind+1)*q.cell-1.5, 2), palette.White)
	}
	drawQueueLegend(d, paint.Box(q.box.X+padding, q.box.Bottom()-queueLegendRoom+2, q.box.W-2*padding, 0))
}

func drawCell(d *drawing, box paint.Rect, cell history.Cell) {
	if cell.Origin == netcode.OriginNone {
		d.Fill(box, palette.Fade(palette.Slate, 0.6))
		return
	}
	d.Fill(box, originLooks[cell.Origin].colour)
	if cell.Origin == netcode.OriginCorrected || cell.Doomed {
		// A shape as well as a colour says that it was wrong.
		d.Fill(paint.Box(box.X, box.Bottom()-box.H/3, box.W, box.H/3), palette.Danger)
		d.Fill(paint.Box(box.X, box.Bottom()-box.H/3-1, box.W, 1), palette.Ink)
	}
	if cell.Command.Buttons&game.Presses != 0 {
		d.Fill(paint.Around(paint.Pt(box.Centre().X, box.Y+box.H/3), 3, 3), palette.White)
	}
}

func drawQueueLegend(d *drawing, box paint.Rect) {
	for i, cell := range []history.Cell{
		{Origin: netcode.OriginConfirmed}, {Origin: netcode.OriginAhead}, {Origin: netcode.OriginLocal},
		{Origin: netcode.OriginConfirmed, Command: game.Command{Buttons: game.PressFlap}},
		{Origin: netcode.OriginGuessed}, {Origin: netcode.OriginCorrected},
	} {
		name, place := originLooks[cell.Origin].name, part(line(box, i/3), float64(i%3)*(box.W-16)/3, box.W/3)
		if cell.Command.Buttons != 0 {
			name = "a press"
		}
		drawCell(d, paint.Box(place.X, place.Y+1.5, 7, 12), cell)
		d.Text(name, place.X+11, place.Centre().Y, faintStyle.Sized(12))
	}
}

func (q *queues) seatAt(p paint.Point) (game.Seat, bool) {
	for i, seat := range q.seats {
		if q.row(i).Contains(p) {
			return seat, true
		}
	}
	return 0, false
}
