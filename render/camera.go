package render

import (
	"math"

	"wyrmlance/render/internal/effects"
	"wyrmlance/render/internal/stage"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

// Project returns where a place in the arena is in the canvas's logical
// coordinates, on the screen last drawn. Of its copies round the wrap, it is
// the one nearest the camera.
func (r *Renderer) Project(view *smooth.View, place smooth.Vec) paint.Point {
	lens := r.shaken(view)
	place.X = view.Camera.Centre.X + math.Remainder(place.X-view.Camera.Centre.X, lens.Lap)
	return r.logical(lens.Pixel(stage.Vec(place)))
}

// Zoom returns how many logical units an arena unit covers.
func (r *Renderer) Zoom(view *smooth.View) float64 { return r.lens(view).Zoom / r.scale() }

// lens shows at least the camera's part of the arena.
func (r *Renderer) lens(view *smooth.View) stage.Lens {
	camera, middle := view.Camera, r.middle()
	zoom := min(float64(r.pixels.Dx())/max(camera.Size.X, 1), float64(r.pixels.Dy())/max(camera.Size.Y, 1))
	return stage.Lens{
		Zoom: zoom, Lap: max(view.Arena.Width.Float(), 1),
		Origin: stage.Vec{X: middle.X - camera.Centre.X*zoom, Y: middle.Y - camera.Centre.Y*zoom},
	}
}

func (r *Renderer) shaken(view *smooth.View) stage.Lens {
	lens := r.lens(view)
	if r.Options.Shake {
		lens.Origin = lens.Pixel(effects.Shake(view))
	}
	return lens
}

// scale returns how many pixels a logical unit covers.
func (r *Renderer) scale() float64 {
	return min(float64(r.pixels.Dx())/paint.Width, float64(r.pixels.Dy())/paint.Height)
}

func (r *Renderer) middle() stage.Vec {
	sum := r.pixels.Min.Add(r.pixels.Max)
	return stage.Vec{X: float64(sum.X) / 2, Y: float64(sum.Y) / 2}
}

// logicalLens lets the stage draw sprites in the canvas's coordinates.
func (r *Renderer) logicalLens() stage.Lens {
	middle, scale := r.middle(), r.scale()
	return stage.Lens{Zoom: scale, Origin: stage.Vec{X: middle.X - scale*paint.Width/2, Y: middle.Y - scale*paint.Height/2}}
}

func (r *Renderer) logical(pixel stage.Vec) paint.Point {
	lens := r.logicalLens()
	return paint.Pt((pixel.X-lens.Origin.X)/lens.Zoom, (pixel.Y-lens.Origin.Y)/lens.Zoom)
}
