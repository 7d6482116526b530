package replay

import (
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

// The bar leaves the picture alone once it has not been used for this long.
const barPatience = 4 * time.Second

// bar places the parts of the control bar.
var bar = struct{ box, button, clock, kills, track, speed, hints, moments paint.Rect }{
	box:     paint.Box(140, 558, 1000, 122),
	button:  paint.Box(148, 568, 40, 36),
	clock:   paint.Box(192, 568, 172, 36),
	kills:   paint.Box(376, 566, 680, 14),
	track:   paint.Box(376, 586, 680, 6),
	speed:   paint.Box(1068, 568, 60, 36),
	hints:   paint.Box(158, 604, 964, 36),
	moments: paint.Box(158, 640, 964, 36),
}

func (r *playback) showsBar() bool {
	return !r.overlay.Frozen() && (!r.running() || r.last.Sub(r.touched) <= barPatience || r.marks.count == 1)
}

func (r *playback) drawBar(screen *ebiten.Image) {
	c := r.canvas
	c.Begin(screen)
	defer c.End()
	first, last := r.player.Span()
	share := float64(r.player.Tick()-first) / float64(max(last-first, 1))
	if !r.showsBar() {
		edge := c.Bounds()
		c.Fill(paint.Box(edge.X, edge.Bottom()-3, edge.W*share, 3), palette.Gold)
		return
	}

	c.Panel(bar.box)
	r.drawButton(bar.button.Centre())
	c.TextIn(clock(r.player.Tick()-first)+" / "+clock(last-first), bar.clock, paint.Body.Sized(18))
	c.Meter(bar.track, share, palette.Gold)
	kills := r.drawKills()
	r.drawMarks()
	c.Disc(paint.Pt(bar.track.X+share*bar.track.W, bar.track.Centre().Y), 7, palette.Text)
	c.TextIn(speedText(r.player.Speed()), bar.speed, paint.Label.Sized(18).In(palette.Gold).Aligned(paint.Centre))
	r.drawHints(bar.hints, kills)
	if err := r.damage(); err != nil {
		box := paint.Box(bar.box.X, bar.box.Y-34, bar.box.W, 30)
		c.Glass(box)
		c.TextIn("It ends early, because "+err.Error(), box.Inset(14, 0), paint.Small.In(palette.Ember))
	}
}

// drawButton shows what a press would do.
func (r *playback) drawButton(at paint.Point) {
	if r.player.Paused() || r.player.Ended() {
		r.canvas.Polygon(palette.Text, paint.Pt(at.X-7, at.Y-10), paint.Pt(at.X+10, at.Y), paint.Pt(at.X-7, at.Y+10))
		return
	}
	r.canvas.Fill(paint.Box(at.X-7, at.Y-9, 5, 18), palette.Text)
	r.canvas.Fill(paint.Box(at.X+2, at.Y-9, 5, 18), palette.Text)
}

func (r *playback) drawHints(box paint.Rect, kills int) {
	pause, follow := "Pause", "Follow a rider"
	if r.player.Ended() {
		pause = "Again"
	} else if r.player.Paused() {
		pause = "Play"
	}
	if seat, ok := r.live.State.Find(r.player.Following()); ok {
		follow = scene.NameOf(r.live.State, seat) + ", " + ui.Counted(kills, "kill")
	}
	label, key := r.devices.MenuLabel, r.devices.Keys.Label
	overlay := r.devices.Overlay.Label
	step, next := overlay(ebiten.KeyComma)+" "+overlay(ebiten.KeyPeriod), key(ebiten.KeyQ)+" "+key(ebiten.KeyE)
	hints := [][2]string{{"Space", pause}, {"← →", "Seek"}, {"↑ ↓", "Speed"}, {step, "Step"}, {overlay(ebiten.KeyF3), "Overlay"}, {label(widget.Pause), "Leave"}, {next, follow}}
	if r.gamepad {
		hints = [][2]string{{label(widget.Confirm), pause}, hints[1], hints[2], {label(widget.Back), "Leave"}, {label(widget.Alternative), follow}}
	}
	x, y := box.X, box.Centre().Y
	for _, hint := range hints {
		x += r.canvas.KeyCap(hint[0], x, y) + 8
		x += r.canvas.TextIn(hint[1], paint.Box(x, box.Y, box.Right()-x, box.H), paint.Small.In(palette.Text)) + 22
	}
}

func clock(ticks game.Tick) string { return ui.Clock(time.Duration(ticks) * game.TickLength) }

func speedText(speed float64) string {
	if speed < 1 {
		return fmt.Sprintf("1/%.0f×", 1/speed)
	}
	return fmt.Sprintf("%.0f×", speed)
}
