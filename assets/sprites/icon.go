package sprites

import (
	"image"
	"image/color"

	"github.com/fogleman/gg"

	"wyrmlance/assets/palette"
)

// Icon returns the game's icon, a dragon's head over a lance, as a square of the given size.
func Icon(size int) image.Image {
	const side = 48
	density := float64(size) / side
	c := gg.NewContext(size, size)
	dusk := gg.NewLinearGradient(0, 0, 0, float64(size))
	dusk.AddColorStop(0, palette.Night)
	dusk.AddColorStop(0.55, palette.Mix(palette.Slate, palette.Danger, 0.3))
	dusk.AddColorStop(1, palette.Ember)
	c.DrawRoundedRectangle(0, 0, float64(size), float64(size), 9*density)
	c.SetFillStyle(dusk)
	c.FillPreserve()
	c.Clip()
	for _, part := range []struct {
		sprite      *Sprite
		x, y, scale float64
	}{{BatWing, 8, 54, 0.8}, {Neck, 20, 49, 1.25}, {Jaw, 26, 24.4, 1.2}, {Head, 22, 21, 1.25}, {Lance, -1, 39, 1}} {
		second := palette.Gold
		if part.sprite == Lance {
			second = palette.Text
		}
		plate := colourIn(part.sprite.print(density*part.scale), palette.Rider(0), second)
		c.DrawImage(plate, int((part.x+part.sprite.Left*part.scale)*density), int((part.y+part.sprite.Top*part.scale)*density))
	}
	return c.Image()
}

// colourIn lays the inks on a plate, as the sprite shader does.
func colourIn(plate *image.RGBA, main, second palette.Colour) *image.RGBA {
	for y := range plate.Rect.Dy() {
		for x := range plate.Rect.Dx() {
			in := plate.RGBAAt(x, y)
			mix := func(main, second, white uint8) uint8 {
				return uint8(min((int(in.R)*int(main)+int(in.G)*int(second)+int(in.B)*int(white))/255, int(in.A)))
			}
			plate.SetRGBA(x, y, color.RGBA{
				R: mix(main.R, second.R, palette.Text.R), G: mix(main.G, second.G, palette.Text.G), B: mix(main.B, second.B, palette.Text.B), A: in.A,
			})
		}
	}
	return plate
}
