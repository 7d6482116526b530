package handover

import (
	"math"
	"strconv"

	"wyrmlance/assets/palette"
	"wyrmlance/render/paint"
)

// DrawBanner says why the picture holds still, if it does. It stands high, and leaves the riders in view.
func (p Pages) DrawBanner() {
	title, line := p.banner()
	if title == "" {
		return
	}
	c, heading, body := p.Menus.UI.Canvas, paint.Heading.Aligned(paint.Centre), paint.Body.Aligned(paint.Centre)
	width := min(max(c.Measure(title, heading), c.Measure(line, body))+64, 900)
	box := paint.Around(paint.Pt(paint.Width/2, 170), width, 92)
	c.Panel(box)
	c.Border(box, 2, palette.Gold)
	c.TextIn(title, paint.Box(box.X+24, box.Y+10, box.W-48, 40), heading)
	c.TextIn(line, paint.Box(box.X+24, box.Y+50, box.W-48, 32), body)
}

// HasBanner reports whether DrawBanner draws one.
func (p Pages) HasBanner() bool {
	title, _ := p.banner()
	return title != ""
}

func (p Pages) banner() (title, line string) {
	const goesOn = "Get ready: play goes on from here."
	s := p.Session
	heir, holding := s.Holding()
	switch status := s.Status(); {
	case heir.ID != 0 && heir.ID == s.Client.Self():
		return "You are taking over the match", goesOn
	case heir.ID != 0:
		return heir.Name + " is taking over the match", goesOn
	case holding:
		return "Waiting for the host", "If they are gone, another rider takes over."
	case status.ResumesIn > 0:
		return "Play goes on in " + strconv.Itoa(int(math.Ceil(status.ResumesIn.Seconds()))), "Get ready."
	case status.Paused && s.Host != nil:
		return "Paused for all", "Go on from the menu."
	case status.Paused:
		return "The host has paused the match", "There is a countdown before it goes on."
	}
	return "", ""
}
