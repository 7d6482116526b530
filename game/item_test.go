package game

import "testing"

// use hands the first rider an item and runs to the tick before it takes effect.
func (s *scene) use(item Item) {
	s.Dragons[0].Held = item
	s.press(0, PressItem)
	s.run(item.WindUp())
}

func TestAnItemIsAnnouncedThenTakenByAnEmptyHand(t *testing.T) {
	arena := openSky()
	arena.Spots = []Vec{at(600, 400)}
	s := newScene(t, arena, ModeMelee, 2)
	s.hang(0, at(590, 400)).Held = ItemWarp
	s.Dragons[0].Safe = 255 // or they would joust
	farther := s.hang(1, at(639, 400))
	announced, when := s.until(EventAnnounce, restSpread), s.Tick
	taken := s.until(EventPickup, 100)
	want(t, "ticks of notice", s.Tick-when, AnnounceTicks)
	want(t, "taker", taken.Actor, farther.ID)
	want(t, "item", farther.Held, Item(announced.Detail))
	want(t, "the spot", s.Spots[0].Item, ItemNone)
}

func TestEveryItemAppearsAndNothingElse(t *testing.T) {
	var seen [len(items)]bool
	for key := range uint32(200) {
		seen[drawItem(key, 0)] = true
	}
	for item := range Item(len(items)) {
		want(t, item.String()+" appears", seen[item], item != ItemNone)
	}
}

func TestEachItemActsOnceAfterAWindUpThatDeathCutsShort(t *testing.T) {
	for item, effect := range map[Item]EventKind{
		ItemJetpack: EventJetpack, ItemWarp: EventWarp, ItemRail: EventRail, ItemFirebomb: EventFirebomb, ItemShield: EventShield,
		ItemPike: EventPike, ItemBreath: EventBreath, ItemSpurs: EventSpurs,
	} {
		s, d := standing(t, floor)
		s.use(item)
		want(t, item.String()+" announced", s.count(EventCharge), 1)
		want(t, "effects in the wind-up", s.count(effect), 0)
		want(t, "key", s.until(effect, 1).Key().String(), item.String()+"/1/1")
		s.press(0, PressItem)
		s.run(20)

		d.Shield = 0
		s.use(item)
		(&step{World: &s.World}).kill(0, blow{})
		s.run(2 * RespawnTicks)
		want(t, "effects of "+item.String(), s.count(effect), 1)
	}
}

func TestAmmunitionRefillsThePistol(t *testing.T) {
	s, d := standing(t, floor)
	d.Ammo = 0
	s.use(ItemAmmo)
	want(t, "shots in the wind-up", d.Ammo, 0)
	s.run(1)
	want(t, "shots", d.Ammo, MaxAmmo)
}

func TestAJetpackHoldsARiderUpUntilItRunsOut(t *testing.T) {
	s, d := standing(t, floor)
	s.use(ItemJetpack)
	s.steer(0, FullSteer)
	s.run(JetTicks)
	want(t, "velocity", d.Vel, Vec{maxJetSpeed, -jetDrift})
	s.run(5)
	want(t, "speed afterwards", d.Vel.X, maxAirSpeed)
	want(t, "falling afterwards", d.Vel.Y > 0, true)
}

func TestAWarpIsAMarkedJumpThatMeetsNobodyAndAvoidsRock(t *testing.T) {
	s := newScene(t, openSky(floor, Ledge{Rect: box(880, 340, 120, 120)}), ModeMelee, 2)
	s.hang(1, at(620, 450))
	d := s.fly(0, at(300, 478), Vec{})
	s.use(ItemWarp)
	jumps, target := d.Jumps, s.WarpTarget(d)
	warp := s.until(EventWarp, 1)
	want(t, "destination", d.Pos, target)
	want(t, "event", warp.To, target.point())
	want(t, "jumps", d.Jumps, jumps+1)
	want(t, "in rock", s.inRock(d.Pos, d.half()), false)
	want(t, "far", d.Pos.X > 800*Unit, true)
	want(t, "its past", s.Rewound(0, MaxLag).point(), target.point())
	want(t, "deaths", s.count(EventDeath), 0)
}

