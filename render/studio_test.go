package render_test

import (
	"bytes"
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/render"
	"wyrmlance/render/geom"
	"wyrmlance/render/paint"
	"wyrmlance/render/paint/painttest"
	"wyrmlance/render/smooth"
)

func TestMain(m *testing.M) { painttest.Main(m) }

// Most tests draw small, because software rendering costs by the pixel.
const small, smallHeight = 320, 180

// studio is a renderer and its canvas.
type studio struct {
	*render.Renderer
	t      testing.TB
	canvas *paint.Canvas
}

// One renderer serves every test, as one serves a whole run of the game.
var shared studio

func newStudio(t testing.TB) studio {
	t.Helper()
	if shared.Renderer == nil {
		shared.canvas = paint.NewCanvas()
		var err error
		if shared.Renderer, err = render.New(shared.canvas); err != nil {
			t.Fatal(err)
		}
	}
	shared.canvas.StopRecording()
	shared.t, shared.Options = t, render.Options{Shake: true, Flashes: true}
	return shared
}

func (s studio) world(view *smooth.View) *image.RGBA {
	return painttest.Shot(s.t, small, smallHeight, func(screen *ebiten.Image) { s.DrawWorld(screen, view) })
}

func (s studio) both(view *smooth.View, hud render.HUD) func(*ebiten.Image) {
	return func(screen *ebiten.Image) {
		s.DrawWorld(screen, view)
		s.DrawHUD(screen, view, hud)
	}
}

// hud draws the HUD alone, and fails the test if it is blank, clipped or overlapping, in either size of text.
func (s studio) hud(view *smooth.View, hud render.HUD) *image.RGBA {
	s.t.Helper()
	draw := func(screen *ebiten.Image) { s.DrawHUD(screen, view, hud) }
	s.canvas.SetLargeText(true)
	painttest.Check(s.t, s.canvas, small, smallHeight, draw)
	s.canvas.SetLargeText(false)
	return painttest.Check(s.t, s.canvas, small, smallHeight, draw)
}

func (s studio) mustShow(texts ...string) {
	s.t.Helper()
	for _, text := range texts {
		if !s.canvas.Shows(text) {
			s.t.Errorf("%q is not on screen", text)
		}
	}
}

func arenaNamed(t testing.TB, name string) *game.Arena {
	t.Helper()
	arena, err := arenas.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return arena
}

// emptySky returns a view of an arena with nothing in it, in mid-round.
func emptySky() *smooth.View {
	arena := &game.Arena{Name: "Sky", Width: 1280 * game.Unit, Height: 720 * game.Unit, Lava: game.Lava{Level: 680 * game.Unit}}
	state := &game.State{Tick: 500, Round: game.Round{Phase: game.PhasePlaying, PhaseAge: 400, Length: 3600}}
	return &smooth.View{
		Arena: arena, State: state, Confirmed: state, Time: 499.5, Lava: 680,
		Camera:  smooth.Camera{Centre: geom.Pt(640, 360), Size: geom.Pt(1280, 720)},
		Dragons: make([]smooth.Dragon, 0, game.MaxDragons),
	}
}

// seat adds a rider, whose ID is its seat plus one.
func seat(view *smooth.View, name string, x, y float64) *smooth.Dragon {
	n := len(view.Dragons)
	sim := &view.State.Dragons[n]
	*sim = game.Dragon{ID: game.DragonID(n + 1), Status: game.StatusAlive, Facing: 1, Colour: uint8(n % game.Colours)}
	view.State.Names[n] = game.NewName(name)
	view.Dragons = append(view.Dragons, smooth.Dragon{ID: sim.ID, Seat: game.Seat(n), Sim: sim, Pos: geom.Pt(x, y), Facing: 1})
	return &view.Dragons[n]
}

func own(view *smooth.View, d *smooth.Dragon) *smooth.Dragon {
	d.Own, view.Own = true, append(view.Own, d.ID)
	return d
}

func same(a, b *image.RGBA) bool { return bytes.Equal(a.Pix, b.Pix) }

// changed returns the smallest box round the pixels that differ, within a part of two pictures.
func changed(a, b *image.RGBA, part image.Rectangle) (box image.Rectangle) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

// gallery fails the test when two of the pictures hung in it are the same.
type gallery map[string]string

func (g gallery) hang(t *testing.T, name string, picture *image.RGBA) {
	t.Helper()
	if other, hung := g[string(picture.Pix)]; hung {
		t.Errorf("%s looks the same as %s", name, other)
	}
	g[string(picture.Pix)] = name
}
