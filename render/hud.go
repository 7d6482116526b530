package render

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/game"
	"wyrmlance/game/awards"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

// HUD is what the HUD shows besides the view.
type HUD struct {
	Link        Link
	Ping        time.Duration
	Relayed     bool // the link goes through a relay
	ShowScores  bool
	HideResults bool   // while the last kill plays again
	Bare        bool   // no clock, scores or banners: a trial has its own
	Caption     string // such as whom a spectator follows
	Hold        Hold
	// Awards stand under the results. The first with no title ends them.
	Awards [MaxAwards]awards.Award
}

// hud is the panels, each drawn by the file of its name.
type hud struct {
	frame    *hudFrame
	labels   labelPanel
	threats  threatPanel
	clock    clockPanel
	leaders  leaderPanel
	feed     feedPanel
	kit      kitPanel
	banner   bannerPanel
	notices  noticePanel
	board    boardPanel
	briefing briefingPanel
	tally    tallyPanel
	hold     holdPanel
	link     linkPanel
}

func newHUD(canvas *paint.Canvas, batch *gfx.Batch) hud {
	f := &hudFrame{Canvas: canvas, batch: batch}
	return hud{
		f, labelPanel{hudFrame: f}, threatPanel{f}, clockPanel{f}, leaderPanel{f}, feedPanel{f},
		kitPanel{f}, bannerPanel{f, variantPanel{f}}, noticePanel{f}, boardPanel{hudFrame: f, awards: awardPanel{f}}, briefingPanel{f}, tallyPanel{hudFrame: f}, holdPanel{f}, linkPanel{f},
	}
}

// DrawHUD draws the labels, scores and announcements over DrawWorld's picture.
func (r *Renderer) DrawHUD(screen *ebiten.Image, view *smooth.View, extras HUD) {
	h, round := &r.hud, &view.Confirmed.Round
	r.beginHUD(screen, view, extras)
	defer h.frame.End()
	results := round.Phase == game.PhaseResults && !extras.HideResults
	switch {
	case extras.ShowScores, results && !round.GoesOn && round.PhaseAge >= resultsDelay:
		h.board.draw(results && !round.GoesOn)
	case results && round.PhaseAge >= game.SlowKillTicks && view.State.Round.Number == round.Number:
		h.tally.draw()
	default:
		h.labels.draw()
		h.threats.draw()
		h.frame.finishLayer()
		h.kit.draw()
		if !extras.Bare {
			h.clock.draw()
			h.leaders.draw()
			h.feed.draw()
		}
		if !extras.Bare && extras.Hold.Title == "" {
			h.briefing.draw()
			h.banner.draw()
		}
		h.notices.draw()
	}
	h.hold.draw()
	h.link.draw()
	h.frame.finishLayer()
}

func (r *Renderer) beginHUD(screen *ebiten.Image, view *smooth.View, extras HUD) {
	h := r.hud.frame
	h.HUD, h.view, h.final = extras, view, view.Confirmed
	h.tuning = view.State.Round.Tuning()
	h.Begin(screen)
	h.fade(1)
	r.prepare(screen).Begin(screen, r.logicalViewport())
	h.screen, h.arena, h.textBuffer = h.Bounds(), r.shaken(view), h.textBuffer[:0]
	h.arena.Origin, h.arena.Zoom = r.logical(h.arena.Origin), h.arena.Zoom/r.scale()
	h.standings = h.final.Standings(h.standings[:0])
}
