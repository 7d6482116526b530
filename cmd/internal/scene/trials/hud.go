package trials

import (
	"fmt"
	"slices"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/game/trial"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

const (
	noticeBottom = 664
	slipTicks    = 3 * game.TicksPerSecond
)

var (
	clockStyle = paint.Style{Font: paint.Display, Size: 28, Colour: palette.Text, Align: paint.Centre}
	tagStyle   = paint.Style{Font: paint.Bold, Size: 18, Colour: palette.Text, Align: paint.Centre}
)

var failures = map[trial.End]string{
	trial.Fell: "You fell", trial.Touched: "You touched the rock", trial.OutOfShots: "Out of shots",
	trial.OutOfUses: "Your item is spent", trial.OutOfTime: "Out of time",
}

var slips = map[trial.Slip]string{
	trial.TooLow:   "Level lances only clash. Come in higher",
	trial.TooEarly: "A lunge that meets nothing leaves you open. Let them come closer",
	trial.Struck:   "In a match, that higher lance would have unseated you",
	trial.Dipped:   "In a match, the lava would have dragged you down",
}

var wrongBlows = map[trial.Blow]string{
	trial.ByLance: "Only the lance counts here", trial.ByBolt: "Only a bolt counts here", trial.ByRail: "Only the rail counts here",
	trial.ByFire: "Only fire counts here", trial.ByLunge: "Only a lunge counts here",
}

var actionWords = map[string]string{"dive": "Dive", "lunge": "Lunge", "fire": "Fire", "item": "Use the item"}

// hud is what a trial shows in place of a match's clock and scores.
type hud struct {
	*scene.Env
	run  *trial.Run
	view *smooth.View
}

func (h hud) draw(r result, hasNext bool) {
	top := h.Canvas.Bounds().Y + 10
	switch {
	case h.run.Trial.Lesson:
		h.lesson(top)
		h.cornerHints(ui.Hint{Intent: widget.Pause, Action: "Pause or skip"})
	case h.run.End != trial.Flying:
		h.result(r, hasNext)
	default:
		h.clock(top)
		h.cornerHints(ui.Hint{Intent: widget.Ready, Action: "Restart"}, ui.Hint{Intent: widget.Pause, Action: "Trials"})
		if h.run.Ticks == 0 {
			h.briefing()
		} else {
			h.slip(top + 92)
		}
	}
}

func (h hud) cornerHints(hints ...ui.Hint) {
	screen := h.Canvas.Bounds()
	h.Canvas.Glass(paint.Box(screen.X+10, screen.Bottom()-44, h.HintsWidth(hints)+24, 40))
	h.DrawHints(hints, screen.X+22, screen.Bottom()-24)
}

// makeWay fades what is drawn next while the player flies behind it.
func (h hud) makeWay(box paint.Rect) {
	if d := h.view.Dragon(trial.RiderID); d != nil && box.Inset(-30, -30).Contains(h.Renderer.Project(h.view, d.Pos)) {
		h.Canvas.SetOpacity(0.4)
	}
}

// clock shows the time, with what is done to its left and the best medal still in reach to its right.
func (h hud) clock(top float64) {
	c, run, t := h.Canvas, h.run, h.run.Trial
	box := paint.Box(paint.Width/2-60, top, 120, 38)
	h.makeWay(box.Inset(-154, 0))
	defer c.SetOpacity(1)
	c.Glass(box)
	c.TextIn(trial.Seconds(run.Ticks), box, clockStyle)

	left, right := paint.Box(box.X-154, top, 150, box.H), paint.Box(box.Right()+4, top, 150, box.H)
	what := "Rings"
	if len(run.Leg().Rivals) > 0 {
		what = "Rivals"
	}
	c.Glass(left)
	c.TextIn(fmt.Sprintf("%s %d/%d", what, run.Done, t.Goals()), left, tagStyle)
	c.Glass(right)
	if medal := t.Medal(run.Ticks); medal == trial.NoMedal {
		c.TextIn(medals[medal].name, right, tagStyle.In(palette.Muted))
	} else {
		drawMedal(c, paint.Pt(right.X+40, right.Centre().Y), 12, medal)
		c.TextIn(trial.Seconds(t.Times[medal]), paint.Box(right.X+52, top, 76, box.H), tagStyle.In(medals[medal].colour))
	}
	switch flaps := t.Flaps - run.Flaps; {
	case t.Flaps == 0:
	case flaps == 0:
		h.strip("No flaps left", box.Bottom()+19, palette.Danger)
	default:
		h.strip(fmt.Sprintf("Flaps left: %d", flaps), box.Bottom()+19, palette.Text)
	}
}

func (h hud) strip(text string, y float64, colour palette.Colour) {
	box := paint.Around(paint.Pt(paint.Width/2, y), min(h.Canvas.Measure(text, tagStyle)+2, 1100), 30)
	h.Canvas.Glass(box.Inset(-16, 0))
	h.Canvas.TextIn(text, box, tagStyle.In(colour))
}

// briefing stands below the course until the clock starts.
func (h hud) briefing() {
	t := h.run.Trial
	h.Canvas.TextIn(t.Name, paint.Box(20, h.Canvas.Bounds().Y+10, 380, 44), paint.Title.Sized(34).Haloed())
	h.prompt(t.About, 646)
	var words string
	for _, key := range h.run.Leg().Keys {
		words += h.key(key) + ": " + actionWords[key] + ". "
	}
	h.Canvas.TextIn(words+"The clock starts when you move.", paint.Box(20, h.Canvas.Bounds().Y+54, 500, 26), paint.Small.In(palette.Text).Haloed())
}

// key returns what is printed on the player's own key for an action.
func (h hud) key(name string) string {
	for action := range settings.Actions {
		if action.String() == name {
			return h.Devices.PlayerLabel(0, action)
		}
	}
	return ""
}

// prompt is a line of text after the keys that it speaks of.
func (h hud) prompt(text string, y float64, keys ...string) {
	c, keysWidth := h.Canvas, 0.0
	for _, key := range keys {
		keysWidth += c.HintWidth(h.key(key), "")
	}
	box := paint.Around(paint.Pt(paint.Width/2, y), min(keysWidth+c.Measure(text, paint.Label)+2, 1200), 48)
	h.makeWay(box)
	defer c.SetOpacity(1)
	c.Glass(box.Inset(-20, 0))
	for _, key := range keys {
		width := c.Hint(h.key(key), "", box.X, y)
		box.X, box.W = box.X+width, box.W-width
	}
	c.TextIn(text, box, paint.Label)
}

func (h hud) slip(y float64) {
	run := h.run
	if run.Slip == trial.NoSlip || run.World.Tick-run.SlipAt > slipTicks || run.SlipAt <= run.Since {
		return
	}
	text := slips[run.Slip]
	if run.Slip == trial.WrongBlow {
		text = wrongBlows[run.Leg().By]
	}
	h.strip(text, y, palette.Gold)
}

// lesson shows a bead for each step, and what to do in this one.
func (h hud) lesson(top float64) {
	const spacing = 26
	c, run := h.Canvas, h.run
	steps := len(run.Trial.Legs)
	box := paint.Around(paint.Pt(paint.Width/2, top+15), spacing*float64(steps)+16, 30)
	c.Glass(box)
	for step := range steps {
		switch at := paint.Pt(box.X+8+spacing*(float64(step)+0.5), box.Centre().Y); {
		case step < run.LegAt || run.End == trial.Finished:
			c.Disc(at, 7, palette.Good)
		case step == run.LegAt:
			c.Ring(at, 7, 3, palette.Gold)
		default:
			c.Disc(at, 4, palette.Faint)
		}
	}
	if run.End == trial.Flying {
		h.prompt(run.Leg().Say, top+62, run.Leg().Keys...)
		h.slip(top + 108)
	}
}

func (h hud) result(r result, hasNext bool) {
	c, run := h.Canvas, h.run
	hints := []ui.Hint{{Intent: widget.Ready, Action: "Again"}, {Intent: widget.Pause, Action: "Trials"}}
	if hasNext {
		hints = slices.Insert(hints, 1, ui.Hint{Intent: widget.Alternative, Action: "Next trial"})
	}
	box := paint.Box(paint.Width/2-270, 40, 540, 120)
	if run.End == trial.Finished {
		box.H = 176
	}
	c.Panel(box)
	h.DrawHints(hints, (paint.Width-h.HintsWidth(hints))/2, box.Bottom()-30)
	if run.End != trial.Finished {
		c.TextIn(failures[run.End], paint.Box(box.X, box.Y+14, box.W, 48), paint.Title.Sized(36).Aligned(paint.Centre))
		return
	}
	medal, words := run.Medal(), paint.Box(box.X+30, box.Y+14, box.W-60, 50)
	if medal != trial.NoMedal {
		landing := max(1-h.Now.Sub(r.at).Seconds()*5, 0)
		drawMedal(c, paint.Pt(box.X+70, box.Y+66), 40*(1+landing*landing), medal)
		words.X, words.W = words.X+100, words.W-100
	}
	taken := c.TextIn(trial.Seconds(run.Ticks), words, paint.Title.Aligned(paint.Right))
	c.TextIn(medals[medal].name, paint.Box(words.X, words.Y, words.W-taken-10, words.H), paint.Title.In(medals[medal].colour))
	words.Y, words.H = words.Bottom()+2, 26
	if c.TextIn(h.comparison(r), words, paint.Body); medal < trial.Gold {
		c.TextIn(fmt.Sprintf("%s needs %s", medals[medal+1].name, trial.Seconds(run.Trial.Times[medal+1])), words.Moved(0, 26), paint.Small)
	}
}

// comparison sets a time against the best before it.
func (h hud) comparison(r result) string {
	switch gain := int(r.before.Ticks) - h.run.Ticks; {
	case h.Saved.Slowed():
		return "Marked as flown at a slower speed"
	case r.before.Ticks == 0 || r.before.Mark() != "":
		return "Your ghost will fly it beside you"
	case r.improved && gain > 0:
		return "A new best, by " + trial.Seconds(gain)
	default:
		return "Your best is " + trial.Seconds(int(r.before.Ticks))
	}
}
