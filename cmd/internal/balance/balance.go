// Package balance plays seeded rounds of bots and measures whether the game is
// fair and the bots competent. docs/figures.md defines each measure.
package balance

import (
	"runtime"
	"slices"
	"sync"

	"wyrmlance/game"
	"wyrmlance/game/bot"
)

// Config says what to play.
type Config struct {
	Arenas []*game.Arena
	Rounds int    // of each kind, shared among the arenas
	Length uint32 // ticks in a round
	Seed   uint64
}

// Report is what the rounds showed. The same Config always gives the same Report.
type Report struct {
	arenas []*game.Arena
	duels  [2][]round // knight against squire, and champion against knight
	modes  [3][]round // by game.Mode, with bots of one skill in each round
}

// Measure plays five kinds of round on every processor: two of duel, and each mode.
func Measure(c Config) *Report {
	r := &Report{arenas: c.Arenas}
	for weaker := range r.duels {
		r.duels[weaker] = c.play(uint64(weaker), func(_ *game.Arena, lap int) (game.Mode, []game.Skill) {
			return game.ModeMelee, []game.Skill{game.Skill(weaker + lap%2), game.Skill(weaker + 1 - lap%2)}
		})
	}
	for mode := range game.Mode(len(r.modes)) {
		r.modes[mode] = c.play(2+uint64(mode), func(arena *game.Arena, lap int) (game.Mode, []game.Skill) {
			return mode, slices.Repeat([]game.Skill{game.SkillChampion - game.Skill(lap%3)}, riders(arena, mode))
		})
	}
	return r
}

func riders(arena *game.Arena, mode game.Mode) int {
	switch most := max(arena.MaxRiders, 2); mode {
	case game.ModeWaves:
		return min(most, 4)
	case game.ModeTeams:
		return most / 2 * 2
	default:
		return most
	}
}

// play runs one kind of round. A lap is one round in each arena.
func (c Config) play(kind uint64, lineUp func(arena *game.Arena, lap int) (game.Mode, []game.Skill)) []round {
	rounds := make([]round, c.Rounds)
	next := make(chan int)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := range next {
				match := bot.MatchConfig{Arena: c.Arenas[i%len(c.Arenas)], Length: c.Length, Seed: c.Seed<<32 + kind<<24 + uint64(i)}
				match.Mode, match.Skills = lineUp(match.Arena, i/len(c.Arenas))
				rounds[i] = playRound(match)
			}
		})
	}
	for i := range rounds {
		next <- i
	}
	close(next)
	workers.Wait()
	return rounds
}
