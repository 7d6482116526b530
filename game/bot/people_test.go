package bot_test

import (
	"slices"
	"testing"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
)

// newcomer knows only that the higher lance wins. It sees 300 ms late, flaps at
// most four times a second, ignores ledges and never shoots or dives.
func newcomer(s *scene) game.Command {
	me, way := &s.Dragons[0], vec(9999, 0)
	for seat, seen := range s.Past[game.PastTicks-1] {
		to := s.Arena.Between(me.Pos, vec(game.Fixed(seen.X), game.Fixed(seen.Y)))
		if seat > 0 && s.Dragons[seat].Status == game.StatusAlive && steps(to) < steps(way) {
			way = to
		}
	}
	steer := int8(min(max(way.X, -1), 1) * game.FullSteer)
	command := game.Command{Steer: steer, SteerEnd: steer}
	if s.Tick%5 == 0 && (way.Y < 60*game.Unit || me.Pos.Y > s.Arena.Lava.Level-200*game.Unit) {
		command.Buttons = game.PressFlap
	}
	return command
}

func steps(v game.Vec) game.Fixed { return max(v.X, -v.X) + max(v.Y, -v.Y) }

func ceilingHugger(*scene) game.Command {
	return game.Command{Steer: game.FullSteer, SteerEnd: game.FullSteer, Buttons: game.HoldFlap}
}

// record plays a person against bots for ten minutes in all, in rounds of 30 s.
func record(t *testing.T, person func(*scene) game.Command, skills ...game.Skill) (kills, deaths int) {
	for seed := range uint64(20) {
		s := newScene(arenas.All()[0], game.ModeMelee, seed, skills...)
		for range 30 * second {
			s.person = person(s)
			s.tick()
		}
		kills, deaths = kills+int(s.Dragons[0].Kills), deaths+int(s.Dragons[0].Deaths)
	}
	t.Logf("against %v: %d kills, %d deaths", skills, kills, deaths)
	return kills, deaths
}

func TestANewcomerDoesWellAmongSquiresAndBadlyAmongChampions(t *testing.T) {
	if kills, deaths := record(t, newcomer, slices.Repeat(everySkill[:1], 5)...); kills <= deaths {
		t.Error("the squires were too hard")
	}
	if kills, deaths := record(t, newcomer, slices.Repeat(everySkill[2:], 5)...); kills >= deaths {
		t.Error("the champions were too easy")
	}
}

func TestHuggingTheCeilingLosesToAKnight(t *testing.T) {
	if kills, deaths := record(t, ceilingHugger, game.SkillKnight); 3*kills > 2*deaths {
		t.Error("holding flap paid")
	}
}

func TestOnlyASquireLeavesAloneAPersonWhoHasYetToMove(t *testing.T) {
	var deaths [3]int
	for _, skill := range everySkill {
		deaths[skill] = inSeeds(func(seed uint64) bool {
			s := newScene(arenas.All()[0], game.ModeMelee, seed, skill)
			s.until(game.EventDeath, 12*second)
			return s.Dragons[0].Deaths > 0
		})
	}
	if deaths[game.SkillSquire] > 5 || deaths[game.SkillKnight] < 15 {
		t.Errorf("in 20 tries at each skill, the person died %v times", deaths)
	}
}
