package balance

import (
	"fmt"
	"math"
	"slices"

	"wyrmlance/game"
)

// The targets.
const (
	leastDuelShare = 70 // percent
	mostLavaShare  = 15
	mostItemShare  = 30
	// A fair game fails one of the tests of chance in one report out of twenty.
	falseAlarms = 0.05
)

// Row is one measure.
type Row struct {
	Measure, Result string
	Target          string // empty for a row that only informs
	Missed          bool
}

// Rows returns every measure: skills, competence, items, edges, waves.
func (r *Report) Rows() []Row {
	return slices.Concat(r.duelRows(), r.competenceRows(), r.killRows(), r.edgeRows(), r.waveRows())
}

// Rounds returns how many rounds were played.
func (r *Report) Rounds() int { return len(r.all()) }

func (r *Report) all() []round {
	return slices.Concat(r.duels[0], r.duels[1], r.modes[0], r.modes[1], r.modes[2])
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }

func share(part, whole int) string { return fmt.Sprintf("%.1f%% of %d", percent(part, whole), whole) }

func (r *Report) duelRows() []Row {
	var rows []Row
	for weaker, duels := range r.duels {
		stronger := game.Skill(weaker + 1)
		wins, own, other := 0, 0, 0
		for _, duel := range duels {
			seat := slices.IndexFunc(duel.riders, func(r rider) bool { return r.skill == stronger })
			own, other = own+duel.riders[seat].score, other+duel.riders[1-seat].score
			if duel.result.Winner == game.DragonID(seat+1) {
				wins++
			}
		}
		n := float64(len(duels))
		rows = append(rows, Row{
			fmt.Sprintf("Duels that a %s wins against a %s", stronger, stronger-1),
			fmt.Sprintf("%s; mean score %.1f to %.1f", share(wins, len(duels)), float64(own)/n, float64(other)/n),
			fmt.Sprintf("at least %d%%", leastDuelShare), percent(wins, len(duels)) < leastDuelShare,
		})
	}
	return rows
}

func (r *Report) competenceRows() []Row {
	rounds := r.all()
	worst := slices.MaxFunc(rounds, func(a, b round) int { return a.longestStay - b.longestStay })
	deaths, lava := 0, 0
	for i := range rounds {
		for _, rider := range rounds[i].riders {
			if rider.skill == game.SkillChampion {
				deaths, lava = deaths+rider.deaths, lava+rider.unforcedLava
			}
		}
	}
	return []Row{{
		"Longest stay of a bot or foe in one place",
		fmt.Sprintf("%.2f s (%s, %s)", float64(worst.longestStay)/game.TicksPerSecond, worst.arena.Name, worst.result.Mode),
		fmt.Sprintf("under %d s", stuckTicks/game.TicksPerSecond), worst.longestStay >= stuckTicks,
	}, {
		"Champions' deaths that are unforced lava", share(lava, deaths),
		fmt.Sprintf("under %d%%", mostLavaShare), percent(lava, deaths) >= mostLavaShare,
	}}
}

// killRows judges each item where it does most, since crowds would hide a duel that it spoils.
func (r *Report) killRows() []Row {
	var total round
	perArena := make([]round, len(r.arenas))
	for _, one := range r.all() {
		total.add(&one)
		perArena[slices.Index(r.arenas, one.arena)].add(&one)
	}
	rows := []Row{
		{Measure: "Kills by the lance", Result: share(total.killsByCause[game.CauseLance], total.kills)},
		{Measure: "Kills by the pistol", Result: fmt.Sprintf("%.1f%%", percent(total.killsByCause[game.CauseBolt], total.kills))},
	}
	for item := game.ItemNone + 1; item < game.ItemKinds; item++ {
		most, where := -1.0, ""
		for i := range perArena {
			if part := percent(perArena[i].killsByItem[item], perArena[i].kills); part > most {
				most, where = part, r.arenas[i].Name
			}
		}
		rows = append(rows, Row{
			fmt.Sprintf("Kills owed to the %s", item),
			fmt.Sprintf("%.1f%%; most in %s, %.1f%%; %d uses", percent(total.killsByItem[item], total.kills), where, most, total.uses[item]),
			fmt.Sprintf("at most %d%%", mostItemShare), most > mostItemShare,
		})
	}
	return rows
}

func (r *round) add(other *round) {
	r.kills += other.kills
	for cause, n := range other.killsByCause {
		r.killsByCause[cause] += n
	}
	for item := range game.ItemKinds {
		r.killsByItem[item] += other.killsByItem[item]
		r.uses[item] += other.uses[item]
	}
	for i, spawn := range other.bySpawn {
		r.bySpawn[i].lives += spawn.lives
		r.bySpawn[i].kills += spawn.kills
	}
}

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

func (r *Report) waveRows() []Row {
	var rows []Row
	for skill := range game.SkillChampion + 1 {
		played, won, reached := 0, 0, 0
		for _, one := range r.modes[game.ModeWaves] {
			if one.riders[0].skill != skill {
				continue
			}
			played, reached = played+1, reached+int(one.wave.Number)
			if one.wave.Won {
				won++
			}
		}
		rows = append(rows, Row{
			Measure: fmt.Sprintf("Rounds of waves that %ss win", skill),
			Result:  fmt.Sprintf("%s; they reach wave %.1f", share(won, played), float64(reached)/float64(max(played, 1))),
		})
	}
	return rows
}
