package awards

import (
	"fmt"
	"slices"
	"testing"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/game/bot"
)

// story is a match told by its events.
type story struct {
	Tally
	state game.State
}

func newStory() *story {
	s := &story{state: game.State{Tick: 100, Round: game.Round{Number: 1, Phase: game.PhasePlaying}}}
	for seat, name := range []string{"Ash", "Bo", "{n}"} {
		s.state.Dragons[seat] = game.Dragon{ID: game.DragonID(seat + 1), Status: game.StatusAlive}
		s.state.Names[seat] = game.NewName(name)
	}
	return s
}

// tell shows each event on a tick of its own, some ticks after the one before.
func (s *story) tell(apart game.Tick, events ...game.Event) {
	for _, e := range events {
		s.state.Tick += apart
		s.state.EventPool[0], s.state.EventCount = e, 1
		s.Watch(&s.state)
	}
}

func (s *story) awarded() (lines []string) {
	for _, a := range s.Awards(len(prizes)) {
		lines = append(lines, fmt.Sprintf("%s: %s %s", a.Title, a.Name, a.Detail))
	}
	return lines
}

func kill(victim game.DragonID, cause game.Cause, margin int16) game.Event {
	return game.Event{Kind: game.EventDeath, Actor: victim, Other: 1, Detail: uint8(cause), Amount: margin}
}

func times(n int, events ...game.Event) []game.Event { return slices.Repeat(events, n) }

func own(kind game.EventKind) game.Event { return game.Event{Kind: kind, Actor: 1} }

func TestEveryAwardIsEarnedByItsDeed(t *testing.T) {
	turned := game.Event{Kind: game.EventParry, Actor: 1, Detail: uint8(game.CauseBolt)}
	stories := map[string][]game.Event{
		"Nemesis: Ash beat {n} 3 times":                        times(3, kill(3, game.CauseLance, 20)),
		"Closest joust: Ash beat Bo by just 9":                 {kill(3, game.CauseLance, 12), kill(2, game.CauseLance, 9)},
		"Return to sender: Ash sent a bolt home once":          {turned, kill(2, game.CauseBolt, 0)},
		"Riposte: Ash parried and struck back once":            {own(game.EventParry), kill(2, game.CauseLance, 20)},
		"Two birds: Ash two kills in a breath, once":           {kill(2, game.CauseRail, 0), kill(3, game.CauseRail, 0)},
		"Rampage: Ash 4 kills in one life":                     {own(game.EventStreak)},
		"Nest robber: Ash stole the egg back 2 times":          times(2, own(game.EventSteal)),
		"Courier: Ash brought 1 egg home":                      {own(game.EventGoal)},
		"Helping hand: Ash sent 2 rivals into the lava":        times(2, kill(2, game.CauseLava, 0)),
		"Lava bather: Bo took 2 hot baths":                     times(2, kill(2, game.CauseLava, 0)),
		"Singed: Ash tore free of the lava 2 times":            times(2, own(game.EventEscape)),
		"Iron guard: Ash 3 parries":                            times(3, own(game.EventParry)),
		"Falcon: Ash 3 kills from high above":                  times(3, kill(2, game.CauseLance, 44)),
		"Lancer: Ash 3 jousts won":                             times(3, kill(2, game.CauseLance, 20)),
		"Sharpshooter: Ash 2 kills with the pistol":            times(2, kill(2, game.CauseBolt, 0)),
		"Straight to the point: Ash 2 kills with the rail":     times(2, kill(2, game.CauseRail, 0)),
		"Firebrand: Ash 2 rivals roasted":                      times(2, kill(2, game.CauseFire, 0)),
		"Survivor: Ash 40 s without a scratch":                 times(81, own(game.EventFlap)),
		"First blood: Ash made the first kill":                 times(2, kill(2, game.CauseFire, 0)),
		"Tilting at windmills: Ash lunged at thin air 5 times": times(5, own(game.EventMiss)),
		"Bell ringer: Ash 6 clashes":                           times(3, game.Event{Kind: game.EventClash, Actor: 2, Other: 1}, own(game.EventClash)),
		"Thick skull: Ash hit the ceiling 5 times":             times(5, own(game.EventBump), game.Event{Kind: game.EventBump, Actor: 1, At: game.Point{Y: 300}}),
		"Hummingbird: Ash 50 flaps":                            times(50, own(game.EventFlap)),
		"Magpie: Ash 3 items taken":                            times(3, own(game.EventPickup)),
		"Poltergeist: Ash 3 gusts from beyond":                 times(3, own(game.EventGust)),
		"Egg hunter: Ash 3 eggs gathered":                      times(3, own(game.EventEgg)),
		"Butterfingers: Ash dropped the egg 3 times":           times(3, own(game.EventFumble)),
	}
	if len(stories) != len(prizes) {
		t.Errorf("%d stories for %d awards", len(stories), len(prizes))
	}
	for line, events := range stories {
		s := newStory()
		s.state.Dragons[0].Streak = 4
		s.state.Dragons[1].Status, s.state.Dragons[2].Status = game.StatusDead, game.StatusDead
		if s.tell(10, events...); !slices.Contains(s.awarded(), line) {
			t.Errorf("no %q in %q", line, s.awarded())
		}
	}
}

func TestNothingIsAwardedForWhatDidNotCountOrWasShared(t *testing.T) {
	for name, tell := range map[string]func(*story){
		"a tie": func(s *story) { s.tell(1, own(game.EventGoal), game.Event{Kind: game.EventGoal, Actor: 2}) },
		"the lobby": func(s *story) {
			s.state.Round.Phase = game.PhaseLobby
			s.tell(1, own(game.EventGoal))
		},
		"a friend's death": func(s *story) {
			s.state.Round.Mode = game.ModeWaves
			s.tell(1, kill(2, game.CauseLance, 9))
		},
		"the match before": func(s *story) {
			s.tell(1, own(game.EventGoal))
			s.state.Round.Number++
			s.tell(1, game.Event{})
		},
		"what a rewind undid": func(s *story) {
			s.tell(1, own(game.EventGoal))
			s.tell(-1, game.Event{})
		},
		"a rider who left": func(s *story) {
			s.tell(1, own(game.EventGoal))
			s.state.Dragons[0] = game.Dragon{}
			s.tell(1, game.Event{})
		},
	} {
		s := newStory()
		if tell(s); s.awarded() != nil {
			t.Errorf("%s earns %q", name, s.awarded())
		}
	}
}

func TestAMatchOfBoutsIsOneStoryAndItsAwardsAreSpread(t *testing.T) {
	skills := slices.Repeat([]game.Skill{game.SkillKnight}, 4)
	match := bot.NewMatch(bot.MatchConfig{Arena: arenas.All()[0], Mode: game.ModeCrowns, Rules: game.Rules{Crowns: 3}, Seed: 1, Skills: skills})
	var tally Tally
	won := map[game.DragonID]int{}
	for round := &match.World.Round; round.Phase != game.PhaseResults || round.GoesOn; {
		match.Step()
		tally.Watch(&match.World.State)
		for _, e := range match.World.Events() {
			if e.Kind == game.EventDeath && game.Cause(e.Detail) == game.CauseLance {
				won[e.Other]++
			}
		}
	}
	for id, r := range tally.riders {
		if r.count[lanceKills] != won[id] {
			t.Errorf("rider %d won %d jousts, and %d were counted", id, won[id], r.count[lanceKills])
		}
	}
	if first := tally.Awards(3); len(first) != 3 || first[0].Rider == first[1].Rider {
		t.Errorf("the first three awards are %v", first)
	}
}
