package balance

import (
	"fmt"
	"slices"

	"wyrmlance/game"
	"wyrmlance/game/bot/standin"
)

func lanceRows(c Config) []Row {
	aimers := c.playAlike("aimers", game.ModeMelee, several(4, standin.Aimer())...).total()
	lances := aimers.killsByCause[game.CauseLance]
	return []Row{
		atLeast(60).row("Kills by the lance, among four pilots who aim", fraction{lances, aimers.kills}),
		atMost(0).row("Their lance kills made facing away", fraction{aimers.backward, lances},
			fmt.Sprintf("%.1f%% more from straight above", fraction{aimers.overhead, lances}.percent())),
	}
}

func lifeRows(c Config) []Row {
	const shortestMedian = 8
	knights := c.playAlike("knights", game.ModeMelee, several(4, knight)...).total()
	champions := c.playAlike("champions", game.ModeMelee, several(6, champion)...).total()
	life := seconds(median(knights.lives))
	return []Row{
		{"Median life of four knights in melee", fmt.Sprintf("%.1f s of %d", life, len(knights.lives)), fmt.Sprintf("at least %d s", shortestMedian), life < shortestMedian},
		under(10).row("Their deaths within a second of protection ending", fraction{knights.earlyDeaths, len(knights.lives)}),
		{Measure: "The same two for six champions", Result: fmt.Sprintf("%.1f s; %v", seconds(median(champions.lives)), fraction{champions.earlyDeaths, len(champions.lives)})},
	}
}

func waveRows(c Config) []Row {
	party := func(measure string, riders ...standin.Rider) Row {
		var won fraction
		reached := 0
		for _, r := range c.playAlike(measure, game.ModeWaves, riders...) {
			won.count(r.wave.Won)
			reached += int(r.wave.Number)
		}
		return atMost(30).row(measure, won, fmt.Sprintf("they reach wave %.1f", float64(reached)/float64(won.whole)))
	}
	rows := []Row{party("Waves won by two held keys beside two champions", standin.TwoKeys(), champion, champion)}
	for _, skill := range game.Skills()[:game.SkillLegend] {
		row := party(fmt.Sprintf("Waves won by three %ss", skill), several(3, standin.Bot(skill))...)
		rows = append(rows, Row{Measure: row.Measure, Result: row.Result})
	}
	return rows
}

// crownsRows plays whole matches, of a dozen bouts or so, and so fewer of them.
func crownsRows(c Config) (rows []Row) {
	const shortestMedian, longestMedian, longest = 15, 35, 60
	c.Rounds = (c.Rounds + 2) / 3
	field := func(name string, riders ...standin.Rider) Row {
		bouts := c.playAlike(name, game.ModeCrowns, riders...).total().bouts
		middle, most := seconds(median(bouts)), seconds(slices.Max(bouts))
		return Row{
			"A bout of Crowns with four " + name, fmt.Sprintf("median %.1f s, longest %.1f s, of %d", middle, most, len(bouts)),
			fmt.Sprintf("%d to %d s, and %d s", shortestMedian, longestMedian, longest), middle < shortestMedian || middle > longestMedian || most > longest,
		}
	}
	for _, skill := range game.Skills() {
		rows = append(rows, field(skill.String()+"s", several(4, standin.Bot(skill))...))
	}
	reckless := field("pilots who aim, and never hold back", several(4, standin.Aimer())...)
	return append(rows, Row{Measure: reckless.Measure, Result: reckless.Result})
}

func heistRows(c Config) []Row {
	played := c.playAlike("knights", game.ModeHeist, several(4, knight)...)
	goals := func(r rounds) float64 { return float64(r.total().events[game.EventGoal]) / float64(len(r)) }
	arena, fewest := played.worst(func(r rounds) float64 { return -goals(r) })
	events := played.total().events
	return []Row{
		{Measure: "Goals in a round of Heist with four knights", Result: fmt.Sprintf("%.1f; fewest in %s, %.1f", goals(played), arena.Name, -fewest)},
		{Measure: "Eggs stolen from a nest", Result: fraction{events[game.EventSteal], events[game.EventNest]}.String()},
	}
}
