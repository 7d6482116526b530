package game

import (
	"slices"
	"testing"
)

// wave returns a lone rider's round at the start of its first wave with an objective.
func wave(t *testing.T, objective Objective) *scene {
	s := newScene(t, openSky(), ModeWaves, 1)
	s.hang(0, at(60, 30))
	s.Wave.Number = 0
	for s.planWave(); s.Wave.Objective != objective; {
		s.planWave()
	}
	s.Wave.Pause = 1
	s.until(EventWave, 1)
	return s
}

// foe waits for one of a role that can fight, and returns its seat.
func (s *scene) foe(role Role) Seat {
	s.t.Helper()
	for range 10 * TicksPerSecond {
		for seat := Seat(MaxRiders); seat < MaxDragons; seat++ {
			if d := &s.Dragons[seat]; d.Role == role && d.exposed() {
				return seat
			}
		}
		s.run(1)
	}
	s.t.Fatalf("no %s came", role)
	return 0
}

// takeEgg beats an enemy and collects what it drops.
func (s *scene) takeEgg() {
	s.t.Helper()
	s.beat(0, s.foe(RoleEnemy))
	s.run(eggGrace)
	s.hang(0, s.Eggs[0].Pos)
	s.until(EventEgg, 2)
	s.hang(0, at(60, 30))
}

func (s *scene) wantWaveDone(met uint8) {
	s.t.Helper()
	want(s.t, "waves done", s.count(EventWaveDone), 1)
	for _, e := range s.log {
		if e.Kind == EventWaveDone {
			want(s.t, "objective met", e.Detail, met)
		}
	}
}

func TestAnEnemyIsHarmlessWhileItArrives(t *testing.T) {
	s := wave(t, ObjectiveClear)
	for s.enemies() == 0 {
		s.run(1)
	}
	enemy := &s.Dragons[MaxRiders]
	enemy.Ammo = 1
	for range arrivalTicks - 1 {
		s.press(MaxRiders, PressFire)
		s.hang(0, enemy.Pos.plus(at(0, 46)))
		s.run(1)
	}
	want(t, "deaths and shots", s.count(EventDeath)+s.count(EventAim), 0)
}

func TestAnEggLeftAloneHatchesAStrongerEnemy(t *testing.T) {
	s := wave(t, ObjectiveClear)
	goal := s.Wave.Goal
	s.beat(0, s.foe(RoleEnemy))
	s.run(HatchTicks - 2)
	want(t, "the egg's height above the lava", s.Arena.Lava.Level-s.Eggs[0].Pos.Y, eggHover)
	want(t, "rank", s.dragon(s.until(EventHatch, 2*beatTicks).Actor).Skill, SkillKnight)
	want(t, "goal", s.Wave.Goal, goal+1)
}

func TestClearAndCollectWavesEndWithTheLastEggAndEarnALife(t *testing.T) {
	for _, objective := range []Objective{ObjectiveClear, ObjectiveCollect} {
		s := wave(t, objective)
		lives := s.Wave.Lives
		for range s.Wave.Goal {
			want(t, "waves done early", s.count(EventWaveDone), 0)
			s.takeEgg()
		}
		s.wantWaveDone(1)
		want(t, "lives", s.Wave.Lives, lives+1)
		s.run(RespawnTicks)
		want(t, "foes gone in the pause", [MaxFoes]Dragon(s.Dragons[MaxRiders:]) == [MaxFoes]Dragon{}, true)
	}
}

func TestTimeLosesAClearWaveAndWinsASurvival(t *testing.T) {
	for objective, met := range map[Objective]uint8{ObjectiveClear: 0, ObjectiveSurvive: 1} {
		s := wave(t, objective)
		lives := s.Wave.Lives
		s.run(int(s.Wave.Left))
		s.wantWaveDone(met)
		want(t, "lives", s.Wave.Lives, lives+2*met-1)
	}
}

func TestRaidsBreakTheNest(t *testing.T) {
	s := wave(t, ObjectiveDefend)
	for range NestHits {
		s.hang(s.foe(RoleEnemy), s.Arena.Nest)
		s.run(raidTicks - 1)
		s.until(EventWound, 1)
	}
	s.wantWaveDone(0)
}

