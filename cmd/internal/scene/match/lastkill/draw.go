package lastkill

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/game"
	"wyrmlance/render"
	"wyrmlance/render/paint"
)

const letterbox = 64

// Draw covers the whole screen with the clip, which must be playing.
func (k *Clip) Draw(screen *ebiten.Image, canvas *paint.Canvas, renderer *render.Renderer) {
	view := &k.view
	renderer.DrawWorld(screen, view)
	canvas.Begin(screen)
	defer canvas.End()
	for i := range view.Dragons {
		if d := &view.Dragons[i]; !d.Sim.IsFoe() && (d.ID == k.kill.Actor || d.ID == k.kill.Other) {
			style := paint.Label.In(palette.Dragon(d.Sim)).Aligned(paint.Centre).Haloed()
			style.Loose = true
			at := renderer.Project(view, d.Pos)
			canvas.Text(scene.NameOf(view.State, d.Seat), at.X, at.Y-52*renderer.Zoom(view), style)
		}
	}
	all := canvas.Bounds()
	top, bottom := paint.Box(all.X, all.Y, all.W, letterbox), paint.Box(all.X, all.Bottom()-letterbox, all.W, letterbox)
	canvas.Fill(top, palette.Ink)
	canvas.Fill(bottom, palette.Ink)
	title := "The last kill"
	if view.State.Round.Mode.HasBouts() {
		title = "The deciding fall"
	}
	canvas.TextIn(title, top, paint.Heading.Aligned(paint.Centre))
	canvas.TextIn(k.caption(), bottom.Inset(24, 0), paint.Label.Aligned(paint.Centre))
}

var deeds = map[game.Cause]string{
	game.CauseLance: "%s unseats %s",
	game.CauseBolt:  "%s shoots %s",
	game.CauseRail:  "%s rails %s",
	game.CauseFire:  "%s burns %s",
	game.CauseLava:  "%s shoves %s into the lava",
}

func (k *Clip) caption() string {
	// The first tick of the clip still holds a foe that the kill removes.
	name := func(id game.DragonID) string {
		for i := range k.reel {
			if seat, ok := k.reel[i].Find(id); ok {
				return scene.NameOf(&k.reel[i].State, seat)
			}
		}
		return "somebody"
	}
	cause := game.Cause(k.kill.Detail)
	deed, known := deeds[cause]
	if !known {
		deed = "%s brings down %s"
	}
	text := fmt.Sprintf(deed, name(k.kill.Other), name(k.kill.Actor))
	if cause == game.CauseLance && k.kill.Amount > 0 {
		text += fmt.Sprintf(", lance %d higher", k.kill.Amount)
	}
	return text
}
