package render

import (
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/stage"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

const (
	margin    = 10
	rowHeight = 22
)

var rowStyle = paint.Style{Font: paint.Bold, Size: 16, Colour: palette.Text}

// HUD is what the HUD shows besides the view.
type HUD struct {
	Link        Link
	Ping        time.Duration
	ShowScores  bool
	HideResults bool   // while the last kill plays again
	Caption     string // such as whom a spectator follows
}

// hud draws one frame's HUD. Words and grounds go through the canvas, and
// emblems through the stage, on top of them.
type hud struct {
	*paint.Canvas
	HUD
	stage  *stage.Stage
	view   *smooth.View
	final  *game.State // what scores come from
	screen paint.Rect
	// The arena's origin in logical units, and how large it is shown.
	arena stage.Lens

	standings []game.Seat
	emblems   []emblem
	named     []paint.Rect
	opacity   float64
	names     [game.MaxRiders]knownName
	winner    knownName
	words     []byte
}

type emblem struct {
	sprite *sprites.Sprite
	at     stage.Frame
	ink    stage.Ink
}

// DrawHUD draws the labels, scores and announcements over DrawWorld's picture.
func (r *Renderer) DrawHUD(screen *ebiten.Image, view *smooth.View, extras HUD) {
	h := r.beginHUD(screen, view, extras)
	defer h.End()
	results := h.final.Round.Phase == game.PhaseResults && !h.HideResults
	if results && h.final.Round.PhaseAge >= resultsDelay || h.ShowScores {
		h.board(results)
	} else {
		h.labels()
		h.threats()
		h.finishLayer()
		h.clock()
		h.leaders()
		h.feed()
		h.kit()
		h.banners()
	}
	h.link()
	h.finishLayer()
}

func (r *Renderer) beginHUD(screen *ebiten.Image, view *smooth.View, extras HUD) *hud {
	h := &r.hud
	h.Canvas, h.HUD, h.stage, h.view, h.final = r.canvas, extras, r.prepare(screen), view, view.Confirmed
	h.Begin(screen)
	h.fade(1)
	h.stage.Begin(screen, r.logicalLens())
	h.screen, h.arena, h.words = h.Bounds(), r.shaken(view), h.words[:0]
	h.arena.Origin, h.arena.Zoom = stage.Vec(r.logical(h.arena.Origin)), h.arena.Zoom/r.scale()
	h.standings = h.final.Standings(h.standings[:0])
	return h
}

// finishLayer draws the emblems so far over the words so far.
func (h *hud) finishLayer() {
	h.Flush()
	for i := range h.emblems {
		h.stage.Put(h.emblems[i].sprite, h.emblems[i].at, h.emblems[i].ink)
	}
	h.stage.End()
	h.emblems = h.emblems[:0]
}

// fade sets the opacity of the words and emblems that follow.
func (h *hud) fade(opacity float64) {
	h.opacity = opacity
	h.SetOpacity(opacity)
}

func (h *hud) emblem(sprite *sprites.Sprite, x, y, size float64, colour palette.Colour) {
	if colour.A == 0 {
		return
	}
	ink := stage.Plain(palette.Colour{R: colour.R, G: colour.G, B: colour.B, A: 255}).Faded(h.opacity * float64(colour.A) / 255)
	h.emblems = append(h.emblems, emblem{sprite, stage.At(stage.Vec{X: x, Y: y}).Scaled(size), ink})
}

func (h *hud) own(id game.DragonID) bool { return slices.Contains(h.view.Own, id) }

// pale returns a dragon's colour, lightened so that text in it is easy to read.
func pale(d *game.Dragon) palette.Colour { return palette.Mix(palette.Dragon(d), palette.White, 0.35) }

func teamEmblem(team game.Team) *sprites.Sprite {
	if team == game.TeamMoon {
		return sprites.Moon
	}
	return sprites.Sun
}

// place returns where a position in the arena is on screen, by the shorter way round.
func (h *hud) place(pos smooth.Vec) paint.Point {
	centre := h.view.Camera.Centre.X
	return paint.Point(h.arena.Pixel(stage.Vec{X: centre + math.Remainder(pos.X-centre, h.arena.Lap), Y: pos.Y}))
}

// clearance returns the opacity for a part of the screen, which is low while a player flies behind it.
func (h *hud) clearance(part paint.Rect) float64 {
	opacity := 1.0
	for i := range h.view.Dragons {
		if d := &h.view.Dragons[i]; d.Own {
			opacity = min(opacity, stage.Mix(0.3, 1, stage.Ease(10, 60, gap(part, paint.Around(h.place(d.Pos), 0, 0)))))
		}
	}
	return opacity
}

// gap returns how far apart two boxes are, which is negative if they overlap.
func gap(a, b paint.Rect) float64 {
	return max(a.X-b.Right(), b.X-a.Right(), a.Y-b.Bottom(), b.Y-a.Bottom())
}
