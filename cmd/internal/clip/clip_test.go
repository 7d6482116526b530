package clip

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/viewer"
	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/netcode/replay"
	"wyrmlance/render"
	"wyrmlance/render/paint"
	"wyrmlance/render/paint/painttest"
	"wyrmlance/render/smooth"
)

func TestMain(m *testing.M) { painttest.Main(m) }

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// record returns a replay of bots. Alter, if set, changes what is written of each tick.
func record(t testing.TB, config bot.MatchConfig, length time.Duration, alter func(*game.World)) *replay.File {
	var data bytes.Buffer
	config.Length, config.Seed = 3600, 3
	match, writer := bot.NewMatch(config), replay.NewWriter(&data, time.Time{})
	for range length/game.TickLength + 1 {
		input := match.Step()
		world := match.World
		if alter != nil {
			alter(&world)
		}
		check(t, writer.Add(&world, input))
	}
	check(t, writer.Close())
	file, err := replay.Load(data.Bytes())
	check(t, err)
	return file
}

func duel() bot.MatchConfig {
	return bot.MatchConfig{Arena: arenas.All()[0], Skills: make([]game.Skill, 2)}
}

func filmOf(reel replay.Reel, from, to time.Duration) *Film {
	return &Film{Reel: reel, Span: Span{from, to}, Size: image.Pt(640, 360), Rate: 25, Flashes: true, Progress: func(float64) {}}
}

func (f *Film) drawn(t testing.TB) (file []byte) {
	var err error
	painttest.Frame(t, func() { file, err = f.Draw(t.Context()) })
	check(t, err)
	return file
}

// times returns the moment of each frame, in ticks of the match.
func (f *Film) times(ctx context.Context) (times []float64, err error) {
	return times, f.play(ctx, viewer.Config{}, 1, func(view *smooth.View) { times = append(times, view.Time) })
}

// likeness is how near a clip's frames are to what the window would show.
type likeness struct {
	psnr float64 // the peak signal-to-noise ratio, in decibels
	// banded is the share of smooth patches of 4x4 pixels whose mean is more than 4 levels of 255 off.
	banded float64
}

// likeness compares every tenth frame.
func (f *Film) likeness(t testing.TB, file []byte) likeness {
	animation, err := gif.DecodeAll(bytes.NewReader(file))
	check(t, err)
	renderer, err := render.New(paint.NewCanvas())
	check(t, err)
	renderer.Options.Shake = false
	got, frame := image.NewRGBA(image.Rectangle{Max: f.Size}), 0
	var squares, samples, smoothPatches, bandedPatches float64
	check(t, f.play(t.Context(), viewer.Config{}, 1, func(view *smooth.View) {
		draw.Draw(got, got.Rect, animation.Image[frame], image.Point{}, draw.Over)
		if frame++; frame%10 != 0 {
			return
		}
		want := painttest.Shot(t, f.Size.X, f.Size.Y, func(screen *ebiten.Image) {
			renderer.DrawWorld(screen, view)
			renderer.DrawHUD(screen, view, render.HUD{})
		})
		for patch := range f.Size.X / 4 * (f.Size.Y / 4) {
			corner, rough, off := want.PixOffset(patch%(f.Size.X/4)*4, patch/(f.Size.X/4)*4), 0.0, 0.0
			for channel := corner; channel < corner+3; channel++ {
				mean := 0.0
				for i := range 16 {
					at := channel + want.PixOffset(i%4, i/4)
					miss := float64(got.Pix[at]) - float64(want.Pix[at])
					squares, samples, mean = squares+miss*miss, samples+1, mean+miss/16
					rough = max(rough, math.Abs(float64(want.Pix[at])-float64(want.Pix[channel])))
				}
				off = max(off, math.Abs(mean))
			}
			if rough <= 3 {
				if smoothPatches++; off > 4 {
					bandedPatches++
				}
			}
		}
	}))
	return likeness{10 * math.Log10(255*255*samples/squares), bandedPatches / smoothPatches}
}

func TestAClipOfAReleasedReplayShowsWhatTheWindowDoes(t *testing.T) {
	reel, err := replay.Open("../../../netcode/replay/testdata/version1.wyrm")
	check(t, err)
	defer reel.Close()
	film, done := filmOf(reel, 3500*time.Millisecond, 4*time.Second), 0.0
	film.Size, film.Follow, film.Progress = image.Pt(320, 180), 1, func(share float64) { done = share }
	file := film.drawn(t)
	animation, err := gif.DecodeAll(bytes.NewReader(file))
	check(t, err)
	if len(animation.Image) != 13 || animation.Delay[0] != 4 || animation.LoopCount != 0 || done != 1 {
		t.Errorf("%d frames of %d0 ms, looped %d times; %v is done", len(animation.Image), animation.Delay[0], animation.LoopCount, done)
	}
	if got := film.likeness(t, file).psnr; got < 32 {
		t.Errorf("it is %.1f dB from the window's", got)
	}
}

