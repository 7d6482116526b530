package app

import (
	"io"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/scene/match"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/render"
	"wyrmlance/render/paint/painttest"
)

// flapper is a keyboard on which someone flaps three times a second, at 60 frames a second.
type flapper struct {
	frames int
	keys   []ebiten.Key
}

func (f *flapper) Read(s *devices.Snapshot) {
	*s = devices.Snapshot{}
	f.frames++
	if f.frames%20 == 0 {
		s.Pressed, s.Held = f.keys, f.keys
	}
}

func (*flapper) KeyName(ebiten.Key) string { return "" }

// BenchmarkUpdateAndDraw times whole frames of an offline match of 64 at 1280x720, 60 a
// second and the best quality: input, the host and its 63 bots, the client, smoothing, and
// queueing the triangles. Filling them is left out.
func BenchmarkUpdateAndDraw(b *testing.B) {
	for _, name := range []string{"caldera", "expanse"} {
		b.Run(name, func(b *testing.B) {
			a := crowdedApp(b, name)
			screen := ebiten.NewImage(1280, 720)
			defer screen.Deallocate()
			var times []time.Duration
			var total time.Duration
			var allocating float64
			for b.Loop() {
				painttest.Frame(b, func() {
					var before, after runtime.MemStats
					runtime.ReadMemStats(&before)
					began := time.Now()
					a.step(a.env.Now.Add(time.Second / 60))
					a.Draw(screen)
					took := time.Since(began)
					runtime.ReadMemStats(&after)
					if after.Mallocs > before.Mallocs {
						allocating++
					}
					times, total = append(times, took), total+took
					screen.At(0, 0) // waits for the filling, which would compete with the next frame
				})
			}
			slices.Sort(times)
			b.ReportMetric(float64(total)/float64(b.N), "ns/op")
			b.ReportMetric(float64(times[b.N/2]), "median-ns")
			b.ReportMetric(100*allocating/float64(b.N), "%frames-allocating")
		})
	}
}

// crowdedApp returns a game that is 75 s into a full match, with its caches and the overlay's history full.
func crowdedApp(b *testing.B, arenaName string) *App {
	arena, err := arenas.Load(arenaName)
	if err != nil {
		b.Fatal(err)
	}
	a := newApp(b, Config{Store: storage.Open(b.TempDir()), Hardware: &flapper{keys: []ebiten.Key{ebiten.KeySpace}}, Speaker: silence{}, Errors: io.Discard})
	a.env.Renderer.Options.Quality = render.QualityHigh
	a.Title.Play(netcode.HostConfig{Match: netcode.Match{Arena: arena, Bots: game.MaxRiders - 1}, Seed: 1})
	for frame := range 75 * 60 {
		a.step(a.env.Now.Add(time.Second / 60))
		if frame%90 == 0 {
			painttest.Shot(b, 1280, 720, a.Draw)
		}
	}
	if view := a.scene.(*match.Scene).Session.Shown.View; view == nil || len(view.State.Standings(nil)) != game.MaxRiders {
		b.Fatal("the match is not full")
	}
	return a
}
