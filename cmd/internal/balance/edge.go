package balance

import (
	"fmt"
	"math"

	"wyrmlance/game"
)

// A fair game fails one of the tests of chance in one report out of twenty.
const falseAlarms = 0.05

func edgeRows(melees, teams, heists rounds) []Row {
	// Bonferroni's correction: three tests in each arena, and two of sides.
	threshold := falseAlarms / float64(3*len(melees.firstLap())+2)
	test := func(measure, result string, chance float64) Row {
		return Row{measure, fmt.Sprintf("p = %.4f (%s)", chance, result), fmt.Sprintf("p over %.4f", threshold), chance <= threshold}
	}
	least := func(measure string, played rounds, chance func(rounds) float64) Row {
		arena, most := played.worst(func(r rounds) float64 { return -chance(r) })
		return test(measure, "least, in "+arena.Name, -most)
	}
	var wins [game.TeamMoon + 1]int
	for i := range teams {
		wins[teams[i].result.WinningTeam]++
	}
	left, right := winsByHalf(melees)
	return []Row{
		least("Edge by seat", melees, chanceBy(func(seat int, _ rider) int { return seat })),
		least("Edge by starting spawn", melees, chanceBy(func(_ int, r rider) int { return r.firstSpawn })),
		least("Edge by nest in Heist", heists, goalsChance),
		test("Edge by team", fmt.Sprintf("Sun %d, Moon %d", wins[game.TeamSun], wins[game.TeamMoon]), coinChance(wins[game.TeamSun], wins[game.TeamMoon])),
		test("Edge by starting half", fmt.Sprintf("left %d, right %d", left, right), coinChance(left, right)),
		spawnRow(melees),
	}
}

// chanceBy returns the test of a grouping of the riders.
func chanceBy(group func(seat int, r rider) int) func(rounds) float64 {
	return func(played rounds) float64 {
		scores := make([][]scored, len(played))
		for i := range played {
			for seat, rider := range played[i].riders {
				scores[i] = append(scores[i], scored{group(seat, rider), rider.score})
			}
		}
		return groupChance(scores)
	}
}

func goalsChance(heists rounds) float64 {
	sun, moon := 0, 0
	for i := range heists {
		sun, moon = sun+int(heists[i].result.TeamScore[0]), moon+int(heists[i].result.TeamScore[1])
	}
	return coinChance(sun, moon)
}

// winsByHalf counts the melees won from each half of the arena.
func winsByHalf(melees rounds) (left, right int) {
	for _, one := range melees {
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

// spawnRow shows what a spawn is worth to one life, which a round's many lives even out.
func spawnRow(melees rounds) Row {
	const enoughLives = 200
	row, widest := Row{Measure: "Kills in one life, from the worst and best spawn", Result: "too few lives"}, 0.0
	for _, one := range melees.firstLap() {
		worst, best := math.Inf(1), 0.0
		for _, spawn := range melees.in(one.arena).total().bySpawn {
			if kills := float64(spawn.kills) / float64(spawn.lives); spawn.lives >= enoughLives {
				worst, best = min(worst, kills), max(best, kills)
			}
		}
		if best-worst > widest {
			widest, row.Result = best-worst, fmt.Sprintf("%.2f and %.2f (widest, in %s)", worst, best, one.arena.Name)
		}
	}
	return row
}
