package pilot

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
	for _, load := range []struct {
		variants []string
		laden    bool
		slack    int
	}{{}, {nil, true, 0}, {[]string{"low-gravity"}, false, 15}, {[]string{"heavy"}, false, 5}, {[]string{"heavy"}, true, 10}} {
		world.Round.Rules.Variants, _ = game.ParseVariants(load.variants...)
		tuning := world.Round.Tuning()
		for skill, style := range skills {
			for from := height - 400; from <= height+400; from += 160 {
				d := game.Dragon{Pos: game.Vec{Y: game.Fixed(from) * game.Unit}, Laden: load.laden}
				wings := wingsOf(&Self{Dragon: &d, World: &world, Chart: sky, Style: style, tuning: &tuning})
				sum, farthest := 0, 0
				for tick := range 400 {
					d.FlyWith(wings.Fly(&d, Course{To: Point{Y: height}}, tick), &tuning)
					if d.Pos.Y += d.Vel.Y; tick >= 200 {
						sum, farthest = sum+whole(d.Pos.Y)-height, max(farthest, chart.Abs(whole(d.Pos.Y)-height))
					}
				}
				if slack := 2*style.FlapEvery + load.slack; chart.Abs(sum/200) > 6+slack || farthest > 25+2*slack {
					t.Errorf("%+v: a %s from %d is %d low on average, and up to %d off", load, game.Skill(skill), from, sum/200, farthest)
				}
			}
		}
	}
}
