package balance

import (
	"fmt"
	"slices"

	"wyrmlance/game"
)

// The targets.
const (
	leastDuelShare = 70 // percent
	mostLavaShare  = 15
	mostItemShare  = 30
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
