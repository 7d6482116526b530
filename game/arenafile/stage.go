package arenafile

import (
	"fmt"
	"slices"
	"strings"

	"wyrmlance/game"
	"wyrmlance/game/tomlfile"
)

// Waves reads the [[wave]] tables that make an arena a stage of the quest.
func Waves(list *tomlfile.Value) (waves []game.StageWave) {
	names := namesOf(game.Breeds())
	for _, table := range list.List(game.MaxStageWaves) {
		foes := table.Need("foes")
		wave := game.StageWave{AtOnce: table.Get("at_once").Int(1, game.MaxAtOnce, 2)}
		for _, name := range foes.List(game.MaxStageFoes) {
			wave.Foes = append(wave.Foes, game.Breed(slices.Index(names, name.Choice(names, names[0]))))
		}
		if len(wave.Foes) == 0 {
			foes.Fail(`needs at least one, as in ["rider", "thorn"]`)
		} else if len(wave.Foes) > 1 && slices.ContainsFunc(wave.Foes, game.Breed.IsBoss) {
			foes.Fail("has a boss, who must come alone")
		}
		waves = append(waves, wave)
	}
	return waves
}

func appendWaves(text []byte, waves []game.StageWave) []byte {
	for _, wave := range waves {
		text = fmt.Appendf(text, "\n[[wave]]\nfoes = [\"%s\"]\nat_once = %d\n", strings.Join(namesOf(wave.Foes), `", "`), wave.AtOnce)
	}
	return text
}

func namesOf(breeds []game.Breed) (names []string) {
	for _, breed := range breeds {
		names = append(names, breed.String())
	}
	return names
}
