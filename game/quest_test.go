package game

import (
	"slices"
	"testing"
)

// stage returns a quest, a tick into the first of some waves, with the riders out of the way.
func stage(t *testing.T, rules Rules, riders int, waves ...StageWave) *scene {
	arena := openSky()
	arena.Waves = waves
	s := newScene(t, arena, ModeQuest, riders)
	s.change(Change{Kind: ChangeRound, Mode: ModeQuest, Rules: rules, Length: 1})
	s.until(EventWave, CountdownTicks+3)
	s.log = nil
	return s
}

// facing returns a scene in which one foe hangs at 600, 300, facing left.
func facing(t *testing.T, breed Breed) (*scene, *Dragon) {
	s := stage(t, Rules{}, 1, StageWave{Foes: []Breed{breed}, AtOnce: 1})
	s.hang(0, at(100, 600))
	role := RoleEnemy
	if breed.IsBoss() {
		role = RoleBoss
	}
	foe := s.hang(s.foe(role), at(600, 300))
	foe.Facing, s.log = -1, nil
	return s, foe
}

func TestEachBreedNeedsItsOwnAnswer(t *testing.T) {
	ways := []struct {
		from, speed Vec
		facing      int8
	}{
		{at(600, 200), at(0, 10), 1},   // from above
		{at(440, 284), at(10, 0), 1},   // head on and higher
		{at(440, 300), at(10, 0), 1},   // level
		{at(440, 314), at(10, 0), 1},   // lower
		{at(760, 300), at(-10, 0), -1}, // level, from behind
	}
	for breed, expected := range map[Breed]string{
		BreedRider: "ww-L-", BreedThorn: "L-www", BreedBulwark: "---Lw", BreedMite: "wwwww", BreedPikeman: "w-LL-",
	} {
		got := ""
		for _, way := range ways {
			s, foe := facing(t, breed)
			rider := s.hang(0, way.from)
			rider.Vel, rider.Facing = way.speed, way.facing
			for range 16 {
				if s.count(EventClash)+s.count(EventDeath) == 0 {
					s.run(1)
				}
			}
			switch {
			case !foe.alive():
				got += "w"
			case !rider.alive():
				got += "L"
			case s.count(EventClash) > 0:
				got += "-"
			}
		}
		want(t, breed.String(), got, expected)
	}
}

func TestAMiteKillsARiderWhoseBackIsTurned(t *testing.T) {
	s, mite := facing(t, BreedMite)
	s.hang(0, at(540, 300)).Facing = -1
	mite.Vel.X = -8 * Unit
	want(t, "victim", s.until(EventDeath, 5).Actor, 1)
}

func TestABulwarkReturnsBoltsAndIsSlowToTurn(t *testing.T) {
	s, bulwark := facing(t, BreedBulwark)
	s.Bolts[0] = Bolt{Owner: 1, Pos: at(500, 300), Dir: 1}
	s.until(EventBlock, 3)
	s.hold[MaxRiders] = Command{SteerEnd: -FullSteer, Buttons: HoldFlap}
	s.run(1)
	s.hold[MaxRiders].SteerEnd = FullSteer
	s.run(bulwarkTurnTicks - 1)
	want(t, "facing", bulwark.Facing, -1)
	s.run(1)
	want(t, "facing in the end", bulwark.Facing, 1)
}

func TestFoesAreKeptArmed(t *testing.T) {
	for breed, armed := range map[Breed]func(*Dragon) bool{
		BreedGunner:   func(d *Dragon) bool { return d.Ammo > 0 },
		BreedBomber:   func(d *Dragon) bool { return d.Held == ItemFirebomb },
		BreedDuellist: func(d *Dragon) bool { return d.CanLunge() },
	} {
		s, foe := facing(t, breed)
		foe.Ammo, foe.Held, foe.Winded = 0, ItemNone, rearmTicks
		s.run(rearmTicks)
		want(t, breed.String()+" is armed", armed(foe), true)
	}
}

