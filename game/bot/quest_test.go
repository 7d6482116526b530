package bot_test

import (
	"testing"

	"wyrmlance/game"
	"wyrmlance/game/bot"
)

// meet plays a lone champion against one foe, and returns the world when that is over.
func meet(t *testing.T, breed game.Breed, seed uint64, watch func(w *game.World)) *game.World {
	arena := arenaWith(t, "")
	arena.Waves = []game.StageWave{{Foes: []game.Breed{breed}, AtOnce: 1}}
	match := bot.NewMatch(bot.MatchConfig{Arena: arena, Mode: game.ModeQuest, Seed: seed, Skills: []game.Skill{game.SkillChampion}})
	for match.World.Round.Phase != game.PhaseResults && match.World.Tick < 150*second {
		match.Step()
		watch(&match.World)
	}
	return &match.World
}

func TestAChampionHasTheAnswerToEveryBreed(t *testing.T) {
	for _, breed := range game.Breeds() {
		for seed := range uint64(3) {
			if w := meet(t, breed, seed, func(*game.World) {}); !w.Wave.Won {
				t.Errorf("seed %d: a %s was not beaten; the wave is %+v", seed, breed, w.Wave)
			}
		}
	}
}

func TestEveryBreedKillsASittingRiderInItsOwnWay(t *testing.T) {
	for breed, cause := range map[game.Breed]game.Cause{
		game.BreedThorn: game.CauseLance, game.BreedBulwark: game.CauseLance, game.BreedMite: game.CauseLance, game.BreedPikeman: game.CauseLance,
		game.BreedDuellist: game.CauseLance, game.BreedGunner: game.CauseBolt, game.BreedBomber: game.CauseFire,
	} {
		kills := 0
		meet(t, breed, 1, func(w *game.World) {
			d := &w.Dragons[0]
			d.Pos, d.Vel, d.Ammo, d.Winded, d.Turn = vec(640, 400), game.Vec{}, 0, game.LungeRest, 2
			for _, e := range w.Events() {
				if e.Kind == game.EventDeath && e.Actor == 1 && game.Cause(e.Detail) == cause {
					kills++
				}
			}
		})
		if kills < 2 {
			t.Errorf("a %s killed by %s %d times", breed, cause, kills)
		}
	}
}
