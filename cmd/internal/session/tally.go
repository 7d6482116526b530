package session

import (
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/game"
)

// Tally follows a player through a match, for their personal bests.
type Tally struct {
	match        uint32
	streak       int // the longest, of kills or of bouts
	bouts, goals int // bouts won in a row, and eggs brought home
}

// Watch takes each confirmed tick. On the one that ends a match in which the
// player rode, it returns their figures.
func (t *Tally) Watch(state *game.State, own game.DragonID) (figures settings.Best, ended bool) {
	round := &state.Round
	if round.Match() != t.match {
		*t = Tally{match: round.Match()}
	}
	seat, seated := state.Find(own)
	if !seated {
		return figures, false
	}
	dragon := &state.Dragons[seat]
	for _, event := range state.Events() {
		switch {
		case event.Kind == game.EventGoal && event.Actor == own:
			t.goals++
		case event.Kind == game.EventRoundEnd:
			if t.bouts++; !state.Won(dragon) {
				t.bouts = 0
			}
			ended = !round.GoesOn
		}
	}
	figures = settings.Best{Score: int(dragon.Score), Kills: int(dragon.Kills), Streak: int(dragon.Streak)}
	switch {
	case round.Mode.HasBouts():
		figures.Streak = t.bouts
	case round.Mode == game.ModeHeist:
		figures.Score = t.goals
	case round.Mode == game.ModeWaves:
		figures.Wave = int(state.Wave.Number)
	}
	t.streak = max(t.streak, figures.Streak)
	figures.Streak = t.streak
	return figures, ended
}
