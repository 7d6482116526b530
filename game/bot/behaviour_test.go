package bot_test

import (
	"slices"
	"testing"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/game/bot"
)

func TestABotFliesRoundRockToARiderWhoStandsOnIt(t *testing.T) {
	for name, ledges := range map[string]string{
		"a ledge":             "{x=340,y=300,width=600,height=24}",
		"a floor with a hole": "{x=150,y=300,width=1170,height=24}",
		"an upturned cup":     "{x=440,y=300,width=400,height=24},{x=440,y=300,width=24,height=180},{x=816,y=300,width=24,height=180}",
		"a switchback":        "{x=340,y=300,width=940,height=24},{x=0,y=440,width=500,height=24},{x=476,y=324,width=24,height=116}",
	} {
		arena := arenaWith(t, "ledge=["+ledges+"]")
		for _, skill := range everySkill {
			reached := inSeeds(func(seed uint64) bool {
				s := newScene(arena, game.ModeMelee, seed, skill)
				s.put(0, vec(640, 278)).Kills = 1 // so that a squire shows no mercy
				s.put(1, vec(640, 370))
				for range 30 * second {
					s.Dragons[0].Camp, s.Round.Lull = 0, 0 // no hunter
					if s.tick(); s.Dragons[0].Status == game.StatusDead || s.Dragons[0].Shoved > 0 {
						return true
					}
				}
				return false
			})
			if reached < 17+int(skill) {
				t.Errorf("under %s, a %s reached the rider in %d of 20 tries", name, skill, reached)
			}
		}
	}
}

func TestABotLeftAloneKeepsOutOfTheLava(t *testing.T) {
	arena := arenaWith(t, "lava={level=680,rise=400,period=15}")
	for _, skill := range everySkill {
		burnt := inSeeds(func(seed uint64) bool {
			s := newScene(arena, game.ModeMelee, seed, skill)
			s.Dragons[0] = game.Dragon{}
			_, died := s.until(game.EventDeath, 19*second) // before a hunter comes
			return died
		})
		if burnt > 0 {
			t.Errorf("a %s died in %d of 20 tries", skill, burnt)
		}
	}
}

// Each bolt is aimed at where the bot really is nine ticks later when nobody shoots.
func TestAChampionDodgesBoltsThatHitASquire(t *testing.T) {
	const flight = 9
	var hits [3]int
	for _, skill := range everySkill {
		hits[skill] = inSeeds(func(seed uint64) bool {
			s := newScene(arenaWith(t, ""), game.ModeMelee, seed, skill)
			s.put(0, vec(100, 600)).Safe = 255
			s.put(1, vec(730, 300))
			s.until(game.EventDeath, 10)
			calm := *s
			calm.queue = slices.Clone(s.queue)
			calm.until(game.EventDeath, bot.Lead+flight)
			from := calm.Dragons[1].Pos
			from.X = s.Arena.WrapX(from.X - (bot.Lead+flight)*game.BoltSpeed)
			s.Bolts[0] = game.Bolt{Owner: 1, Pos: from, Dir: 1}
			_, died := s.until(game.EventDeath, game.BoltTicks)
			return died
		})
	}
	if hits[game.SkillChampion] > 4 || hits[game.SkillSquire] < 16 {
		t.Errorf("of 20 bolts at each skill, these hit: %v", hits)
	}
}

func TestBotsKillWithEachWeapon(t *testing.T) {
	for cause, item := range map[game.Cause]game.Item{game.CauseBolt: game.ItemAmmo, game.CauseRail: game.ItemRail, game.CauseFire: game.ItemFirebomb} {
		kills := inSeeds(func(seed uint64) bool {
			s := newScene(arenaWith(t, ""), game.ModeMelee, seed, game.SkillChampion)
			s.Round.Rules.Variants, _ = game.ParseVariants("no-lunge") // or a dash would get there first
			s.put(0, vec(800, 300))
			s.put(1, vec(200, 280)).Held = item
			death, _ := s.until(game.EventDeath, 10*second)
			return death.Actor == 1 && game.Cause(death.Detail) == cause
		})
		if kills < 3 {
			t.Errorf("the %s killed a sitting target in %d of 20 tries", item, kills)
		}
	}
}

func TestBotsWarpOrJetOutOfTheLavasGrab(t *testing.T) {
	for _, item := range []game.Item{game.ItemWarp, game.ItemJetpack} {
		s := newScene(arenaWith(t, ""), game.ModeMelee, 1, game.SkillSquire)
		d := s.put(1, vec(640, 632))
		d.Held, d.Stance, d.Grip, d.Waiting = item, game.StanceGrabbed, 30, false
		if e, _ := s.until(game.EventCharge, 8); game.Item(e.Detail) != item {
			t.Errorf("the %s was not used", item)
		}
	}
}

func TestTeamMatesAreLeftAlone(t *testing.T) {
	shots := inSeeds(func(seed uint64) bool {
		s := newScene(arenaWith(t, ""), game.ModeTeams, seed, game.SkillChampion)
		s.put(0, vec(800, 300)).Team = game.TeamSun
		mate := s.put(1, vec(300, 300))
		mate.Team, mate.Ammo, mate.Held = game.TeamSun, game.MaxAmmo, game.ItemRail
		s.until(game.EventDeath, 2*second)
		return mate.Shot.Count+mate.Use.Count > 0
	})
	if shots > 0 {
		t.Errorf("a bot shot at its own side in %d of 20 tries", shots)
	}
}

func TestAHunterCatchesItsPreyAndNobodyElse(t *testing.T) {
	caught := inSeeds(func(seed uint64) bool {
		s := newScene(arenas.All()[0], game.ModeMelee, seed)
		s.Step(&game.Input{Changes: []game.Change{{Kind: game.ChangeJoin, Seat: 1, ID: 2}}})
		s.put(0, vec(640, 518)).Camp = game.CampTicks
		s.Dragons[0].Anchor = s.Past[0][0]
		s.put(1, vec(0, 428))
		death, _ := s.until(game.EventDeath, 10*second)
		return death.Actor == 1
	})
	if caught < 17 {
		t.Errorf("it caught a camper in %d of 20 tries", caught)
	}
}

func TestEnemiesBreakAnUnguardedNest(t *testing.T) {
	for _, arena := range arenas.All() {
		raids := 0
		for seed := range uint64(5) {
			s := newScene(arena, game.ModeWaves, seed)
			s.tick()
			s.Wave.Objective, s.Wave.Nest, s.Wave.Goal, s.Wave.Lives = game.ObjectiveDefend, game.NestHits, 10, 100
			if _, raided := s.until(game.EventWound, 25*second); raided {
				raids++
			}
		}
		if raids < 3 {
			t.Errorf("%s: an enemy reached the nest in %d of 5 tries", arena.Name, raids)
		}
	}
}

func TestChampionsMeetEveryObjective(t *testing.T) {
	var met, set [game.ObjectiveBoss + 1]int
	for seed := range uint64(6) {
		s := newScene(arenas.All()[0], game.ModeWaves, seed, game.SkillChampion, game.SkillChampion)
		s.Dragons[0] = game.Dragon{}
		for s.Round.Phase == game.PhasePlaying {
			s.until(game.EventWave, 3*second)
			objective := s.Wave.Objective
			done, _ := s.until(game.EventWaveDone, 90*second)
			set[objective], met[objective] = set[objective]+1, met[objective]+int(done.Detail)
		}
	}
	for objective := range met {
		if met[objective] < 3 {
			t.Errorf("%s: met %d times of %d", game.Objective(objective), met[objective], set[objective])
		}
	}
}
