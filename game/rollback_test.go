package game

import (
	"maps"
	"testing"
)

func (s *scene) keys() map[Key]bool {
	keys := map[Key]bool{}
	for _, e := range s.log {
		keys[e.Key()] = true
	}
	return keys
}

func TestEventsThatARollbackMovesKeepTheirKeys(t *testing.T) {
	play := func(delay int) *scene {
		arena := openSky()
		arena.Spots = []Vec{at(100, 400)}
		s := newScene(t, arena, ModeMelee, 2)
		s.Spots[0] = Spot{Count: 1, Item: ItemShield}
		s.run(delay)
		s.press(0, PressFlap|PressFire)
		charge(s, 600, 0)
		s.run(6)
		s.beat(0, 1)
		s.hang(0, arena.Spots[0])
		s.run(RespawnTicks)
		return s
	}
	guess, truth := play(0), play(7)
	for _, kind := range []EventKind{EventFlap, EventShot, EventClash, EventDeath, EventPickup, EventRespawn} {
		want(t, kind.String()+" events", truth.count(kind), 1)
	}
	if !maps.Equal(guess.keys(), truth.keys()) {
		t.Errorf("guessed %v\nbut got %v", guess.keys(), truth.keys())
	}
}

func TestAContactHasOneKeyWhoeverComesFirst(t *testing.T) {
	want(t, "key", Event{Kind: EventClash, Actor: 9, Other: 4}.Key().String(), "clash/4/9")
	want(t, "key", Event{Kind: EventClash, Actor: 4, Other: 9}.Key().String(), "clash/4/9")
}

func TestABoltKeepsItsIDWhenARivalsLateShotIsLearned(t *testing.T) {
	for _, shooters := range [][]Seat{{1}, {0, 1}} {
		s := newScene(t, openSky(), ModeMelee, 2)
		for _, seat := range shooters {
			s.hang(seat, at(300+500*int(seat), 100+200*int(seat)))
			s.press(seat, PressFire)
		}
		s.run(ShotWindUp + 1)
		bolt := s.Bolts[len(shooters)-1]
		want(t, "owner and count", [2]uint32{uint32(bolt.Owner), bolt.Count}, [2]uint32{2, 1})
	}
}

func TestAFoeKeepsItsIDWhenAnEarlierFoeTurnsOutFalse(t *testing.T) {
	lastArrival := func(hunted bool) DragonID {
		s := wave(t, ObjectiveSurvive)
		if hunted {
			s.Dragons[0].Camp = CampTicks
		}
		s.run(3 * TicksPerSecond)
		want(t, "hunted", s.count(EventHunter) == 1, hunted)
		return s.Dragons[MaxRiders+2].ID
	}
	if guess, truth := lastArrival(true), lastArrival(false); guess != truth || truth == 0 {
		t.Errorf("one enemy had the IDs %d and %d", guess, truth)
	}
}

func TestNothingHappensAtLargeTicks(t *testing.T) {
	s, inputs := brawling(t, ModeMelee, 8, 60)
	for _, edge := range []Tick{1 << 15, 1 << 16, 1 << 31, 1 << 32, 1 << 53} {
		early, late := s.World, s.World
		// Hunters come on the second and are named by it, so the seconds must line up.
		shift := (edge - 20 - s.Tick) / TicksPerSecond * TicksPerSecond
		late.Tick += shift
		for i := range inputs {
			early.Step(&inputs[i])
			late.Step(&inputs[i])
		}
		if late.Tick -= shift; late != early {
			t.Errorf("across tick %d: %v", edge, Diff(&early.State, &late.State))
		}
	}
}

func TestACrowdsFlapsDoNotDrownOutADeath(t *testing.T) {
	var s State
	for range maxEvents {
		s.emit(Event{Kind: EventFlap})
	}
	s.emit(Event{Kind: EventDeath})
	s.emit(Event{Kind: EventFlap})
	want(t, "events", len(s.Events()), maxEvents)
	want(t, "first", s.Events()[0].Kind, EventDeath)
}