func TestABossTellsEachAttackAndIsHurtOnlyWhileItRests(t *testing.T) {
	for breed, signs := range map[Breed][]EventKind{
		BreedRam: {EventRush}, BreedMatron: {EventRespawn, EventFirebomb}, BreedKing: {EventShot, EventBreath, EventRush},
	} {
		s, boss := facing(t, breed)
		seat, _ := s.Find(boss.ID)
		strike := func() { (&step{World: &s.World}).strike(seat, blow{by: 1}) }
		for range difficulties[DifficultyEasy].bossHits {
			health := boss.Health
			for ticks := 0; boss.Open == 0; ticks++ {
				strike()
				last := boss.Move
				s.Dragons[0].Safe = 2
				s.hold[seat].Buttons = HoldFlap | PressFire | PressLunge
				if s.run(1); boss.Move != last && boss.Move > MoveTell && boss.Move != MoveRest && last != MoveTell || ticks > 40*TicksPerSecond {
					t.Fatalf("%s: %s after %s, %d ticks since it rested", breed, boss.Move, last, ticks)
				}
			}
			want(t, "health before the rest", boss.Health, health)
			strike()
		}
		s.until(EventRoundEnd, 2)
		want(t, "won", s.Wave.Won && s.Dragons[0].Wins == 1, true)
		for _, kind := range signs {
			want(t, breed.String()+" showed "+kind.String(), s.count(kind) > 0, true)
		}
	}
}

func TestAChargeBeatsAHigherLanceButAParryOpensTheBoss(t *testing.T) {
	for _, lunge := range []bool{false, true} {
		s, _ := facing(t, BreedRam)
		s.hang(0, at(100, 300))
		for s.hold[MaxRiders].Buttons = HoldFlap; s.count(EventRush) == 0; {
			s.run(1)
		}
		boss := &s.Dragons[MaxRiders]
		rider := s.hang(0, boss.Pos.plus(Vec{Fixed(boss.Facing) * 330 * Unit, -12 * Unit}))
		if rider.Facing = -boss.Facing; lunge {
			s.press(0, PressLunge)
		}
		s.run(LungeTicks)
		want(t, "the rider lives", rider.alive(), lunge)
		want(t, "the boss is open", boss.Open > 0, lunge)
	}
}

func TestOnlyItsOwnBoltOpensABoss(t *testing.T) {
	for turned := range uint8(2) {
		s, boss := facing(t, BreedKing)
		s.Bolts[0] = Bolt{Owner: 1, Pos: at(500, 300), Dir: 1, Turned: turned}
		s.run(3)
		want(t, "open", boss.Open > 0, turned > 0)
		want(t, "wounds", s.count(EventWound), 0)
	}
}

func TestAStageIsWonWithItsLastWaveAndLostWithTheLastLife(t *testing.T) {
	one := StageWave{Foes: []Breed{BreedRider}, AtOnce: 1}
	s := stage(t, Rules{Difficulty: DifficultyHard}, 1, one, one)
	start := s.World
	for range 2 {
		want(t, "phase", s.Round.Phase, PhasePlaying)
		s.beat(0, s.foe(RoleEnemy))
		s.run(1)
	}
	want(t, "won", s.Round.Phase == PhaseResults && s.Wave.Won, true)

	s.World = start
	for range difficulties[DifficultyHard].lives {
		want(t, "phase", s.Round.Phase, PhasePlaying)
		s.beat(s.foe(RoleEnemy), 0)
	}
	want(t, "lost", s.Round.Phase == PhaseResults && !s.Wave.Won, true)
}

func TestALargerPartyHasMoreLivesAndMoreFoes(t *testing.T) {
	wave := StageWave{Foes: []Breed{BreedThorn, BreedThorn}, AtOnce: 1}
	alone, three := stage(t, Rules{}, 1, wave).Wave, stage(t, Rules{}, 3, wave).Wave
	want(t, "lives, foes and foes at once", [3]int{int(three.Lives), int(three.Goal), int(three.Size)}, [3]int{2 * int(alone.Lives), 4, 3})
	want(t, "the wave is announced as thorns", alone.Lone && alone.Breed == BreedThorn, true)
}

func TestAnEndlessRunBringsEachBreedInAloneAndASeedFixesIt(t *testing.T) {
	run := func(match uint64, seed uint32) (waves []lineUp) {
		s := State{Seed: match, Round: Round{Number: uint32(match), Rules: Rules{Seed: seed}}}
		for number := 1; number <= 60; number++ {
			waves = append(waves, s.endlessWave(number))
		}
		return waves
	}
	want(t, "one seed, two matches", slices.Equal(run(1, 7), run(2, 7)), true)
	want(t, "two seeds", slices.Equal(run(1, 7), run(1, 8)), false)
	want(t, "no seed, two matches", slices.Equal(run(1, 0), run(2, 0)), false)
	met := map[Breed]bool{}
	for number, wave := range run(1, 7) {
		foes := wave.foes[:wave.count]
		for _, breed := range foes {
			if !met[breed] && slices.Min(foes) != slices.Max(foes) {
				t.Errorf("wave %d brings in the %s among %v", number+1, breed, foes)
			}
			met[breed] = true
		}
	}
	want(t, "breeds met", len(met), len(breeds))
}
