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

// threatReach is how far past the edge of the screen a rival is marked.
const threatReach = 520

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
	edge := h.screen.Inset(18, 18)
	mark := stage.Vec{X: min(max(at.X, edge.X), edge.Right()), Y: min(max(at.Y, edge.Y), edge.Bottom())}
	near := 1 - math.Hypot(at.X-mark.X, at.Y-mark.Y)/(threatReach*h.arena.Zoom)
	if always {
		near = max(near, 0.6)
	}
	if near > 0 {
		frame := stage.At(mark).Turned(math.Atan2(at.Y-mark.Y, at.X-mark.X)).Scaled(0.7 + 0.9*near)
		h.emblems = append(h.emblems, emblem{sprites.Arrow, frame, stage.Plain(colour).Faded(2.5 * near)})
	}
}
