// Package campaign joins the quest up with a player's progress: which legs are open,
// what a flight of one counts as, what follows it and what it unlocks. It draws nothing.
package campaign

import (
	"fmt"
	"slices"
	"time"

	"wyrmlance/assets/quest"
	"wyrmlance/cmd/internal/progress"
	"wyrmlance/game"
	"wyrmlance/netcode"
)

// Leg is a place on the map: a stage, the endless run or a day's run.
type Leg struct {
	Name, About string
	Outro       string // of a stage
	Arena       *game.Arena
	Boss        bool
	Endless     bool

	id   string
	seed uint32
}

// Legs returns the stages in order, then the endless run and the day's.
func Legs(now time.Time) (legs []Leg) {
	for _, stage := range quest.Stages() {
		legs = append(legs, stageLeg(stage))
	}
	return append(legs, endlessLeg(), dailyLeg(quest.Daily(now)))
}

func stageLeg(s quest.Stage) Leg {
	return Leg{Name: s.Arena.Name, About: s.Arena.About, Outro: s.Outro, Arena: s.Arena, Boss: s.Boss, id: "stage/" + s.ID}
}

func endlessLeg() Leg {
	return Leg{Name: "Endless", About: "Wave after wave, other ones each time, until the last life is gone.", Arena: quest.Endless(), Endless: true, id: "endless"}
}

func dailyLeg(arena *game.Arena, seed uint32) Leg {
	return Leg{
		Name: "Daily run", About: "The same arena and waves for everyone today, until midnight UTC.",
		Arena: arena, Endless: true, id: fmt.Sprint("daily/", seed), seed: seed,
	}
}

// LegOf returns the leg that is flown in an arena, if it is the game's own under the usual rules.
func LegOf(mode game.Mode, arena *game.Arena, rules game.Rules) (Leg, bool) {
	if mode != game.ModeQuest || arena == nil || rules.Variants != 0 {
		return Leg{}, false
	}
	if stage, found := quest.Find(arena); found {
		return stageLeg(stage), true
	}
	if rules.Seed != 0 {
		return dailyLeg(arena, rules.Seed), len(arena.Waves) == 0
	}
	return endlessLeg(), len(arena.Waves) == 0 && arena.Name == quest.Endless().Name
}

// In returns the leg's place in a list, or -1.
func (l Leg) In(legs []Leg) int {
	return slices.IndexFunc(legs, func(other Leg) bool { return other.id == l.id })
}

// Match returns what a host chooses to fly the leg.
func (l Leg) Match(d game.Difficulty) netcode.Match {
	return netcode.Match{Mode: game.ModeQuest, Arena: l.Arena, Rules: game.Rules{Difficulty: d, Seed: l.seed}}
}

// Course names the leg's results at one difficulty.
func (l Leg) Course(d game.Difficulty) progress.Course {
	return progress.Course(l.id + "/" + d.String())
}

// Result returns what a round that has just ended counts as. A lost stage counts as nothing.
func (l Leg) Result(state *game.State) (progress.Result, bool) {
	result := progress.Result{Course: l.Course(state.Round.Rules.Difficulty), Ticks: state.Round.Clock - min(state.Round.Clock, game.CountdownTicks)}
	if l.Endless {
		result.Wave, result.Ticks = uint32(state.Wave.Number), 0
	} else {
		result.Medal = progress.Bronze
	}
	return result, l.Endless || state.Wave.Won
}

// Next returns what follows a stage that was won: the next, or after the last the endless run.
func (l Leg) Next() Leg {
	legs := Legs(time.Time{})
	return legs[l.In(legs)+1]
}

// Hardest returns the highest difficulty on which a stage has been won, if any.
func (l Leg) Hardest(p *progress.Progress) (hardest game.Difficulty, won bool) {
	for _, d := range game.Difficulties() {
		if p.Medal(l.Course(d)) > progress.NoMedal {
			hardest, won = d, true
		}
	}
	return hardest, won
}

// Open reports whether the map offers a leg: a stage once it or the one before is won, the others always.
func Open(p *progress.Progress, legs []Leg, at int) bool {
	won := func(at int) bool { _, won := legs[at].Hardest(p); return won }
	return at == 0 || legs[at].Endless || won(at) || won(at-1)
}

// StagesWon counts them at any difficulty.
func StagesWon(p *progress.Progress) (won, of int) {
	for _, stage := range quest.Stages() {
		if _, ok := stageLeg(stage).Hardest(p); ok {
			won++
		}
	}
	return won, len(quest.Stages())
}
