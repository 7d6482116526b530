package render

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/stage"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

const (
	// With more riders than this on screen, only those near the player are named.
	maxNamed   = 16
	namedReach = 170
	// threatReach is how far past the edge of the screen a rival is marked.
	threatReach = 520
)

var nameStyle = paint.Style{Font: paint.Bold, Size: 13, Align: paint.Centre, Halo: true, Loose: true}

// place returns where a position in the arena is on screen, by the shorter way round.
func (h *hud) place(pos smooth.Vec) paint.Point {
	centre := h.view.Camera.Centre.X
	return paint.Point(h.arena.Pixel(stage.Vec{X: centre + math.Remainder(pos.X-centre, h.arena.Lap), Y: pos.Y}))
}

// labels draws what hangs over each dragon: its name, shots and item.
func (h *hud) labels() {
	visible, room := 0, h.screen.Inset(-40, -40)
	for i := range h.view.Dragons {
		if d := &h.view.Dragons[i]; !d.Sim.IsFoe() && room.Contains(h.place(d.Pos)) {
			visible++
		}
	}
	for _, own := range [...]bool{false, true} {
		for i := range h.view.Dragons {
			d := &h.view.Dragons[i]
			if at := h.place(d.Pos); d.Own == own && room.Contains(at) {
				h.label(d, at, visible > maxNamed)
			}
		}
	}
}

func (h *hud) label(d *smooth.Dragon, at paint.Point, crowded bool) {
	if d.Sim.Role == game.RoleHunter {
		h.markPrey(d.Sim.Rival)
	}
	if d.Sim.IsFoe() {
		return
	}
	y, opacity := max(at.Y-42*h.arena.Zoom-4, h.screen.Y+26), 1.0
	if crowded && !d.Own {
		opacity = h.nearness(d)
	}
	if opacity > 0 {
		for shot := range min(d.Sim.Ammo, game.MaxAmmo) {
			h.emblem(sprites.Pip, at.X+8*(float64(shot)-(game.MaxAmmo-1)/2.0), y, 1, palette.Fade(palette.Gold, opacity))
		}
	}
	if d.Sim.Held != game.ItemNone {
		h.emblem(sprites.Item(d.Sim.Held), at.X+24, y+2, 0.72, palette.Item(d.Sim.Held))
	}
	y -= 13
	style := nameStyle.In(palette.Fade(pale(d.Sim), opacity))
	if d.Own {
		style = nameStyle.Sized(15).In(palette.White)
	}
	if opacity > 0 {
		h.Text(h.name(h.view.State, d.Seat), at.X, y, style)
		y -= 17
	}
	if d.ID == h.final.Round.Leader {
		h.emblem(sprites.Crown, at.X, y, 1, palette.Gold)
		y -= 17
	}
	if d.Own {
		h.pointer(d, at.X, y+7)
	}
}

// nearness falls from 1 to 0 with the distance from the nearest of the player's dragons.
func (h *hud) nearness(d *smooth.Dragon) (nearness float64) {
	for i := range h.view.Dragons {
		if mine := &h.view.Dragons[i]; mine.Own {
			dx, dy := math.Remainder(d.Pos.X-mine.Pos.X, h.arena.Lap), d.Pos.Y-mine.Pos.Y
			nearness = max(nearness, stage.Ease(namedReach, namedReach*0.7, math.Sqrt(dx*dx+dy*dy)))
		}
	}
	return nearness
}

// pointer is largest just after a spawn, when the player has to find their dragon again.
func (h *hud) pointer(d *smooth.Dragon, x, y float64) {
	size := 1 + 0.7*stage.Clamp(float64(d.Sim.Safe)/10)
	y += 1.5 * size * math.Sin(h.view.Time*0.5)
	h.emblem(sprites.Pointer, x, y, size, palette.Dragon(d.Sim))
	if len(h.view.Own) < 2 {
		return
	}
	for player, id := range h.view.Own {
		if id == d.ID {
			h.Text(h.join("P", h.number(player+1)), x, y-13*size-10, nameStyle.Sized(15).In(palette.White))
		}
	}
}

func (h *hud) markPrey(prey game.DragonID) {
	for i := range h.view.Dragons {
		if d := &h.view.Dragons[i]; d.ID == prey {
			for quarter := range 4 {
				from := float64(quarter)/4 + h.view.Time/60
				h.Arc(h.place(d.Pos), 50*h.arena.Zoom, 3, from, from+0.13, palette.Danger)
			}
		}
	}
}

// threats marks, on the edge of the screen, the rivals and the nest that are beyond it.
func (h *hud) threats() {
	var mine *game.Dragon
	for i := range h.view.Dragons {
		if h.view.Dragons[i].Own {
			mine = h.view.Dragons[i].Sim
		}
	}
	mode := h.view.State.Round.Mode
	for i := range h.view.Dragons {
		d := &h.view.Dragons[i]
		if mine == nil || !d.Sim.Opposes(mine, mode) {
			continue
		}
		always := d.Sim.IsFoe() || d.ID == h.final.Round.Leader
		h.edgeMark(h.place(d.Pos), palette.Dragon(d.Sim), always)
	}
	if mode == game.ModeWaves && h.view.State.Wave.Objective == game.ObjectiveDefend {
		h.edgeMark(h.place(smooth.Vec{X: h.view.Arena.Nest.X.Float(), Y: h.view.Arena.Nest.Y.Float()}), palette.Gold, true)
	}
	for i := range h.view.Eggs {
		h.edgeMark(h.place(h.view.Eggs[i].Pos), palette.Text, true)
	}
}

func (h *hud) edgeMark(at paint.Point, colour palette.Colour, always bool) {
	if h.screen.Inset(-16, -16).Contains(at) {
		return
	}
	edge := h.screen.Inset(14, 14)
	mark := stage.Vec{X: min(max(at.X, edge.X), edge.Right()), Y: min(max(at.Y, edge.Y), edge.Bottom())}
	near := 1 - math.Hypot(at.X-mark.X, at.Y-mark.Y)/(threatReach*h.arena.Zoom)
	if always {
		near = max(near, 0.4)
	}
	if near > 0 {
		frame := stage.At(mark).Turned(math.Atan2(at.Y-mark.Y, at.X-mark.X)).Scaled(0.6 + 0.7*near)
		h.emblems = append(h.emblems, emblem{sprites.Arrow, frame, stage.Plain(colour).Faded(2.5 * near)})
	}
}
