package replay

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/debugview"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

const (
	skipTicks  = 5 * game.TicksPerSecond
	clickReach = 48
)

// control acts on the keys, the gamepad and the mouse.
func (r *playback) control(menu *widget.Input, keys *debugview.Input) {
	if menu.Moved || menu.Intents|menu.Lettered != 0 || len(keys.Pressed) > 0 || keys.Click {
		r.touched = r.last
	}
	r.gamepad, r.scores = menu.Gamepad, slices.Contains(keys.Held, ebiten.KeyTab)
	pressed := func(key ebiten.Key) bool { return slices.Contains(keys.Pressed, key) }
	first, last := r.player.Span()
	switch p := r.player; {
	case menu.Has(widget.Confirm):
		r.togglePause()
	case menu.Has(widget.Left):
		r.seekBack(skipTicks)
	case menu.Has(widget.Right):
		r.seek(p.Tick() + skipTicks)
	case menu.Has(widget.Up):
		p.SetSpeed(p.Speed() * 2)
	case menu.Has(widget.Down):
		p.SetSpeed(p.Speed() / 2)
	case menu.Has(widget.Next):
		r.jumpTo(r.nextKill())
	case menu.Has(widget.Previous):
		r.jumpTo(r.previousKill())
	case pressed(ebiten.KeyHome):
		r.seek(first)
	case pressed(ebiten.KeyEnd):
		r.seek(last)
	case pressed(ebiten.KeyE), menu.Gamepad && menu.Has(widget.Alternative):
		r.follow(scene.NextRider(r.live.State, p.Following(), 1))
	case pressed(ebiten.KeyQ):
		r.follow(scene.NextRider(r.live.State, p.Following(), -1))
	case pressed(ebiten.KeyComma):
		p.SetPaused(true)
		r.seekBack(1)
	case pressed(ebiten.KeyPeriod):
		p.SetPaused(true)
		r.seek(p.Tick() + 1)
	}
	if menu.Has(widget.Mark) {
		r.marks.add(r.player.Tick())
	}
	r.point(keys, menu.Moved)
}

func (r *playback) togglePause() {
	if !r.player.Ended() {
		r.player.SetPaused(!r.player.Paused())
		return
	}
	first, _ := r.player.Span()
	r.seek(first)
	r.player.SetPaused(false)
}

// seekBack goes further if it lands in a gap, which would throw it forward again.
func (r *playback) seekBack(ticks game.Tick) {
	from := r.player.Tick()
	for first, _ := r.player.Span(); r.player.Tick() >= from && from-ticks/2 > first && r.player.Err() == nil; ticks *= 2 {
		r.seek(from - ticks)
	}
}

func (r *playback) point(keys *debugview.Input, moved bool) {
	pointer := r.overlay.InPicture(keys.Pointer)
	if keys.Click {
		switch kill, near := r.killAt(pointer); {
		case near && bar.kills.Inset(-8, -2).Contains(pointer):
			r.jumpTo(kill, true)
		case bar.track.Inset(-8, -12).Contains(pointer):
			r.dragging = true
		case bar.button.Contains(pointer):
			r.togglePause()
		case bar.speed.Contains(pointer):
			r.cycleSpeed()
		case !bar.box.Contains(pointer) && !r.overlay.Visible():
			r.follow(r.riderAt(pointer))
		}
	}
	if r.dragging && (keys.Click || moved) {
		first, last := r.player.Span()
		share := min(max((pointer.X-bar.track.X)/bar.track.W, 0), 1)
		r.seek(first + game.Tick(share*float64(last-first)))
	}
	r.dragging = r.dragging && keys.Holding
}

func (r *playback) cycleSpeed() {
	if speed := r.player.Speed(); speed < 4 {
		r.player.SetSpeed(2 * speed)
	} else {
		r.player.SetSpeed(0.25)
	}
}

func (r *playback) riderAt(pointer paint.Point) (nearest game.DragonID) {
	reach := float64(clickReach)
	for i := range r.live.Dragons {
		d := &r.live.Dragons[i]
		at := r.renderer.Project(r.live, d.Pos)
		if distance := math.Hypot(at.X-pointer.X, at.Y-pointer.Y); distance < reach && !d.Sim.IsFoe() {
			nearest, reach = d.ID, distance
		}
	}
	return nearest
}
