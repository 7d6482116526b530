package sound

import (
	"wyrmlance/assets/music"
	"wyrmlance/game"
)

const (
	finaleTicks = 30 * game.TicksPerSecond
	// The boss and sudden death hold the music part of the way into its finale.
	bossUrgency, suddenDeathUrgency = 0.3, 0.7
)

// moodOf has the music build through a round's last 30 s.
func moodOf(state *game.State) music.Mood {
	round := &state.Round
	switch {
	case round.Mode.HasBouts() && (round.GoesOn || round.Phase == game.PhaseCountdown && round.Bout > 0):
		return music.Mood{} // The song plays on from bout to bout.
	case round.Phase == game.PhasePlaying && !round.WarmUp:
		urgency := 0.0
		if round.Mode.Timed() {
			urgency = max(1-float64(round.TicksLeft())/finaleTicks, 0)
		}
		if state.Wave.Objective == game.ObjectiveBoss {
			urgency = max(urgency, bossUrgency)
		}
		return music.Mood{Urgency: urgency}
	case round.Phase == game.PhaseSuddenDeath:
		return music.Mood{Urgency: suddenDeathUrgency}
	default:
		return music.Mood{Calm: true}
	}
}
