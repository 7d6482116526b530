package render

import (
	"math"
	"slices"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

const (
	margin    = 10
	rowHeight = 22
)

var rowStyle = paint.Style{Font: paint.Bold, Size: 16, Colour: palette.Text}

// hudFrame is what the panels share during one frame. Words and grounds go
// through the canvas, and emblems through the batch, on top of them.
type hudFrame struct {
	*paint.Canvas
	HUD
	textBuffer
	batch  *gfx.Batch
	view   *smooth.View
	final  *game.State // what scores come from
	tuning game.Tuning
	screen paint.Rect
	// The arena's origin in logical units, and how large it is shown.
	arena gfx.Viewport

	standings []game.Seat
	emblems   []emblem
	opacity   float64
	names     [game.MaxRiders]cachedName
}

type emblem struct {
	sprite *sprites.Sprite
	at     gfx.Frame
	ink    gfx.Ink
}

// finishLayer draws the emblems so far over the words so far.
func (h *hudFrame) finishLayer() {
	h.Flush()
	for i := range h.emblems {
		h.batch.Put(h.emblems[i].sprite, h.emblems[i].at, h.emblems[i].ink)
	}
	h.batch.End()
	h.emblems = h.emblems[:0]
}

// fade sets the opacity of the words and emblems that follow.
func (h *hudFrame) fade(opacity float64) {
	h.opacity = opacity
	h.SetOpacity(opacity)
}

func (h *hudFrame) emblem(sprite *sprites.Sprite, x, y, size float64, colour palette.Colour) {
	if colour.A == 0 {
		return
	}
	ink := gfx.Plain(palette.Colour{R: colour.R, G: colour.G, B: colour.B, A: 255}).Faded(h.opacity * float64(colour.A) / 255)
	h.emblems = append(h.emblems, emblem{sprite, gfx.At(geom.Pt(x, y)).Scaled(size), ink})
}

func (h *hudFrame) own(id game.DragonID) bool { return slices.Contains(h.view.Own, id) }

// pale returns a dragon's colour, lightened so that text in it is easy to read.
func pale(d *game.Dragon) palette.Colour { return palette.Mix(palette.Dragon(d), palette.White, 0.35) }

// place returns where a position in the arena is on screen, by the shorter way round.
func (h *hudFrame) place(pos smooth.Vec) paint.Point {
	centre := h.view.Camera.Centre.X
	return h.arena.Pixel(geom.Pt(centre+math.Remainder(pos.X-centre, h.arena.Lap), pos.Y))
}

// clearance returns the opacity for a part of the screen, which is low while a player flies behind it.
func (h *hudFrame) clearance(part paint.Rect) float64 {
	opacity := 1.0
	for i := range h.view.Dragons {
		if d := &h.view.Dragons[i]; d.Own {
			opacity = min(opacity, gfx.Mix(0.3, 1, gfx.Ease(10, 60, gap(part, paint.Around(h.place(d.Pos), 0, 0)))))
		}
	}
	return opacity
}

// gap returns how far apart two boxes are, which is negative if they overlap.
func gap(a, b paint.Rect) float64 {
	return max(a.X-b.Right(), b.X-a.Right(), a.Y-b.Bottom(), b.Y-a.Bottom())
}

// strip is a line of text on a ground, in the middle of the screen.
func (h *hudFrame) strip(text string, y float64, colour palette.Colour) {
	if text == "" {
		return
	}
	box := paint.Around(paint.Pt(paint.Width/2, y), min(h.Measure(text, noticeStyle), paint.Width-200)+2, 30)
	opacity := h.opacity
	h.fade(opacity * h.clearance(box))
	h.Glass(box.Inset(-16, 0))
	h.fade(opacity)
	h.TextIn(text, box, noticeStyle.In(colour).Haloed())
}

// figure is TextIn for what must never be cut: it is made smaller instead.
func (h *hudFrame) figure(text string, box paint.Rect, style paint.Style) float64 {
	for style.Size > 6 && h.Measure(text, style) > box.W {
		style.Size--
	}
	return h.TextIn(text, box, style)
}
