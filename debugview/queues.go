package debugview

import (
	"fmt"
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/debugview/internal/history"
	"wyrmlance/debugview/internal/inspect"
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

// queueGrid places one strip for each seat in use.
type queueGrid struct {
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

func newQueueGrid(state *game.State, room paint.Rect) queueGrid {
	g := queueGrid{seats: seatsInUse(state), behind: 15, ahead: history.QueueAhead, name: 80, text: faintStyle.Size, cell: 8}
	columns := 1
	if len(g.seats) > maxQueueRows {
		columns, g.behind, g.ahead, g.name, g.text, g.cell = 2, 10, 5, 66, 11, 6
	}
	g.rows = max((len(g.seats)+columns-1)/columns, 1)
	g.rowPitch = min(math.Floor((room.H-titleRoom-queueLegendRoom-gap)/float64(g.rows)), 16)
	g.box = paint.Box(room.X, room.Y, float64(columns)*g.pitch()-gap+2*padding, titleRoom+float64(g.rows)*g.rowPitch+queueLegendRoom+gap)
	return g
}

func (g *queueGrid) pitch() float64 { return g.name + float64(g.behind+1+g.ahead)*g.cell + gap }

func (g *queueGrid) row(i int) paint.Rect {
	return paint.Box(g.box.X+padding+float64(i/g.rows)*g.pitch(), g.box.Y+titleRoom+float64(i%g.rows)*g.rowPitch, g.pitch()-gap, g.rowPitch)
}

func (o *Overlay) drawQueues(g *queueGrid, at history.Moment) {
	o.frame(g.box, "Command queues", fmt.Sprintf("%d unconfirmed", at.Tick-at.ConfirmedThen))
	focus := o.highlighted(at)
	for i, seat := range g.seats {
		row, id := g.row(i), at.Believed.Dragons[seat].ID
		style := faintStyle.Sized(min(g.text, g.rowPitch-1))
		if id == focus.Owner {
			o.canvas.Fill(row, palette.Edge)
			style.Colour = palette.White
		} else if history.DragonObject(id) == o.ownObject() {
			style.Colour = palette.Gold
		}
		o.canvas.TextIn(dragonName(&at.Believed.State, id), part(row, 0, g.name-gap), style)
		for offset := -g.behind; offset <= g.ahead; offset++ {
			box := paint.Box(row.X+g.name+float64(offset+g.behind)*g.cell, row.Y+1, g.cell-1, row.H-2)
			o.drawCell(box, o.past.Cell(at.Record, seat, at.Tick+offset))
		}
		o.canvas.Fill(part(row, g.name+float64(g.behind+1)*g.cell-1.5, 2), palette.White)
	}
	o.drawQueueLegend(paint.Box(g.box.X+padding, g.box.Bottom()-queueLegendRoom+2, g.box.W-2*padding, 0))
}

func (o *Overlay) drawCell(box paint.Rect, cell history.Cell) {
	if cell.Origin == netcode.OriginNone {
		o.canvas.Fill(box, palette.Fade(palette.Slate, 0.6))
		return
	}
	o.canvas.Fill(box, originLooks[cell.Origin].colour)
	if cell.Origin == netcode.OriginCorrected || cell.Doomed {
		// A shape as well as a colour says that it was wrong.
		o.canvas.Fill(paint.Box(box.X, box.Bottom()-box.H/3, box.W, box.H/3), palette.Danger)
		o.canvas.Fill(paint.Box(box.X, box.Bottom()-box.H/3-1, box.W, 1), palette.Ink)
	}
	if cell.Command.Buttons&game.Presses != 0 {
		o.canvas.Fill(paint.Around(paint.Pt(box.Centre().X, box.Y+box.H/3), 3, 3), palette.White)
	}
}

func (o *Overlay) drawQueueLegend(box paint.Rect) {
	style := faintStyle.Sized(12)
	entry := func(i int, name string, cell history.Cell) {
		at := part(line(box, i/3), float64(i%3)*(box.W-16)/3, box.W/3)
		o.drawCell(paint.Box(at.X, at.Y+1.5, 7, 12), cell)
		o.canvas.Text(name, at.X+11, at.Centre().Y, style)
	}
	for i, origin := range []netcode.Origin{netcode.OriginConfirmed, netcode.OriginAhead, netcode.OriginLocal, netcode.OriginNone, netcode.OriginGuessed, netcode.OriginCorrected} {
		if origin == netcode.OriginNone {
			entry(i, "a press", history.Cell{Origin: netcode.OriginConfirmed, Command: game.Command{Buttons: game.PressFlap}})
		} else {
			entry(i, originLooks[origin].name, history.Cell{Origin: origin})
		}
	}
}

func (o *Overlay) clickQueue(g *queueGrid) {
	for i, seat := range g.seats {
		if g.row(i).Contains(o.pointer) {
			o.choose(inspect.Subject{Object: history.DragonObject(o.moment().Believed.Dragons[seat].ID)})
		}
	}
}
