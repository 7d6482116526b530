package game

import "testing"

// pass flies rider 1 rightward at rider 2, who hangs lower by drop, until something happens.
func pass(t *testing.T, drop int, prepare func(first, second *Dragon), ledges ...Ledge) (*scene, Event) {
	s := newScene(t, openSky(ledges...), ModeMelee, 2)
	first, second := s.hang(0, at(400, 300)), s.hang(1, at(600, 300+drop))
	first.Vel.X, second.Facing = 10*Unit, -1 // it has had no command, so it glides level
	prepare(first, second)
	for range 40 {
		s.run(1)
		for _, e := range s.Events() {
			return s, e
		}
	}
	return s, Event{}
}

func asTheyAre(_, _ *Dragon) {}

func TestALanceStrikesWhereItsPointIs(t *testing.T) {
	for facing, gap := range map[int8]Fixed{-1: LanceReach + BodyWidth/2 + headReach, 1: LanceReach + BodyWidth/2} {
		s, death := pass(t, 20, func(_, second *Dragon) { second.Facing = facing })
		want(t, "event", death.Kind, EventDeath)
		if apart := s.Dragons[1].Pos.X - s.Dragons[0].Pos.X; apart > gap || apart < gap-10*Unit {
			t.Errorf("facing %d, they were %v apart at the end of the tick", facing, apart.Float())
		}
	}
}

func TestWhoWinsAJoust(t *testing.T) {
	pike := func(first, _ *Dragon) { first.Pike = PikeTicks }
	for name, c := range map[string]struct {
		drop    int
		prepare func(first, second *Dragon)
		victim  DragonID // zero for a clash
	}{
		"riding down a rival under the lance": {38, asTheyAre, 2},
		"a higher tail":                       {20, func(first, _ *Dragon) { first.Facing = -1 }, 0},
		"higher feet, backing in":             {38, func(first, _ *Dragon) { first.Facing = -1 }, 0},
		"a lower lance in the back":           {-20, func(_, second *Dragon) { second.Facing = 1 }, 0},
		"a lower lance in the face":           {-20, asTheyAre, 1},
		"a lance that is still coming round":  {20, func(first, _ *Dragon) { first.Turn = turnTicks }, 0},
		"a level pike":                        {0, pike, 2},
		"a lower pike":                        {-20, pike, 0},
		"two level pikes":                     {0, func(a, b *Dragon) { a.Pike, b.Pike = PikeTicks, PikeTicks }, 0},
		"a rival a little higher, but open":   {-10, func(_, second *Dragon) { second.Open = missTicks }, 2},
	} {
		_, e := pass(t, c.drop, c.prepare)
		if c.victim == 0 && e.Kind != EventClash || c.victim != 0 && (e.Kind != EventDeath || e.Actor != c.victim) {
			t.Errorf("%s: %s of %d", name, e.Kind, e.Actor)
		}
	}
}

func TestFacingAwayWinsOnlyFromStraightAbove(t *testing.T) {
	for behind, deaths := range map[int]int{20: 1, 30: 0} {
		s := newScene(t, openSky(), ModeMelee, 2)
		s.hang(1, at(600, 300))
		s.fly(0, at(600+behind, 240), at(0, 10))
		s.run(3)
		want(t, "deaths", s.count(EventDeath), deaths)
	}
}

func TestALanceDoesNotReachThroughRockOrTouchAFriend(t *testing.T) {
	s := newScene(t, openSky(Ledge{Rect: box(592, 200, 16, 200)}), ModeMelee, 2)
	s.hang(0, at(568, 300))
	s.hang(1, at(632, 320)).Facing = -1
	s.run(2)
	want(t, "events through a wall", len(s.log), 0)

	s = newScene(t, openSky(), ModeTeamCrowns, 4)
	s.Dragons[0].Team, s.Dragons[1].Team, s.Dragons[2].Team = TeamSun, TeamSun, TeamMoon
	s.hang(0, at(568, 400))
	s.hang(1, at(632, 400)).Facing = -1
	s.run(2)
	want(t, "events between friends", len(s.log), 0)
}

func TestAJoustLooksTheSameFromBothSidesAndInAMirror(t *testing.T) {
	opposite := map[Outcome]Outcome{
		OutcomeClash: OutcomeClash, OutcomeWin: OutcomeLoss, OutcomeLoss: OutcomeWin, OutcomeParry: OutcomeParried, OutcomeParried: OutcomeParry,
	}
	kinds := []Dragon{{}, {Pike: 1}, {Open: 1}, {Turn: 1}, {Dazed: 1}, {Lunge: Action{Age: LungeTicks}}, {Role: RoleBoss}}
	seen := map[Outcome]bool{}
	for n := range uint64(20000) {
		lot := func(salt uint64, count int) int { return int(mix(n<<8|salt) % uint64(count)) }
		a, b := kinds[lot(0, len(kinds))], kinds[lot(1, len(kinds))]
		a.Facing, b.Facing = int8(lot(2, 2)*2-1), int8(lot(3, 2)*2-1)
		gap, move := at(lot(4, 301)-150, lot(5, 141)-70), at(lot(6, 101)-50, lot(7, 61)-30)
		outcome := a.Joust(&b, gap, move)
		seen[outcome] = true
		theirs := b.Joust(&a, gap.reversed(), move.reversed())
		a.Facing, b.Facing = -a.Facing, -b.Facing
		if mirrored := a.Joust(&b, Vec{-gap.X, gap.Y}, Vec{-move.X, move.Y}); theirs != opposite[outcome] || mirrored != outcome {
			t.Fatalf("case %d is %d, %d for the rival and %d in a mirror", n, outcome, theirs, mirrored)
		}
	}
	want(t, "outcomes seen", len(seen), len(opposite)+1)
}