func TestFramesBeginAtTheAskedMomentAndAreEvenlySpaced(t *testing.T) {
	reel := record(t, duel(), 10*time.Second, nil)
	for _, span := range []Span{{0, time.Second}, {1010 * time.Millisecond, 7010 * time.Millisecond}, {4 * time.Second, 10 * time.Second}} {
		times, err := filmOf(reel, span.From, span.To).times(t.Context())
		if err != nil || len(times) != int((span.To-span.From).Seconds()*25) {
			t.Errorf("%v: %d frames, %v", span, len(times), err)
		}
		for n, got := range times {
			if want := 1 + 20*span.From.Seconds() + 0.8*float64(n); math.Abs(got-want) > 1e-3 {
				t.Fatalf("%v: frame %d shows tick %v, want %v", span, n, got, want)
			}
		}
	}
}

func TestAGapInTheRecordingShortensAClipOrIsNamed(t *testing.T) {
	reel := record(t, duel(), 5*time.Second, func(w *game.World) {
		if w.Tick > 41 {
			w.Tick += 200
		}
	})
	if times, err := filmOf(reel, time.Second, 13*time.Second).times(t.Context()); err != nil || len(times) < 48 || len(times) > 52 {
		t.Errorf("a second on each side of a gap gave %d frames, %v", len(times), err)
	}
	if _, err := filmOf(reel, 5*time.Second, 6*time.Second).times(t.Context()); err == nil || !strings.Contains(err.Error(), "gap") {
		t.Errorf("a clip inside the gap: %v", err)
	}
}

func TestAHighlightEndsASecondAfterItsHerosKill(t *testing.T) {
	file := record(t, bot.MatchConfig{Arena: arenas.All()[0], Skills: make([]game.Skill, 8)}, 40*time.Second, nil)
	first, _ := file.Span()
	for nth := 1; nth <= 2; nth++ {
		span, hero, err := Highlight(file, nth)
		check(t, err)
		var world game.World
		check(t, file.Read(first+game.Tick((span.To-time.Second)/game.TickLength), &world, new(game.Input)))
		killed := slices.ContainsFunc(world.Events(), func(e game.Event) bool { return e.Kind == game.EventDeath && e.Other == hero })
		if !killed || span.From != max(span.To-UsualLength, 0) {
			t.Errorf("highlight %d is %v of rider %d", nth, span, hero)
		}
	}
}

func TestAStoppedClipDrawsNoMore(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if times, err := filmOf(record(t, duel(), time.Second, nil), 0, time.Second).times(ctx); len(times) > 0 || !errors.Is(err, ErrStopped) {
		t.Errorf("%d frames, %v", len(times), err)
	}
}

// melee is six seconds of bots, seen by the first of them.
func melee(t testing.TB, arena *game.Arena, riders int) *Film {
	config := bot.MatchConfig{Arena: arena, Skills: make([]game.Skill, riders)}
	film := filmOf(record(t, config, 14*time.Second, nil), 8*time.Second, 14*time.Second)
	film.Follow = 1
	return film
}

func TestACrowdInAnArenaThatScrollsFitsWithoutBands(t *testing.T) {
	forge, err := arenas.Load("forge")
	check(t, err)
	film := melee(t, forge, game.MaxRiders)
	file := film.drawn(t)
	if got := film.likeness(t, file); len(file) > 5_000_000 || got.psnr < 29 || got.banded > 0.012 {
		t.Errorf("%d bytes, %+v", len(file), got)
	}
}

func BenchmarkClip(b *testing.B) {
	for _, arena := range arenas.All() {
		for _, riders := range []int{8, game.MaxRiders} {
			b.Run(fmt.Sprint(arena.Name, "/", riders), func(b *testing.B) {
				var file []byte
				film := melee(b, arena, riders)
				for b.Loop() {
					file = film.drawn(b)
				}
				got := film.likeness(b, file)
				b.ReportMetric(float64(len(file))/1e6, "MB")
				b.ReportMetric(got.psnr, "dB")
				b.ReportMetric(100*got.banded, "%banded")
				if folder := os.Getenv("WYRMLANCE_SHOTS"); folder != "" {
					check(b, os.WriteFile(filepath.Join(folder, fmt.Sprint(arena.Name, riders, ".gif")), file, 0o644))
				}
			})
		}
	}
}
