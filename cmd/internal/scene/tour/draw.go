package tour

import (
	"fmt"
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

const hintsY = 684

var captionBox = paint.Box(90, 16, paint.Width-180, 164)

// Draw implements scene.Scene.
func (s *Scene) Draw() {
	e, view := s.env, s.demo.shown.View
	switch {
	case view == nil:
		e.Screen.Clear()
	case s.debugging():
		view = s.overlay.View(view)
		e.Renderer.DrawWorld(e.Screen, view)
		s.overlay.Draw(e.Screen, view)
		return
	default:
		e.Renderer.DrawWorld(e.Screen, view)
	}
	e.Canvas.Begin(e.Screen)
	defer e.Canvas.End()
	if s.demo.frozen() {
		e.Canvas.Dim(0.3)
		s.drawMarks(view)
	} else if view != nil {
		s.drawNames(view)
	}
	s.drawCaption()
	e.DrawHintsCentred(s.hints(), hintsY)
}

func (s *Scene) drawNames(view *smooth.View) {
	style := paint.Label.Sized(18).Aligned(paint.Centre).Haloed()
	style.Loose = true
	for _, d := range view.Dragons {
		at := s.env.Renderer.Project(view, d.Pos)
		s.env.Canvas.Text(view.State.Names[d.Seat].String(), at.X, at.Y-78, style)
	}
}

// drawMarks sets the labels toward the middle of the screen, clear of the dragon and of each other.
func (s *Scene) drawMarks(view *smooth.View) {
	c, marks := s.env.Canvas, s.demo.marks
	side := math.Copysign(1, paint.Width/2-s.env.Renderer.Project(view, marks[0].at).X)
	for i, m := range marks {
		at, style := s.env.Renderer.Project(view, m.at), paint.Label.In(m.colour).Haloed()
		if style.Loose = true; side < 0 {
			style.Align = paint.Right
		}
		end := at.Add(paint.Pt(130*side, math.Copysign(36, m.at.Y-marks[len(marks)-1-i].at.Y-0.5+float64(i))))
		end.Y = min(end.Y, hintsY-60)
		for _, pen := range [...]struct {
			width  float64
			colour palette.Colour
		}{{5, palette.Ink}, {2, m.colour}} {
			c.Line(at, end, pen.width, pen.colour)
			c.Disc(at, 4+pen.width, pen.colour)
		}
		c.Text(m.label, end.X+10*side, end.Y, style)
	}
}

func (s *Scene) drawCaption() {
	c, d, box := s.env.Canvas, s.demo, captionBox.Inset(26, 14)
	c.Panel(captionBox)
	width := box.W / float64(allOn-prediction)
	for technique := prediction; technique < allOn; technique++ {
		tab, colour := paint.Box(box.X+float64(technique-prediction)*width, box.Y, width-8, 26), palette.Faint
		if technique == d.step {
			colour = palette.Gold
		} else if technique < d.step {
			colour = palette.Good
		}
		c.Fill(paint.Box(tab.X, tab.Bottom(), tab.W, 3), colour)
		c.TextIn(steps[technique].name, tab, paint.Small.In(colour).Aligned(paint.Centre))
	}
	title, text, note := steps[d.step].name, steps[d.step].watch, ""
	if d.frozen() {
		title, text = title+": look", steps[d.step].look
	}
	if d.step == allOn {
		note = s.overlayKey() + " opens the overlay"
	} else if d.step >= rollback {
		note = fmt.Sprintf("%s, heard %s", ui.Counted(len(d.flaps), "flap"), ui.Counted(d.sounds, "time"))
	}
	row := paint.Box(box.X, box.Y+40, box.W, 34)
	c.TextIn(title, row, paint.Heading)
	c.TextIn(note, row, paint.Body.In(palette.Info).Aligned(paint.Right))
	c.Paragraph(text, paint.Box(box.X, row.Bottom()+4, box.W, box.Bottom()-row.Bottom()), paint.Body)
}

func (s *Scene) hints() []ui.Hint {
	hints := []ui.Hint{{Intent: widget.Confirm, Action: "Next"}, {Intent: widget.Left | widget.Right, Action: "Other steps"}}
	switch {
	case s.demo.step == allOn:
		hints[0].Action = "Finish"
	case s.demo.frozen():
		hints = append(hints, ui.Hint{Intent: widget.Alternative, Action: "Watch again"})
	default:
		hints[0].Action = "Skip"
	}
	return append(hints, ui.Hint{Intent: widget.Back, Action: "Leave"})
}