func TestARaiderCanBeBeatenWhileItClings(t *testing.T) {
	s := wave(t, ObjectiveDefend)
	raider := s.foe(RoleEnemy)
	s.fly(raider, s.Arena.Nest.minus(at(60, 0)), at(20, 0))
	s.steer(raider, FullSteer)
	s.run(raidTicks / 2)
	s.fly(0, s.Arena.Nest.minus(at(0, 60)), at(0, 10))
	s.run(3)
	want(t, "the raider", s.Dragons[raider].Status, StatusDead)
	want(t, "the nest", s.Wave.Nest, NestHits)
}

func TestTheBossGoesThroughThreePhasesAndItsFallWinsTheRound(t *testing.T) {
	s := wave(t, ObjectiveBoss)
	var phases, armed [4]bool
	for range s.Wave.Goal {
		boss := s.foe(RoleBoss)
		s.run(bossRearmTicks)
		phases[s.Wave.BossPhase], armed[s.Wave.BossPhase] = true, s.Dragons[boss].Ammo > 0
		s.beat(0, boss)
	}
	want(t, "phases", phases, [4]bool{false, true, true, true})
	want(t, "armed", armed, [4]bool{false, false, true, true})
	want(t, "won", s.Wave.Won, true)
	want(t, "phase", s.Round.Phase, PhaseResults)
}

func TestOnlyAPersonCanWoundTheBossInItsLastPhase(t *testing.T) {
	s := wave(t, ObjectiveBoss)
	s.Dragons[0].Role = RolePlayer
	s.change(Change{Kind: ChangeJoin, Seat: 1, ID: 2, Role: RoleBot})
	for s.Wave.BossPhase < 3 {
		s.beat(1, s.foe(RoleBoss))
	}
	seat := s.foe(RoleBoss)
	boss := &s.Dragons[seat]
	health := boss.Health
	s.beat(1, seat)
	want(t, "after a bot's blow", boss.Health, health)
	s.beat(0, seat)
	want(t, "after a person's", boss.Health, health-1)
	s.change(Change{Kind: ChangeLeave})
	s.beat(1, s.foe(RoleBoss))
	want(t, "with no person there", boss.Health < health-1 || boss.Status == StatusDead, true)
}

func TestLivesAreSharedAndTheLastEndsTheRound(t *testing.T) {
	s := wave(t, ObjectiveClear)
	s.change(Change{Kind: ChangeJoin, Seat: 1, ID: 2, Role: RoleBot})
	want(t, "lives of two", s.Wave.Lives, baseLives+2*livesPerRider)
	s.change(Change{Kind: ChangeLeave, Seat: 1}, Change{Kind: ChangeJoin, Seat: 1, ID: 3, Role: RoleBot})
	want(t, "lives after rejoining", s.Wave.Lives, baseLives+2*livesPerRider)

	s.Wave.Lives = 2
	s.beat(s.foe(RoleEnemy), 0)
	s.run(RespawnTicks)
	want(t, "the fallen rider", s.Dragons[0].Status, StatusAlive)
	s.beat(s.foe(RoleEnemy), 1)
	want(t, "phase", s.Round.Phase, PhaseResults)
	want(t, "won", s.Wave.Won, false)
}

func TestBotAlliesAreOfTheParty(t *testing.T) {
	s := wave(t, ObjectiveClear)
	s.change(Change{Kind: ChangeJoin, Seat: 1, ID: 2, Role: RolePlayer})
	s.beat(s.foe(RoleEnemy), 0)
	want(t, "lives after the bot's death", s.Wave.Lives, baseLives+2*livesPerRider-1)
}

func TestAnIDTellsWhatKindOfFoeItWas(t *testing.T) {
	s := newScene(t, openSky(), ModeWaves, 1)
	for _, o := range []origin{fromSky, fromEgg, asHunter, asBoss} {
		foe := s.summon(o, SkillSquire, at(100, 100))
		if role, ok := foe.ID.Foe(); !ok || role != foe.Role || !foe.IsFoe() {
			t.Errorf("a %s's ID gives %s, %v", foe.Role, role, ok)
		}
	}
	_, ok := s.Dragons[0].ID.Foe()
	want(t, "a rider is a foe", ok, false)
}

func TestObjectivesAreShuffledWithABossEveryFifth(t *testing.T) {
	orders := map[[5]Objective]bool{}
	for round := range uint32(200) {
		s := State{Round: Round{Number: round}}
		var order [5]Objective
		for i := range order {
			order[i] = s.objectiveOf(uint16(5 + i))
		}
		orders[order] = true
		want(t, "fifth", order[4], ObjectiveBoss)
		slices.Sort(order[:])
		want(t, "different objectives", len(slices.Compact(order[:])), len(order))
	}
	want(t, "orders", len(orders), 24)
}
