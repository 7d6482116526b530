package awards

import (
	"slices"
	"strings"
	"testing"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/game/bot"
)

func (s *story) highlighted() (lines []string) {
	for _, h := range s.Highlights() {
		lines = append(lines, h.Title+": "+h.Caption)
	}
	return lines
}

func (s *story) scores(scores ...int16) {
	for seat, score := range scores {
		s.state.Dragons[seat].Score = score
	}
}

func TestHighlightsArePickedByWhatHappened(t *testing.T) {
	plain, turned := kill(2, game.CauseLance, 20), game.Event{Kind: game.EventParry, Actor: 1, Detail: uint8(game.CauseBolt)}
	for want, tell := range map[string]func(*story){
		"First blood: Ash unseats Bo, lance 20 higher": func(s *story) { s.tell(100, plain, plain) },
		"By a whisker: Ash unseats {n}, lance 9 higher": func(s *story) {
			s.tell(100, kill(2, game.CauseLance, 12), kill(3, game.CauseLance, 9), kill(2, game.CauseLance, 10))
		},
		"Return to sender: Ash turns a bolt, and it finds Bo":               func(s *story) { s.tell(5, turned, kill(2, game.CauseBolt, 0)) },
		"Riposte: Ash parries, and unseats Bo":                              func(s *story) { s.tell(5, own(game.EventParry), plain) },
		"Two at once: Ash brings down Bo, and then {n}":                     func(s *story) { s.tell(5, plain, kill(3, game.CauseRail, 0)) },
		"Three at once: Ash brings down 3 in a breath, the last of them Bo": func(s *story) { s.tell(20, plain, plain, plain) },
		"A hot bath: Ash shoves Bo into the lava":                           func(s *story) { s.tell(5, kill(2, game.CauseLava, 0)) },
		"Out of the sky: Ash unseats Bo, lance 44 higher":                   func(s *story) { s.tell(5, kill(2, game.CauseLance, 44)) },
		"Safely home: Ash's egg is safe in the nest":                        func(s *story) { s.tell(5, own(game.EventGoal)) },
		"Rampage: Ash makes it 4 kills in one life": func(s *story) {
			s.state.Dragons[0].Streak = 4
			s.tell(5, plain)
		},
		"The comeback: Ash shoots Bo: from 4 behind into the lead": func(s *story) {
			s.scores(1, 5, 2)
			s.tell(100, own(game.EventFlap))
			s.scores(5, 5, 2)
			s.tell(100, kill(3, game.CauseRail, 0))
			s.scores(6, 5, 2)
			s.tell(100, kill(2, game.CauseBolt, 0))
		},
		"Giant killer: Ash rails the boss": func(s *story) {
			s.state.Dragons[game.MaxRiders] = game.Dragon{ID: 70, Role: game.RoleBoss}
			s.tell(1, own(game.EventFlap))
			s.state.Dragons[game.MaxRiders] = game.Dragon{}
			s.tell(1, kill(70, game.CauseRail, 0))
		},
		"The final blow: Bo falls into the lava": func(s *story) {
			s.state.Round.Mode, s.state.Round.Phase, s.state.Round.Winner = game.ModeCrowns, game.PhaseResults, 1
			s.tell(1, game.Event{Kind: game.EventDeath, Actor: 2, Detail: uint8(game.CauseLava)})
		},
	} {
		s := newStory()
		if tell(s); len(s.highlighted()) == 0 || s.highlighted()[0] != want {
			t.Errorf("want %q first, got %q", want, s.highlighted())
		}
	}
}

func TestASmallDeficitMakesNoComeback(t *testing.T) {
	s := newStory()
	s.scores(0, 2)
	s.tell(100, own(game.EventFlap))
	s.scores(3, 2)
	if s.tell(100, kill(2, game.CauseBolt, 0)); strings.Contains(s.highlighted()[0], "comeback") {
		t.Error(s.highlighted())
	}
}

func TestRealMatchesHaveAFewDifferentHighlights(t *testing.T) {
	for _, mode := range []game.Mode{game.ModeMelee, game.ModeTeams, game.ModeWaves, game.ModeCrowns, game.ModeHeist} {
		skills := slices.Repeat([]game.Skill{game.SkillChampion}, 4)
		match := bot.NewMatch(bot.MatchConfig{Arena: arenas.All()[0], Mode: mode, Length: 3600, Seed: 1, Skills: skills})
		var tally Tally
		began := map[game.Tick]game.Tick{} // the start of each tick's round
		for range 1200 {
			match.Step()
			tally.Watch(&match.World.State)
			began[match.World.Tick] = match.World.Tick - game.Tick(match.World.Round.Clock)
		}
		all := tally.Highlights()
		if len(all) < 2 || len(all) > MaxHighlights {
			t.Errorf("%v has %d", mode, len(all))
		}
		for i, h := range all {
			repeated := slices.ContainsFunc(all[:i], func(o Highlight) bool { return o.Title == h.Title || o.At == h.At && o.Hero == h.Hero })
			if repeated || h.From < began[h.At] || h.From >= h.At || strings.Contains(h.Caption, "a rival") {
				t.Errorf("%v: %+v, among %+v", mode, h, all)
			}
		}
	}
}
