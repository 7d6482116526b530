package highlight

import (
	"fmt"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/paint"
)

const letterbox = 64

// ClipHint offers the shot as a GIF.
var ClipHint = ui.Hint{Intent: widget.Clip, Action: "Clip"}

// Hints are those of Control.
var Hints = []ui.Hint{{Intent: widget.Left | widget.Right, Action: "Skip"}, ClipHint, {Intent: widget.Back, Action: "Back"}}

// Notices is the room that a show leaves.
var Notices = ui.NoticePlace{Bottom: paint.Height - letterbox - 4}

// Draw covers the whole screen with the show, which must be playing.
func (s *Show) Draw(hints []ui.Hint) {
	e, c, view, shot := s.Env, s.Env.Canvas, &s.view, s.Shot()
	e.Renderer.DrawWorld(e.Screen, view)
	c.Begin(e.Screen)
	defer c.End()
	for i := range view.Dragons {
		if d := &view.Dragons[i]; !d.Sim.IsFoe() && (d.ID == shot.Hero || d.ID == shot.Rival) {
			style := paint.Label.In(palette.Dragon(d.Sim)).Aligned(paint.Centre).Haloed()
			style.Loose = true
			at, above := e.Renderer.Project(view, d.Pos), -52.0
			if d.ID == s.lower {
				above = 40 // or the two names would meet as the riders do
			}
			c.Text(scene.NameOf(view.State, d.Seat), at.X, at.Y+above*e.Renderer.Zoom(view), style)
		}
	}
	all := c.Bounds()
	top, bottom := paint.Box(all.X, all.Y, all.W, letterbox), paint.Box(all.X, all.Bottom()-letterbox, all.W, letterbox)
	c.Fill(top, palette.Ink)
	c.Fill(bottom, palette.Ink)
	if len(s.shots) > 1 {
		c.Text(fmt.Sprintf("Highlight %d of %d", s.index+1, len(s.shots)), top.X+24, top.Centre().Y, paint.Body.In(palette.Muted))
	}
	c.TextIn(shot.Title, top, paint.Heading.Aligned(paint.Centre))
	e.DrawHints(hints, top.Right()-24-e.HintsWidth(hints), top.Centre().Y)
	c.TextIn(shot.Caption, bottom.Inset(24, 0), paint.Label.Aligned(paint.Centre))
}