func TestARailPiercesRivalsAheadUpToTheFirstRock(t *testing.T) {
	s := newScene(t, openSky(Ledge{Rect: box(300, 200, 20, 200)}), ModeMelee, 5)
	s.hang(0, at(1000, 300))
	for seat, x := range map[Seat]int{1: 1200, 2: 100, 3: 400, 4: 900} {
		s.hang(seat, at(x, 300))
	}
	s.use(ItemRail)
	s.steer(0, -FullSteer) // too late to turn
	want(t, "length", s.until(EventRail, 1).Amount/10, 57)
	for seat, status := range map[Seat]Status{1: StatusDead, 2: StatusDead, 3: StatusAlive, 4: StatusAlive} {
		want(t, "status", s.Dragons[seat].Status, status)
	}
}

func TestARailHitsWhereTheShooterSawItsTargetUpToTheClamp(t *testing.T) {
	for _, c := range []struct {
		lag     uint8
		crossed float64 // ticks before the shot
		hit     bool
	}{
		{0, 0, true}, {0, 3.5, false}, {56, 3.5, true}, {56, 0, false},
		{56, 4.9, true}, {48, 4.9, false}, // half a tick matters
		{255, 5, true}, {255, 7, false},
	} {
		s := newScene(t, openSky(), ModeMelee, 2)
		shooter := s.hang(0, at(100, 300))
		s.hold[0].Lag = c.lag
		s.Dragons[0].Held = ItemRail
		s.press(0, PressItem)
		s.run(2)
		s.hold[0].Lag = 0
		ticks := ItemRail.WindUp() - 1
		s.fly(1, Vec{600 * Unit, shooter.LanceY() - Fixed((float64(ticks)-c.crossed)*float64(maxFall))}, Vec{Y: maxFall})
		s.run(ticks)
		if s.count(EventRail) != 1 || (s.count(EventDeath) == 1) != c.hit {
			t.Errorf("%+v: %d rails, %d deaths", c, s.count(EventRail), s.count(EventDeath))
		}
	}
}

func TestTwoRailsOnOneTickKillBoth(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	s.hang(0, at(300, 300))
	other := s.hang(1, at(700, 300))
	other.Facing, other.Held = -1, ItemRail
	s.press(1, PressItem)
	s.use(ItemRail)
	s.run(1)
	want(t, "deaths", s.count(EventDeath), 2)
}

func TestABombsArcIsTheClosedFormBetweenTicksToo(t *testing.T) {
	bomb := Bomb{Origin: at(100, 200), Vel: at(14, -12)}
	for ticks := Fixed(0); ticks < fuseTicks*Unit; ticks += 37 {
		time, got := ticks.Float(), bomb.At(ticks)
		x, y := 100+14*time, 200-12*time+Gravity.Float()*time*time/2
		if dx, dy := got.X.Float()-x, got.Y.Float()-y; dx*dx+dy*dy > 1e-4 {
			t.Fatalf("after %v ticks it is at %v, not %v, %v", time, got, x, y)
		}
	}
}

func TestAFirebombBurnsRivalsForAWhileButNotThroughRock(t *testing.T) {
	s := newScene(t, openSky(floor), ModeMelee, 3)
	s.fly(0, at(300, 478), Vec{})
	s.use(ItemFirebomb)
	fire := s.until(EventBurst, fuseTicks).At.vec()
	if abs(fire.Y-floor.Y) > 2*Unit || fire.X < 500*Unit {
		t.Fatalf("it burst at %v", fire.point())
	}
	s.hang(0, fire.minus(at(50, 22)))
	s.hang(2, fire.plus(at(0, 50)))
	s.run(burnTicks / 2)
	want(t, "deaths of the thrower and of one below the ledge", s.count(EventDeath), 0)
	s.hang(1, fire.plus(at(50, -22)))
	want(t, "cause", Cause(s.until(EventDeath, 1).Detail), CauseFire)
	s.run(burnTicks / 2)
	want(t, "the bomb afterwards", s.Bombs[0], Bomb{})
}

