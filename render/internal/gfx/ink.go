package gfx

import (
	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/render/internal/mesh"
)

// Ink is how a sprite is coloured.
type Ink ebiten.Vertex

// Inks returns the ink with a main and a second colour.
func Inks(main, second palette.Colour) Ink {
	v := mesh.Tint(main, 1)
	v.Custom0, v.Custom1, v.Custom2, v.Custom3 = float32(second.R)/255, float32(second.G)/255, float32(second.B)/255, 1
	return Ink(v)
}

// Plain returns an ink of one colour.
func Plain(c palette.Colour) Ink { return Inks(c, c) }

// Light returns an ink that adds to what is behind it.
func Light(c palette.Colour, strength float64) Ink {
	ink := Plain(c).Faded(strength)
	ink.ColorA = 0
	return ink
}

// Silhouette returns an ink that fills a sprite's whole shape, outline included.
func Silhouette(c palette.Colour) Ink {
	v := mesh.Tint(c, 1)
	v.Custom3 = -1
	return Ink(v)
}

// Faded returns a more transparent ink.
func (i Ink) Faded(opacity float64) Ink {
	opacity = Clamp(opacity)
	i = i.Shaded(opacity)
	i.ColorA *= float32(opacity)
	return i
}

// Shaded returns a darker ink.
func (i Ink) Shaded(brightness float64) Ink {
	k := float32(brightness)
	i.ColorR, i.ColorG, i.ColorB = i.ColorR*k, i.ColorG*k, i.ColorB*k
	if i.Custom3 > 0 {
		i.Custom0, i.Custom1, i.Custom2, i.Custom3 = i.Custom0*k, i.Custom1*k, i.Custom2*k, i.Custom3*k
	}
	return i
}
