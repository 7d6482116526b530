// Command media draws the pictures in the documentation from seeded bot matches.
package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/alecthomas/kong"
	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/render"
	"wyrmlance/render/internal/offscreen"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

type options struct {
	Folder string `arg:"" help:"Where the pictures go."`
	Review bool   `help:"Draw the modes, the states of the HUD and strips of single ticks instead."`
	Only   string `help:"Draw only the pictures whose names contain this."`
	Width  int    `default:"1280" help:"Width of the review's pictures."`
	Height int    `default:"720" help:"Height of the review's pictures."`
}

// studio draws and saves pictures.
type studio struct {
	options
	canvas   *paint.Canvas
	renderer *render.Renderer
}

// picture is a file and the way to make it.
type picture struct {
	name string
	make func(path string) error
}

func main() {
	var s studio
	command := kong.Parse(&s.options)
	status, err := offscreen.Run(func() int {
		if err := s.run(); err != nil {
			fmt.Fprintln(os.Stderr, "media:", err)
			return 1
		}
		return 0
	})
	command.FatalIfErrorf(err)
	os.Exit(status)
}

func (s *studio) run() (err error) {
	s.canvas = paint.NewCanvas()
	if s.renderer, err = render.New(s.canvas); err != nil {
		return err
	}
	if err := os.MkdirAll(s.Folder, 0o755); err != nil {
		return err
	}
	pictures := s.published()
	if s.Review {
		pictures = s.review()
	}
	for _, p := range pictures {
		if !strings.Contains(p.name, s.Only) {
			continue
		}
		if failure := p.make(filepath.Join(s.Folder, p.name)); failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", p.name, failure))
		}
	}
	return err
}

var online = render.HUD{Link: render.LinkGood, Ping: 48 * time.Millisecond}

func (s *studio) shoot(width, height int, view *smooth.View, hud render.HUD) *image.RGBA {
	return offscreen.Picture(width, height, func(screen *ebiten.Image) {
		s.renderer.DrawWorld(screen, view)
		s.renderer.DrawHUD(screen, view, hud)
	})
}
