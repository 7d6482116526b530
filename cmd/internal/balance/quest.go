package balance

import (
	"fmt"

	"wyrmlance/assets/quest"
	"wyrmlance/game"
	"wyrmlance/game/bot/standin"
)

// attempts is one lone rider's runs at a stage.
type attempts struct {
	cleared fraction
	lost    float64 // lives in a run
}

func (c Config) attempt(stage quest.Stage, difficulty game.Difficulty, rider standin.Rider) (a attempts) {
	c.Arenas, c.rules = []*game.Arena{stage.Arena}, game.Rules{Difficulty: difficulty}
	for _, run := range c.playAlike(stage.ID, game.ModeQuest, rider) {
		a.cleared.count(run.wave.Won)
		a.lost += float64(run.riders[0].deaths) / float64(c.Rounds)
	}
	return a
}

// questRows plays every stage, whatever the arenas.
func questRows(c Config) (rows []Row) {
	const finishes, fails = 50, 5 // percent
	// The ladder of lives lost needs the most runs, and a run of two keys is the longest.
	knight, few, fewest := standin.Person(game.SkillKnight), c, c
	few.Rounds, fewest.Rounds = (c.Rounds+3)/4, (c.Rounds+11)/12
	var keys fraction
	before, easyChance, hardChance := 0.0, 100.0, 100.0
	for _, stage := range quest.Stages() {
		easy := c.attempt(stage, game.DifficultyEasy, knight)
		normal, hard := few.attempt(stage, game.DifficultyNormal, knight), few.attempt(stage, game.DifficultyHard, knight)
		idle := fewest.attempt(stage, game.DifficultyEasy, standin.TwoKeys()).cleared
		rows = append(rows, Row{
			"A knight alone in " + stage.Arena.Name,
			fmt.Sprintf("loses %.1f lives on easy; clears easy %v, normal %v, hard %v", easy.lost, easy.cleared, normal.cleared, hard.cleared),
			fmt.Sprintf("loses more than %.1f; clears easy at least %d%%", before, finishes), easy.lost <= before || easy.cleared.percent() < finishes,
		})
		before, keys = easy.lost, fraction{keys.part + idle.part, keys.whole + idle.whole}
		easyChance, hardChance = easyChance*easy.cleared.percent()/100, hardChance*hard.cleared.percent()/100
	}
	return append(rows, Row{
		"Its chance to clear every stage at the first try", fmt.Sprintf("easy %.1f%%, hard %.1f%%", easyChance, hardChance),
		fmt.Sprintf("hard under %d%%", fails), hardChance >= fails,
	}, atMost(0).row("Stages that two held keys clear on easy", keys))
}
