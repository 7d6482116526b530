package debugview

import (
	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/render/paint"
)

// stage is where the game's own picture stands among the panels.
type stage struct{ box, whole paint.Rect }

func (o *Overlay) stage() stage { return stage{o.layout().stage, o.canvas.Bounds()} }

func (s stage) scale() float64 { return s.box.W / s.whole.W }

// place returns where a point of the game's picture is on the screen.
func (s stage) place(p paint.Point) paint.Point {
	return paint.Pt(s.box.X+(p.X-s.whole.X)*s.scale(), s.box.Y+(p.Y-s.whole.Y)*s.scale())
}

// InPicture returns the point of the game's picture that is under a point of
// the screen. They differ while the overlay shows, since it shrinks the picture.
func (o *Overlay) InPicture(p paint.Point) paint.Point {
	if !o.visible || !o.ready() {
		return p
	}
	s := o.stage()
	return paint.Pt(s.whole.X+(p.X-s.box.X)/s.scale(), s.whole.Y+(p.Y-s.box.Y)/s.scale())
}

// fitted returns an image of the given size: the one given, if it has that size.
func fitted(old *ebiten.Image, width, height int) *ebiten.Image {
	if old != nil && old.Bounds().Dx() == width && old.Bounds().Dy() == height {
		return old
	}
	if old != nil {
		old.Deallocate()
	}
	return ebiten.NewImage(width, height)
}

// drawSurround covers all but the stage, and with it the marks that stick out.
func (o *Overlay) drawSurround(s stage) {
	all, box := s.whole.Inset(-1, -1), s.box.Inset(1, 1)
	o.canvas.Fill(paint.Box(all.X, all.Y, all.W, box.Y-all.Y), palette.Ink)
	o.canvas.Fill(paint.Box(all.X, box.Bottom(), all.W, all.Bottom()-box.Bottom()), palette.Ink)
	o.canvas.Fill(paint.Box(all.X, box.Y, box.X-all.X, box.H), palette.Ink)
	o.canvas.Fill(paint.Box(box.Right(), box.Y, all.Right()-box.Right(), box.H), palette.Ink)
	if o.Frozen() {
		o.canvas.Stroke(s.box, 1, palette.Info)
	}
}
