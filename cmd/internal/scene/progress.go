package scene

import (
	"slices"

	"wyrmlance/cmd/internal/campaign"
	"wyrmlance/cmd/internal/progress"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/game"
)

// keepProgress takes each confirmed tick of a match, hosted here or not.
func (e *Env) keepProgress(s *session.Session, state *game.State) {
	figures := progress.FiguresOf(state, s.Own[0])
	e.Saved.Count(figures)
	ended := slices.ContainsFunc(state.Events(), endsRound)
	// The last host may have gone before it chose the quest's next stage.
	if inherited := state.Tick == s.InheritedAt+1; state.Round.Phase != game.PhaseResults || !ended && !inherited {
		return
	}
	if leg, known := campaign.LegOf(state.Round.Mode, s.Shown.View.Arena, state.Round.Rules); known {
		result, counts := leg.Result(state)
		if result.Slow = s.Slowed; ended && counts && figures.Matches > 0 && !s.Rewound {
			e.Saved.Record(result)
		}
		if s.Host != nil && state.Wave.Won {
			s.Host.SetMatch(leg.Next().Match(state.Round.Rules.Difficulty))
		}
	}
	e.Saved.SaveProgress()
}

func endsRound(event game.Event) bool { return event.Kind == game.EventRoundEnd }
