package balance

import (
	"fmt"
	"slices"

	"wyrmlance/game"
	"wyrmlance/game/bot/standin"
)

var (
	knight   = standin.Bot(game.SkillKnight)
	champion = standin.Bot(game.SkillChampion)
	legend   = standin.Bot(game.SkillLegend)
)

// contest is melees of one rider against some others. That rider moves on a seat with each lap.
type contest rounds

func (c Config) contest(name string, rider standin.Rider, others ...standin.Rider) contest {
	return contest(c.play(name, game.ModeMelee, func(_ *game.Arena, lap int) []standin.Rider {
		return slices.Insert(slices.Clone(others), lap%(len(others)+1), rider)
	}))
}

func (c contest) wins() (won fraction) {
	for i := range c {
		won.count(c[i].result.Winner == game.DragonID(c[i].lap%len(c[i].riders)+1))
	}
	return won
}

func (c contest) scores() string {
	var own, others float64
	for i := range c {
		for seat, r := range c[i].riders {
			if seat == c[i].lap%len(c[i].riders) {
				own += float64(r.score)
			} else {
				others += float64(r.score) / float64(len(c[i].riders)-1)
			}
		}
	}
	return fmt.Sprintf("mean score %.1f to %.1f", own/float64(len(c)), others/float64(len(c)))
}

// contestRow plays a contest in the arenas that suit it, and judges the rider's wins.
func (c Config) contestRow(measure string, target bound, rider standin.Rider, others ...standin.Rider) Row {
	played := c.suiting(len(others)+1).contest(measure, rider, others...)
	return target.row(measure, played.wins(), played.scores())
}

const (
	// Duels of bots are cheap, so there are this many for each round of another kind.
	duelsPerRound = 5
	enoughDuels   = 20
	// RoundsPerArena is the fewest with which skills are judged in each arena.
	RoundsPerArena = enoughDuels / duelsPerRound
)

// skillRows holds each arena to the target up to champion, if it has enough duels for chance not to decide.
func skillRows(c Config) (rows []Row) {
	c.Rounds *= duelsPerRound
	target := atLeast(70)
	for _, skill := range game.Skills()[1:] {
		measure := fmt.Sprintf("Duels that a %s wins against a %s", skill, skill-1)
		duels := c.contest(measure, standin.Bot(skill), standin.Bot(skill-1))
		row := target.row(measure, duels.wins(), duels.scores())
		if c.Rounds >= enoughDuels*len(c.Arenas) {
			arena, _ := rounds(duels).worst(func(r rounds) float64 { return -contest(r).wins().percent() })
			won := contest(rounds(duels).in(arena)).wins()
			row.Result += fmt.Sprintf("; least in %s, %v", arena.Name, won)
			row.Missed = row.Missed || skill < game.SkillLegend && target.row(measure, won).Missed
		}
		rows = append(rows, row)
	}
	return rows
}

func simpleRows(c Config) []Row {
	return []Row{
		c.contestRow("Rounds that the simple pilot wins among five champions", atMost(20), standin.Simple(), several(5, champion)...),
		c.contestRow("The same for a pilot who also aims", atMost(20), standin.Aimer(), several(5, champion)...),
		c.contestRow("Duels that the simple pilot wins against a legend", atMost(10), standin.Simple(), legend),
	}
}

func twinRows(c Config) []Row {
	c.Rounds *= duelsPerRound
	return []Row{
		c.contestRow("Duels that a champion wins against its twin who never lunges", atLeast(65), champion, champion.NeverLunging()),
		c.contestRow("Duels that a champion wins against its twin who never uses items", atLeast(65), champion, champion.NeverUsingItems()),
	}
}

func habitRows(c Config) []Row {
	habit := func(name string, rider standin.Rider) Row {
		return c.contestRow("Duels won against a champion by "+name, under(50), rider, champion)
	}
	control := habit("its own mind in a person's seat", standin.Person(game.SkillChampion))
	control.Target, control.Missed = "", false
	return []Row{
		habit("lunging whenever it is ready", standin.Lunger()),
		habit("hugging the ceiling", standin.Hugger()),
		habit("camping", standin.Camper()),
		habit("running from a lead", standin.Runner()),
		control,
	}
}
