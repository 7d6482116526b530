package main

import (
	"errors"
	"image"
	"image/draw"
	"slices"

	"github.com/fogleman/gg"
	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/demo"
	"wyrmlance/render/internal/offscreen"
	"wyrmlance/render/smooth"
)

// strip draws the ticks round an event, close up and side by side, for judging a move frame by frame.
func (s *studio) strip(sc scene, kind game.EventKind, cause game.Cause) func(string) error {
	const width, height, across, frames, lead = 400, 250, 4, 16, 9
	return func(path string) error {
		arena, err := arenas.Load(sc.arena)
		if err != nil {
			return err
		}
		var event smooth.Effect
		view, found := demo.New(arena, sc.mode, sc.riders, 1).Until(func(v *smooth.View) bool {
			return slices.ContainsFunc(v.Effects, func(e smooth.Effect) bool {
				event = e
				return e.Kind == kind && e.Age < 1 && game.Cause(e.Detail) == cause && v.Time > 100 && central(v, float64(e.At.X), float64(e.At.Y))
			})
		})
		if !found {
			return errors.New("the match has no such moment")
		}
		match := demo.New(arena, sc.mode, sc.riders, 1)
		match.At(view.Time - lead - 1)
		sheet := image.NewRGBA(image.Rect(0, 0, across*width, frames/across*height))
		for i := range frames {
			near := *match.Next(1)
			near.Camera = smooth.Camera{Centre: geom.Pt(float64(event.At.X), float64(event.At.Y)-20), Size: geom.Pt(width, height)}
			shot := offscreen.Picture(width, height, func(screen *ebiten.Image) { s.renderer.DrawWorld(screen, &near) })
			draw.Draw(sheet, shot.Rect.Inset(1).Add(image.Pt(i%across*width, i/across*height)), shot, image.Pt(1, 1), draw.Src)
		}
		return gg.SavePNG(path, sheet)
	}
}
