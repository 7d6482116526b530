package bot_test

import (
	"testing"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/game/bot"
)

// tally plays a match of bots for some time, and counts each kind of event.
func tally(c bot.MatchConfig, ticks int) (counts [game.EventKinds]int) {
	match := bot.NewMatch(c)
	for range ticks {
		match.Step()
		for _, e := range match.World.Events() {
			counts[e.Kind]++
		}
	}
	return counts
}

func TestABotTakesTheEggHomeInEveryArena(t *testing.T) {
	for _, arena := range arenas.All() {
		for _, skill := range []game.Skill{game.SkillSquire, game.SkillChampion} {
			s := newScene(arena, game.ModeHeist, 1, skill)
			for range 40 * second {
				s.put(0, vec(0, 30)).Safe = 255 // the other side's only rider takes no part
				if s.tick(); s.Round.TeamScore != [2]int16{} {
					break
				}
			}
			if s.Round.TeamScore[s.Dragons[1].Team-game.TeamSun] != 1 {
				t.Errorf("%s: a %s left alone did not score in 40 s", arena.Name, skill)
			}
		}
	}
}

func TestBotsThrowTheEggKnockItLooseAndStealIt(t *testing.T) {
	skills := []game.Skill{game.SkillKnight, game.SkillKnight, game.SkillChampion, game.SkillChampion}
	counts := tally(bot.MatchConfig{Arena: arenas.All()[0], Mode: game.ModeHeist, Length: 300 * second, Seed: 1, Skills: skills}, 300*second)
	for _, kind := range []game.EventKind{game.EventToss, game.EventFumble, game.EventSteal, game.EventGoal} {
		if counts[kind] < 2 {
			t.Errorf("%d of %s in five minutes", counts[kind], kind)
		}
	}
}

func TestAGhostBlowsOnTheLiving(t *testing.T) {
	blown := inSeeds(func(seed uint64) bool {
		s := newScene(arenaWith(t, ""), game.ModeCrowns, seed, game.SkillKnight, game.SkillKnight)
		ghost := s.put(1, vec(200, 500))
		ghost.Status, ghost.Ghost, ghost.Waiting = game.StatusDead, true, false
		s.put(0, vec(600, 300))
		for range 8 * second {
			s.put(2, vec(1200, 60)).Safe = 255
			if s.tick(); s.Dragons[0].Shoved > 0 {
				return s.Dragons[0].Vel.Y > 0
			}
		}
		return false
	})
	if blown < 17 {
		t.Errorf("it blew a rider downward in %d of 20 tries", blown)
	}
}

func TestBotsKeepAheadOfTheFlood(t *testing.T) {
	for _, arena := range arenas.All() {
		s := newScene(arena, game.ModeCrowns, 1, game.SkillChampion)
		for s.Lava() > 200*game.Unit && s.Dragons[1].Status == game.StatusAlive {
			rival := s.put(0, vec(0, 30))
			rival.Safe, rival.Grace, rival.Waiting = 255, 1, false // so that it is not drawn up to a fight
			s.tick()
		}
		if s.Dragons[1].Status != game.StatusAlive {
			t.Errorf("%s: a champion burned with the lava at %d", arena.Name, s.Lava()/game.Unit)
		}
	}
}

func TestBotsFightUnderEveryVariant(t *testing.T) {
	for variant := range game.EveryVariant.All() {
		match := bot.NewMatch(bot.MatchConfig{
			Arena: arenas.All()[0], Rules: game.Rules{Variants: game.Variants(0).With(variant, true)}, Length: 60 * second, Seed: 1, Skills: game.Skills(),
		})
		kills, deaths := 0, 0
		for range 60 * second {
			match.Step()
		}
		for _, d := range match.World.Dragons[:4] {
			kills, deaths = kills+int(d.Kills), deaths+int(d.Deaths)
		}
		if kills < 6 || deaths-kills > 2 {
			t.Errorf("%s: %d kills and %d deaths in a minute", variant, kills, deaths)
		}
	}
}
