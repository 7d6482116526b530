package balance

import (
	"fmt"
	"slices"

	"wyrmlance/game"
	"wyrmlance/game/bot/standin"
)

// fieldRows fills every arena with bots of one skill at a time, and looks for traps and edges.
func fieldRows(c Config) []Row {
	play := func(c Config, mode game.Mode) rounds {
		return c.play("field", mode, func(arena *game.Arena, lap int) []standin.Rider {
			return field(arena, mode, lap)
		})
	}
	melees, teams, heists := play(c, game.ModeMelee), play(c, game.ModeTeams), play(c, game.ModeHeist)
	all := slices.Concat(melees, teams, heists, play(c, game.ModeWaves))
	return slices.Concat(competenceRows(all), killRows(all), edgeRows(melees, teams, heists))
}

// field fills an arena with bots of the skill whose turn it is.
func field(arena *game.Arena, mode game.Mode, lap int) []standin.Rider {
	skills := [...]game.Skill{game.SkillChampion, game.SkillKnight, game.SkillSquire, game.SkillLegend}
	return several(riders(arena, mode), standin.Bot(skills[lap%len(skills)]))
}

func riders(arena *game.Arena, mode game.Mode) int {
	switch most := max(arena.MaxRiders, 2); mode {
	case game.ModeWaves:
		return min(most, 4)
	case game.ModeHeist:
		return min(most, 8) / 2 * 2
	case game.ModeTeams:
		return most / 2 * 2
	default:
		return most
	}
}

func competenceRows(all rounds) []Row {
	stuck := slices.MaxFunc(all, func(a, b round) int { return a.longestStay - b.longestStay })
	lava := func(played rounds) (unforced fraction) {
		for i := range played {
			for _, r := range played[i].riders {
				if r.skill == game.SkillChampion {
					unforced.part, unforced.whole = unforced.part+r.unforcedLava, unforced.whole+r.deaths
				}
			}
		}
		return unforced
	}
	return []Row{{
		"Longest stay of a bot or foe in one place",
		fmt.Sprintf("%.2f s (%s, %s)", seconds(stuck.longestStay), stuck.arena.Name, stuck.result.Mode),
		fmt.Sprintf("under %v s", seconds(stuckTicks)), stuck.longestStay >= stuckTicks,
	}, all.worstRow("Champions' deaths that are unforced lava", under(15), lava)}
}

func killRows(all rounds) []Row {
	total := all.total()
	rows := []Row{
		{Measure: "Bots' kills by the lance", Result: fraction{total.killsByCause[game.CauseLance], total.kills}.String()},
		{Measure: "Bots' kills by the pistol", Result: fraction{total.killsByCause[game.CauseBolt], total.kills}.String()},
	}
	for item := game.ItemNone + 1; item < game.ItemKinds; item++ {
		row := all.worstRow(fmt.Sprintf("Kills owed to the %s", item), atMost(30), func(played rounds) fraction {
			sum := played.total()
			return fraction{sum.killsByItem[item], sum.kills}
		})
		row.Result += fmt.Sprintf("; %d uses", total.uses[item])
		rows = append(rows, row)
	}
	return rows
}

// worstRow judges a fraction in the arena where it is greatest, since the others would hide one that it spoils.
func (r rounds) worstRow(measure string, target bound, of func(rounds) fraction) Row {
	arena, most := r.worst(func(r rounds) float64 { return of(r).percent() })
	row := target.row(measure, of(r.in(arena)))
	row.Result = fmt.Sprintf("%.1f%%; most in %s, %.1f%%", of(r).percent(), arena.Name, most)
	return row
}