func TestAShieldTakesOneHit(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	s.Dragons[1].Shield = ShieldTicks
	_, bearer := charge(s, 600, 20)
	s.until(EventBlock, 2)
	want(t, "the attacker is open", s.Dragons[0].Open > 0, true)
	s.run(parriedTicks)
	want(t, "status", bearer.Status, StatusAlive)
	charge(s, 600, 20)
	want(t, "victim of the second hit", s.until(EventDeath, 2).Actor, bearer.ID)
}

func TestAShieldTurnsABoltOnItsShooter(t *testing.T) {
	s := newScene(t, openSky(floor), ModeMelee, 2)
	bearer := s.hang(1, at(700, 478))
	bearer.Shield = ShieldTicks
	s.fly(0, at(300, 478), Vec{})
	s.press(0, PressFire)
	death := s.until(EventDeath, 40)
	want(t, "victim", death.Actor, 1)
	want(t, "credit", death.Other, bearer.ID)
	want(t, "shield still up", bearer.Shield > 0, true)
}

func TestAnItemHasItsUsesAndNoMore(t *testing.T) {
	for item := ItemNone + 1; item < ItemKinds; item++ {
		s, d := standing(t, floor)
		d.Held, d.Spare = item, item.rule().spare
		for range 60 {
			s.press(0, PressItem)
			s.run(1)
		}
		want(t, "uses of "+item.String(), s.count(EventCharge), 1+int(item.rule().spare))
	}
}

func TestFewItemsLieAboutAtOnce(t *testing.T) {
	arena := openSky()
	arena.Spots = []Vec{at(100, 400), at(300, 400), at(500, 400), at(700, 400), at(900, 400)}
	for riders, items := range map[int]int{2: 1, 4: 2} {
		s := newScene(t, arena, ModeMelee, riders)
		s.run(lullTicks - 10)
		want(t, "items", s.count(EventAnnounce), items)
	}
}

func TestTheFallenDropTheirItemForAWhile(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	s.Dragons[1].Held, s.Dragons[1].Spare = ItemFirebomb, 1
	s.beat(0, 1)
	dropped := s.World
	victor := s.hang(0, s.Drops[0].Pos.vec())
	s.run(dropGrace - 2)
	s.until(EventPickup, 2)
	want(t, "what is left of it", [2]int{int(victor.Held), int(victor.Spare)}, [2]int{int(ItemFirebomb), 1})
	want(t, "the drop once taken", s.Drops[0], Drop{})

	s.World = dropped
	s.run(DropTicks)
	want(t, "the drop left alone", s.Drops[0], Drop{})
}

func TestBreathBurnsRivalsAheadAtAnyHeightButNotThroughRock(t *testing.T) {
	for rival, deaths := range map[Vec]int{at(560, 440): 1, at(620, 478): 0, at(300, 478): 0, at(560, 400): 0, at(560, 530): 0} {
		s := newScene(t, openSky(Ledge{Rect: box(0, 500, 1280, 8)}), ModeMelee, 2)
		s.fly(0, at(400, 478), Vec{})
		s.hang(1, rival)
		s.use(ItemBreath)
		want(t, "deaths in the wind-up", s.count(EventDeath), 0)
		s.run(BreathTicks + 1)
		want(t, "deaths", s.count(EventDeath), deaths)
		s.hang(1, at(560, 440))
		s.run(1)
		want(t, "deaths once it is out", s.count(EventDeath), deaths)
	}
}

func TestSpursLungeOftenAndNeverLeaveTheirRiderOpen(t *testing.T) {
	s, _ := standing(t, Ledge{Rect: box(0, 500, 1280, 30)})
	s.use(ItemSpurs)
	want(t, "lunges", int(s.mash(PressLunge, EventLunge)), 2*LungeRest/spurredRest+1)
	want(t, "misses", s.count(EventMiss), 0)
}

func TestAPikeWearsOff(t *testing.T) {
	s, d := standing(t, floor)
	s.use(ItemPike)
	s.run(PikeTicks)
	want(t, "reach", d.Reach(), PikeReach)
	s.run(1)
	want(t, "reach afterwards", d.Reach(), LanceReach)
}
