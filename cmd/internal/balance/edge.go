package balance

import (
	"fmt"
	"math"

	"wyrmlance/game"
)

// A fair game fails one of the tests of chance in one report out of twenty.
const falseAlarms = 0.05

func (r *Report) edgeRows() []Row {
	// Bonferroni's correction: two tests in each arena, and two of sides.
	threshold := falseAlarms / float64(2*len(r.arenas)+2)
	test := func(measure, result string, chance float64) Row {
		return Row{measure, fmt.Sprintf("p = %.3f (%s)", chance, result), fmt.Sprintf("p over %.4f", threshold), chance <= threshold}
	}
	seatChance, seatArena := r.leastChance(func(seat int, _ rider) int { return seat })
	spawnChance, spawnArena := r.leastChance(func(_ int, r rider) int { return r.firstSpawn })
	var teams [game.TeamMoon + 1]int
	for _, one := range r.modes[game.ModeTeams] {
		teams[one.result.WinningTeam]++
	}
	left, right := r.winsByHalf()
	return []Row{
		test("Edge by seat", "least, in "+seatArena, seatChance),
		test("Edge by starting spawn", "least, in "+spawnArena, spawnChance),
		test("Edge by team", fmt.Sprintf("Sun %d, Moon %d", teams[game.TeamSun], teams[game.TeamMoon]), coinChance(teams[game.TeamSun], teams[game.TeamMoon])),
		test("Edge by starting half", fmt.Sprintf("left %d, right %d", left, right), coinChance(left, right)),
		r.lifeRow(),
	}
}

// leastChance tests a grouping of the riders in each arena's melees.
func (r *Report) leastChance(group func(seat int, r rider) int) (least float64, where string) {
	least = math.Inf(1)
	for _, arena := range r.arenas {
		var rounds [][]scored
		for _, one := range r.modes[game.ModeMelee] {
			if one.arena != arena {
				continue
			}
			scores := make([]scored, len(one.riders))
			for seat, rider := range one.riders {
				scores[seat] = scored{group(seat, rider), rider.score}
			}
			rounds = append(rounds, scores)
		}
		if chance := groupChance(rounds); chance < least {
			least, where = chance, arena.Name
		}
	}
	return least, where
}

// winsByHalf counts the melees won from each half of the arena.
func (r *Report) winsByHalf() (left, right int) {
	for _, one := range r.modes[game.ModeMelee] {
		if one.result.Winner == 0 {
			continue
		}
		switch x := one.arena.Spawns[one.riders[one.result.Winner-1].firstSpawn].X; {
		case x > one.arena.Width/2:
			right++
		case x > 0 && x < one.arena.Width/2:
			left++
		}
	}
	return left, right
}

// lifeRow shows what a spawn is worth to one life, which a round's many lives even out.
func (r *Report) lifeRow() Row {
	const enoughLives = 200
	row, widest := Row{Measure: "Kills in one life, from the worst and best spawn", Result: "too few lives"}, 0.0
	for _, arena := range r.arenas {
		var total round
		for _, one := range r.modes[game.ModeMelee] {
			if one.arena == arena {
				total.add(&one)
			}
		}
		worst, best := math.Inf(1), 0.0
		for _, spawn := range total.bySpawn {
			if kills := float64(spawn.kills) / float64(spawn.lives); spawn.lives >= enoughLives {
				worst, best = min(worst, kills), max(best, kills)
			}
		}
		if best-worst > widest {
			widest, row.Result = best-worst, fmt.Sprintf("%.2f and %.2f (widest, in %s)", worst, best, arena.Name)
		}
	}
	return row
}
