package debugview

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/render/paint"
)

// viewport is where the game's own picture stands among the panels.
type viewport struct{ box, whole paint.Rect }

func (v viewport) scale() float64 { return v.box.W / v.whole.W }

// place returns where a point of the game's picture is on the screen.
func (v viewport) place(p paint.Point) paint.Point {
	return paint.Pt(v.box.X+(p.X-v.whole.X)*v.scale(), v.box.Y+(p.Y-v.whole.Y)*v.scale())
}

// InPicture returns the point of the game's picture that is under a point of
// the screen. They differ while the overlay shows, since it shrinks the picture.
func (o *Overlay) InPicture(p paint.Point) paint.Point {
	if !o.active() {
		return p
	}
	v := o.layout().arena
	return paint.Pt(v.whole.X+(p.X-v.box.X)/v.scale(), v.whole.Y+(p.Y-v.box.Y)/v.scale())
}

// fitted returns an image of the given size: the one given, if it has that size.
func fitted(old *ebiten.Image, size image.Point) *ebiten.Image {
	if old != nil && old.Bounds().Size() == size {
		return old
	}
	if old != nil {
		old.Deallocate()
	}
	return ebiten.NewImage(size.X, size.Y)
}

// drawSurround covers all but the viewport, and with it the marks that stick out.
func (v viewport) drawSurround(d *drawing) {
	all, box := v.whole.Inset(-1, -1), v.box.Inset(1, 1)
	d.Fill(paint.Box(all.X, all.Y, all.W, box.Y-all.Y), palette.Ink)
	d.Fill(paint.Box(all.X, box.Bottom(), all.W, all.Bottom()-box.Bottom()), palette.Ink)
	d.Fill(paint.Box(all.X, box.Y, box.X-all.X, box.H), palette.Ink)
	d.Fill(paint.Box(box.Right(), box.Y, all.Right()-box.Right(), box.H), palette.Ink)
	if d.past.Frozen() {
		d.Stroke(v.box, 1, palette.Info)
	}
}
