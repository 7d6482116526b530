package bot

import (
	"testing"

	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

// The rule for when to flap is fitted to the rules' gravity and lift. This fails if they drift apart.
func TestEverySkillReachesAHeightAndHoldsIt(t *testing.T) {
	const height = 1000
	world := game.NewWorld(&game.Arena{Width: 1280 * game.Unit, Lava: game.Lava{Level: 2000 * game.Unit}}, 1)
	sky := new(chart.Chart)
	sky.Update(&world, game.Vec{X: game.BodyWidth, Y: game.BodyHeight})
	for skill, style := range skills {
		for from := height - 400; from <= height+400; from += 160 {
			d := game.Dragon{Pos: game.Vec{Y: game.Fixed(from) * game.Unit}}
			p := pilot{Dragon: &d, world: &world, chart: sky, style: style}
			sum, farthest := 0, 0
			for tick := range 300 {
				d.Fly(p.fly(&d, course{to: point{Y: height}}, tick))
				if d.Pos.Y += d.Vel.Y; tick >= 100 {
					sum, farthest = sum+whole(d.Pos.Y)-height, max(farthest, chart.Abs(whole(d.Pos.Y)-height))
				}
			}
			if slack := 2 * style.flapEvery; chart.Abs(sum/200) > 6+slack || farthest > 25+2*slack {
				t.Errorf("a %s from %d is %d low on average, and up to %d off", game.Skill(skill), from, sum/200, farthest)
			}
		}
	}
}
