package standin

import (
	"slices"
	"testing"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/game/bot"
)

const minute = 60 * game.TicksPerSecond

func duel(rider Rider) *Match {
	return NewMatch(game.Change{Kind: game.ChangeRound, Length: 2 * minute, Arena: arenas.All()[0]}, 1, rider, Bot(game.SkillKnight))
}

func TestBotsAloneFlyAsInARealMatch(t *testing.T) {
	match := duel(Bot(game.SkillLegend))
	usual := bot.NewMatch(bot.MatchConfig{Arena: match.World.Arena, Length: 2 * minute, Seed: 1, Skills: []game.Skill{game.SkillLegend, game.SkillKnight}})
	for usual.Step(); usual.World.Tick < minute; usual.Step() {
		match.Step()
	}
	if got, want := &match.World.Dragons[0], &usual.World.Dragons[0]; got.Pos != want.Pos || got.Kills != want.Kills || got.Kills == 0 {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// habits is what a rider did in a duel.
type habits struct{ lunges, uses, medianY, travel int }

func habitsOf(rider Rider) (h habits) {
	var heights []int
	match := duel(rider)
	for d := &match.World.Dragons[0]; !match.Over(); match.Step() {
		if d.Status == game.StatusAlive {
			heights, h.travel = append(heights, int(d.Pos.Y/game.Unit)), h.travel+int(max(d.Vel.X, -d.Vel.X)/game.Unit)
		}
		h.lunges, h.uses = int(d.Lunge.Count), int(d.Use.Count)
	}
	slices.Sort(heights)
	h.medianY = heights[len(heights)/2]
	return h
}

func TestEachStandInHasItsHabit(t *testing.T) {
	champion := Person(game.SkillChampion)
	usual := habitsOf(champion)
	for name, c := range map[string]struct {
		rider Rider
		has   func(habits) bool
	}{
		"the lunger":           {Lunger(), func(h habits) bool { return 2*h.lunges > 3*usual.lunges }},
		"the hugger":           {Hugger(), func(h habits) bool { return h.medianY < top+20 }},
		"the camper":           {Camper(), func(h habits) bool { return 3*h.travel < 2*usual.travel }},
		"the runner":           {Runner(), func(h habits) bool { return h.medianY < usual.medianY/2 }},
		"the simple pilot":     {Simple(), func(h habits) bool { return h.lunges+h.uses == 0 && h.travel > usual.travel/2 }},
		"a twin with no lunge": {champion.NeverLunging(), func(h habits) bool { return h.lunges == 0 && h.uses > 0 }},
		"a twin with no items": {champion.NeverUsingItems(), func(h habits) bool { return h.uses == 0 && h.lunges > 0 }},
	} {
		if h := habitsOf(c.rider); !c.has(h) || c.has(usual) {
			t.Errorf("%s did %+v, and a champion %+v", name, h, usual)
		}
	}
}
