package render

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/sprites"
	"wyrmlance/render/paint"
)

// DrawLogo draws the game's name as large as fits in a box. It is drawn afresh
// for each size, so the box should not change from frame to frame.
func (r *Renderer) DrawLogo(screen *ebiten.Image, box paint.Rect) {
	r.canvas.Begin(screen)
	defer r.canvas.End()
	width := max(int(math.Round(min(box.W, box.H*sprites.LogoWidth/sprites.LogoHeight)*r.canvas.Scale())), 1)
	if r.logo == nil || r.logo.Bounds().Dx() != width {
		if r.logo != nil {
			r.logo.Deallocate()
		}
		r.logo = ebiten.NewImageFromImageWithOptions(sprites.Logo(width), &ebiten.NewImageFromImageOptions{Unmanaged: true})
	}
	r.canvas.Image(r.logo, box)
}
