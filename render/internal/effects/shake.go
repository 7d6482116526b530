package effects

import (
	"math"

	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/smooth"
)

// Shake returns how far the camera is thrown. What happens to the player's own
// dragons counts most, and a crowd cannot add up to more than a few units.
func Shake(view *smooth.View) geom.Point {
	const ticks, most = 7, 7
	force := 0.0
	for i := range view.Effects {
		e := &view.Effects[i]
		if e.Age >= ticks || e.Kind >= game.EventKinds || jolts[e.Kind] == 0 {
			continue
		}
		share := 0.25 * min(1, 8/float64(len(view.Dragons)+1))
		for _, id := range view.Own {
			if id == e.Actor || id == e.Other {
				share = 1
			}
		}
		force = max(force, jolts[e.Kind]*share*(1-e.Age/ticks)*(1-e.Age/ticks))
	}
	for i := range view.Effects {
		if e := &view.Effects[i]; e.Kind == game.EventFlood {
			force = max(force, 0.5*math.Sin(math.Pi*e.Age/smooth.EffectTicks))
		}
	}
	return geom.Pt(most*force*math.Sin(view.Time*4.3), most*force*math.Cos(view.Time*5.9))
}

var jolts = [game.EventKinds]float64{
	game.EventDeath: 1, game.EventBurst: 0.9, game.EventWound: 0.8, game.EventRail: 0.7, game.EventBlock: 0.5, game.EventClash: 0.4, game.EventShot: 0.2,
	game.EventParry: 0.75, game.EventGoal: 0.8, game.EventGust: 0.2, game.EventRush: 1,
}
