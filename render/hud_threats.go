package render

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/paint"
)

// threatReach is how far past the edge of the screen a rival is marked.
const threatReach = 520

// threatPanel marks, on the edge of the screen, the rivals and the nest that are beyond it.
type threatPanel struct{ *hudFrame }

func (p *threatPanel) draw() {
	var mine *game.Dragon
	for i := range p.view.Dragons {
		if p.view.Dragons[i].Own {
			mine = p.view.Dragons[i].Sim
		}
	}
	mode := p.view.State.Round.Mode
	for i := range p.view.Dragons {
		d := &p.view.Dragons[i]
		if mine == nil || !d.Sim.Opposes(mine, mode) {
			continue
		}
		always := d.Sim.IsFoe() || d.ID == p.final.Round.Leader || mode.HasBouts()
		p.edgeMark(p.place(d.Pos), palette.Dragon(d.Sim), always)
	}
	if mode == game.ModeWaves && p.view.State.Wave.Objective == game.ObjectiveDefend {
		p.edgeMark(p.place(geom.Pt(p.view.Arena.Nest.X.Float(), p.view.Arena.Nest.Y.Float())), palette.Gold, true)
	}
	if mode == game.ModeHeist {
		heist := &p.view.State.Heist
		for i, nest := range heist.Nests {
			p.edgeMark(p.place(geom.PointOf(nest)), palette.Team(game.TeamSun+game.Team(i)), heist.Side == game.TeamSun+game.Team(i))
		}
		if heist.Wait > 0 {
			p.edgeMark(p.place(geom.PointOf(heist.Home)), palette.Text, true)
		}
	}
	for i := range p.view.Eggs {
		p.edgeMark(p.place(p.view.Eggs[i].Pos), palette.Text, true)
	}
}

func (p *threatPanel) edgeMark(at paint.Point, colour palette.Colour, always bool) {
	if p.screen.Inset(-16, -16).Contains(at) {
		return
	}
	edge := p.screen.Inset(18, 18)
	mark := geom.Pt(min(max(at.X, edge.X), edge.Right()), min(max(at.Y, edge.Y), edge.Bottom()))
	near := 1 - math.Hypot(at.X-mark.X, at.Y-mark.Y)/(threatReach*p.arena.Zoom)
	if always {
		near = max(near, 0.6)
	}
	if near > 0 {
		frame := gfx.At(mark).Turned(math.Atan2(at.Y-mark.Y, at.X-mark.X)).Scaled(0.7 + 0.9*near)
		p.emblems = append(p.emblems, emblem{sprites.Arrow, frame, gfx.Plain(colour).Faded(2.5 * near)})
	}
}
