package highlight

import (
	"testing"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/clip/maker"
	"wyrmlance/cmd/internal/reel"
	"wyrmlance/game"
	"wyrmlance/game/awards"
	"wyrmlance/game/bot"
)

func TestTheLowerRidersNameGoesBelow(t *testing.T) {
	match := bot.NewMatch(bot.MatchConfig{Arena: arenas.All()[0], Length: 100, Skills: make([]game.Skill, 2)})
	match.Step()
	world := match.World
	high, low := &world.Dragons[0], &world.Dragons[1]
	high.Pos.Y, low.Pos.Y = 100*game.Unit, 140*game.Unit
	for _, want := range [][3]game.DragonID{{high.ID, low.ID, low.ID}, {low.ID, high.ID, low.ID}, {low.ID, 0, 0}} {
		shot := Shot{awards.Highlight{At: world.Tick + 1, Hero: want[0], Rival: want[1]}, maker.Source{Reel: reel.Reel{world}}}
		if got := shot.lower(); got != want[2] {
			t.Errorf("of hero %d and rival %d, it is %d", want[0], want[1], got)
		}
	}
}
