package debugview

import (
	"fmt"
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/smooth"
)

const (
	railShowTicks = 20
	// Riders further than this above or below a beam are left out.
	railBand = 140
)

// rails shows, for a while after each shot, the past positions that it was tested against.
func (m marks) rails() {
	for back := range game.Tick(railShowTicks) {
		r := m.past.At(m.at.Tick - back)
		if r == nil {
			continue
		}
		for _, event := range r.Latest.Events() {
			if event.Kind == game.EventRail {
				m.rail(&r.Latest, event, palette.Fade(palette.White, 1-0.7*float64(back)/railShowTicks))
			}
		}
	}
}

func (m marks) rail(world *game.World, shot game.Event, colour palette.Colour) {
	muzzle := smooth.Vec{X: float64(shot.At.X), Y: float64(shot.At.Y)}
	const stretches = 16 // short ones, so that the beam follows the wrap
	for i := range stretches {
		from := smooth.Vec{X: muzzle.X + float64(shot.Amount)*float64(i)/stretches, Y: muzzle.Y}
		m.connect(from, smooth.Vec{X: from.X + 0.7*float64(shot.Amount)/stretches, Y: from.Y}, 2, colour)
	}
	for _, target := range railTargets(world, shot) {
		box := m.hitBox(m.project(target.rewound), target.dragon)
		m.Stroke(box, 5, palette.Fade(palette.Ink, 0.7)) // or it is lost in the beam
		m.Stroke(box, 2, colour)
		m.connect(target.rewound, geom.PointOf(target.dragon.Pos), 1, colour)
	}
	lag := milliseconds(game.TickLength) * float64(shot.Detail) / game.LagPerTick
	m.label(fmt.Sprintf("rail: targets rewound %.0f ms", lag), m.project(muzzle), -84*m.zoom, colour)
}

// railTarget is a rider in the moment that a shooter saw.
type railTarget struct {
	dragon  *game.Dragon
	rewound smooth.Vec
}

func railTargets(world *game.World, shot game.Event) (targets []railTarget) {
	for seat := range world.Dragons {
		d := &world.Dragons[seat]
		justHit := d.Status == game.StatusDead && d.Respawn >= game.RespawnTicks-1
		rewound := geom.PointOf(world.Rewound(game.Seat(seat), shot.Detail))
		if d.ID != shot.Actor && (d.Status == game.StatusAlive || justHit) && math.Abs(rewound.Y-float64(shot.At.Y)) <= railBand {
			targets = append(targets, railTarget{d, rewound})
		}
	}
	return targets
}
