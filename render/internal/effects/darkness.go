package effects

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
)

// Darkness dims all but what is near a light, under the variant of that name.
// Lights is scratch space, which it returns for the next frame.
func (p *Painter) Darkness(lights []gfx.Lamp) []gfx.Lamp {
	view := p.View
	if !view.State.Round.Tuning().Dark {
		return lights
	}
	lights = lights[:0]
	shine := func(at geom.Point, radius float64) { lights = append(lights, gfx.Lamp{At: at, Radius: radius}) }
	for i := range view.Dragons {
		radius := 130.0
		if d := &view.Dragons[i]; d.Own || d.Sim.Breath > 0 || d.Sim.Jet > 0 {
			radius = 250
		}
		shine(view.Dragons[i].Pos, radius+5*math.Sin(p.Time*0.7+float64(i)))
	}
	for i := range view.Ghosts {
		shine(view.Ghosts[i].Pos, 100)
	}
	for i := range view.Bolts {
		shine(view.Bolts[i].Pos, 130)
	}
	for i := range view.Bombs {
		shine(view.Bombs[i].Pos, 110+30*min(view.Bombs[i].Burn, 5))
	}
	for i := range view.Eggs {
		shine(view.Eggs[i].Pos, 110)
	}
	if view.State.Round.Mode == game.ModeHeist {
		for _, nest := range view.State.Heist.Nests {
			shine(geom.PointOf(nest), 130)
		}
	}
	for i := range view.Effects {
		// Whatever jolts the camera is a flash of light too.
		if e := &view.Effects[i]; e.Kind < game.EventKinds && jolts[e.Kind] > 0 && e.Age < 12 && p.Flashes {
			shine(pointOf(e.At), (140+300*jolts[e.Kind])*(1-e.Age/12))
		}
	}
	// Night falls during the countdown, so that there is time to learn the arena.
	depth := 0.95
	if round := &view.State.Round; round.Phase == game.PhaseCountdown {
		depth *= gfx.Ease(game.CountdownTicks/2, game.CountdownTicks, 2*float64(round.PhaseAge)-p.left(int(round.PhaseAge)))
	}
	p.Darken(palette.Fade(palette.Hex(0x030208), depth), lights, view.Lava)
	return lights
}
