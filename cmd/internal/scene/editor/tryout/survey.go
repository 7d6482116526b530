package tryout

import (
	"fmt"
	"sync/atomic"
	"time"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/balance"
	"wyrmlance/cmd/internal/blueprint"
	"wyrmlance/cmd/internal/scene/editor/viewport"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/render/paint"
	"wyrmlance/sound"
)

// The bots rest this often, in ticks, so that a machine with one processor still draws.
const (
	restEvery = 100
	rest      = 250 * time.Microsecond
)

// Survey is bots trying the arena in the background, and then what they found.
type Survey struct {
	UI     *ui.Context
	of     string          // the text of the plan, or nothing
	run    *surveyRun      // until it has ended
	Result *balance.Survey // after that
}

// surveyRun is shared with the bots' goroutine.
type surveyRun struct {
	permille  atomic.Int32
	cancelled atomic.Bool
}

// Answers reports whether the bots are at work, or have mapped this very plan.
func (s *Survey) Answers(plan *blueprint.Plan) bool { return s.run != nil || s.of == plan.Text() }

// WayOut names what closing it would do.
func (s *Survey) WayOut() string {
	if s.run != nil {
		return "Stop the bots"
	}
	return "Hide the bots' map"
}

// Start sets the bots to work on a plan that has no mistakes.
func (s *Survey) Start(plan *blueprint.Plan) {
	run := new(surveyRun)
	s.Close()
	s.of, s.run = plan.Text(), run
	s.UI.Tasks.Go(func() func() {
		ticks := 0
		found, _ := balance.SurveyArena(plan.Arena, func(done float64) bool {
			if ticks++; ticks%restEvery == 0 {
				run.permille.Store(int32(done * 1000))
				time.Sleep(rest)
			}
			return !run.cancelled.Load()
		})
		return func() {
			if s.run == run {
				s.run, s.Result = nil, &found
				s.UI.Speaker.Blip(sound.Confirm)
			}
		}
	})
}

// Close stops the bots, and forgets their map.
func (s *Survey) Close() {
	if s.run != nil {
		s.run.cancelled.Store(true)
	}
	s.of, s.run, s.Result = "", nil, nil
}

// Panel stands at the ceiling, where a match has its scores and an arena has nothing.
func (s *Survey) Panel(area paint.Rect) (_ paint.Rect, shown bool) {
	return paint.Around(paint.Pt(paint.Width/2, area.Y+26), 900, 40), s.of != ""
}

// Draw shows the progress, or the sum of what was found, and the key that goes on from there.
func (s *Survey) Draw(area paint.Rect, plan *blueprint.Plan, key string) {
	box, shown := s.Panel(area)
	if !shown {
		return
	}
	c, style, action := s.UI.Canvas, paint.Small.In(palette.Text), "Try again"
	c.Glass(box)
	if box = box.Inset(16, 0); s.Answers(plan) {
		action = s.WayOut()
	}
	if key != "" {
		box.W -= c.Hint(key, action, box.Right()-c.HintWidth(key, action), box.Centre().Y) + ui.HintGap
	}
	say := func(text string, colour palette.Colour) {
		taken := c.TextIn(text, box, style.In(colour)) + ui.HintGap
		box.X, box.W = box.X+taken, box.W-taken
	}
	if s.run != nil {
		say("Bots are trying it", palette.Text)
		c.Meter(paint.Around(box.Centre(), box.W, 10), float64(s.run.permille.Load())/1000, palette.Ember)
		return
	}
	r, mark := s.Result, func() paint.Point {
		box.X, box.W = box.X+22, box.W-22
		return paint.Pt(box.X-14, box.Centre().Y)
	}
	c.Disc(mark(), 7, palette.Danger)
	say(ui.Counted(len(r.Kills), "kill"), palette.Text)
	viewport.DrawFall(c, mark())
	say(fmt.Sprintf("%s into the lava", ui.Counted(len(r.Falls), "fall")), palette.Text)
	if flaws := len(r.Traps) + len(r.Barren) + len(r.Untaken); flaws > 0 {
		c.Ring(mark(), 7, 2.5, palette.Gold)
		say(ui.Counted(flaws, "place")+" to look at", palette.Gold)
	} else {
		say("No traps", palette.Good)
	}
}
