package match

import (
	"fmt"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/game/awards"
	"wyrmlance/render"
	"wyrmlance/render/paint"
)

// results is what this machine adds to the board at the end of a round.
type results struct {
	env     *scene.Env
	session *session.Session

	deeds  awards.Tally
	awards [render.MaxAwards]awards.Award // of the match, while it is over
	tally  session.Tally
	best   string // a personal best of the match that has just ended
}

// watch takes each confirmed tick.
func (r *results) watch(state *game.State) {
	r.deeds.Watch(state)
	if round := &state.Round; round.Phase != game.PhaseResults || round.GoesOn {
		clear(r.awards[:])
	} else if r.awards[0].Title == "" {
		copy(r.awards[:], r.deeds.Awards(len(r.awards)))
	}
	// Figures under other rules would not compare.
	if figures, ended := r.tally.Watch(state, r.session.Own[0]); ended && !r.session.Rewound && state.Round.Rules.Variants == 0 {
		r.recordBest(state.Round.Mode, figures)
	}
}

func (r *results) recordBest(mode game.Mode, round settings.Best) {
	slowed := r.session.Slowed
	r.env.Tasks.Go(func() func() {
		before, err := settings.RecordBest(r.env.Saved.Store, slowed, mode, round)
		return func() {
			switch {
			case err != nil:
				r.env.Saved.WarnOnce(err)
			case round.Wave > before.Wave:
				r.best = fmt.Sprintf("New best: wave %d", round.Wave)
			case round.Score > before.Score:
				r.best = "New best: " + menu.DescribeScore(mode, round.Score)
			case round.Streak > before.Streak && round.Streak > 1:
				r.best = fmt.Sprintf("New best: %d in a row", round.Streak)
			}
			if r.best != "" {
				r.best += menu.Marked(slowed)
			}
		}
	})
}

func (r *results) draw(goOn string, more []ui.Hint) {
	if r.session.Spectating() {
		goOn = "Take a seat"
	}
	c, hints := r.env.Canvas, append([]ui.Hint{{Intent: widget.Ready, Action: goOn}, menuHint, {Intent: widget.Keep, Action: "Keep the replay"}}, more...)
	row := paint.Around(paint.Pt(paint.Width/2, hintLine), r.env.HintsWidth(hints)+32, 40)
	if style := paint.Label.Sized(19).In(palette.Gold); r.best != "" {
		box := paint.Box(16, row.Y, c.Measure(r.best, style)+32, row.H)
		c.Glass(box)
		c.TextIn(r.best, box, style.Aligned(paint.Centre))
		row.X = max(row.X, box.Right()+8)
	}
	c.Glass(row)
	r.env.DrawHints(hints, row.X+16, hintLine)
}
