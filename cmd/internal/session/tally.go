package session

import (
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/game"
)

// Tally follows a player through a round, for their personal bests.
type Tally struct {
	round  uint32
	streak int
}

// Watch takes each confirmed tick. On the one that ends a round in which the
// player rode, it returns their figures.
func (t *Tally) Watch(state *game.State, own game.DragonID) (figures settings.Best, ended bool) {
	if state.Round.Number != t.round {
		*t = Tally{round: state.Round.Number}
	}
	seat, seated := state.Find(own)
	if !seated {
		return figures, false
	}
	dragon := &state.Dragons[seat]
	t.streak = max(t.streak, int(dragon.Streak))
	for _, event := range state.Events() {
		ended = ended || event.Kind == game.EventRoundEnd
	}
	figures = settings.Best{Score: int(dragon.Score), Kills: int(dragon.Kills), Streak: t.streak}
	if state.Round.Mode == game.ModeWaves {
		figures.Wave = int(state.Wave.Number)
	}
	return figures, ended
}
