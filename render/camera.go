package render

import (
	"math"

	"wyrmlance/render/geom"
	"wyrmlance/render/internal/effects"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

// Project returns where a place in the arena is in the canvas's logical
// coordinates, on the screen last drawn. Of its copies round the wrap, it is
// the one nearest the camera.
func (r *Renderer) Project(view *smooth.View, place smooth.Vec) paint.Point {
	viewport := r.shaken(view)
	place.X = view.Camera.Centre.X + math.Remainder(place.X-view.Camera.Centre.X, viewport.Lap)
	return r.logical(viewport.Pixel(place))
}

// Zoom returns how many logical units an arena unit covers.
func (r *Renderer) Zoom(view *smooth.View) float64 { return r.viewport(view).Zoom / r.scale() }

// viewport shows at least the camera's part of the arena.
func (r *Renderer) viewport(view *smooth.View) gfx.Viewport {
	camera, middle := view.Camera, r.middle()
	zoom := min(float64(r.pixels.Dx())/max(camera.Size.X, 1), float64(r.pixels.Dy())/max(camera.Size.Y, 1))
	return gfx.Viewport{
		Zoom: zoom, Lap: max(view.Arena.Width.Float(), 1),
		Origin: geom.Pt(middle.X-camera.Centre.X*zoom, middle.Y-camera.Centre.Y*zoom),
	}
}

func (r *Renderer) shaken(view *smooth.View) gfx.Viewport {
	viewport := r.viewport(view)
	if r.Options.Shake {
		viewport.Origin = viewport.Pixel(effects.Shake(view))
	}
	return viewport
}

// scale returns how many pixels a logical unit covers.
func (r *Renderer) scale() float64 {
	return min(float64(r.pixels.Dx())/paint.Width, float64(r.pixels.Dy())/paint.Height)
}

func (r *Renderer) middle() geom.Point {
	sum := r.pixels.Min.Add(r.pixels.Max)
	return geom.Pt(float64(sum.X)/2, float64(sum.Y)/2)
}

// logicalViewport lets the batch draw sprites in the canvas's coordinates.
func (r *Renderer) logicalViewport() gfx.Viewport {
	middle, scale := r.middle(), r.scale()
	return gfx.Viewport{Zoom: scale, Origin: geom.Pt(middle.X-scale*paint.Width/2, middle.Y-scale*paint.Height/2)}
}

func (r *Renderer) logical(pixel geom.Point) paint.Point {
	viewport := r.logicalViewport()
	return paint.Pt((pixel.X-viewport.Origin.X)/viewport.Zoom, (pixel.Y-viewport.Origin.Y)/viewport.Zoom)
}
