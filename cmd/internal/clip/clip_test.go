package clip

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"image"
	"image/draw"
	"image/gif"
	"math"
	"os"
	"path/filepath"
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

var worstInto = flag.String("worst", "", "draw the heaviest clip of every theme into this folder")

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

// lastFrames returns the clip's last frame as the GIF shows it, and as the window would.
func (f *Film) lastFrames(t testing.TB, file []byte) (got, want *image.RGBA) {
	animation, err := gif.DecodeAll(bytes.NewReader(file))
	check(t, err)
	got = image.NewRGBA(animation.Image[0].Rect)
	for _, frame := range animation.Image {
		draw.Draw(got, got.Rect, frame, image.Point{}, draw.Over)
	}
	canvas := paint.NewCanvas()
	renderer, err := render.New(canvas)
	check(t, err)
	renderer.Options.Shake = false
	shown := 0
	check(t, f.play(t.Context(), viewer.Config{}, 1, func(view *smooth.View) {
		if shown++; shown == len(animation.Image) {
			want = painttest.Shot(t, f.Size.X, f.Size.Y, func(screen *ebiten.Image) {
				renderer.DrawWorld(screen, view)
				renderer.DrawHUD(screen, view, render.HUD{})
			})
		}
	}))
	return got, want
}

// psnr is the peak signal-to-noise ratio, in decibels.
func psnr(a, b *image.RGBA) float64 {
	sum := 0.0
	for i := range a.Pix {
		sum += math.Pow(float64(a.Pix[i])-float64(b.Pix[i]), 2)
	}
	return 10 * math.Log10(255*255*0.75*float64(len(a.Pix))/sum)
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
	if got := psnr(film.lastFrames(t, file)); got < 32 {
		t.Errorf("the last frame is %.1f dB from the window's", got)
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

func TestAStoppedClipDrawsNoMore(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if times, err := filmOf(record(t, duel(), time.Second, nil), 0, time.Second).times(ctx); len(times) > 0 || !errors.Is(err, ErrStopped) {
		t.Errorf("%d frames, %v", len(times), err)
	}
}

// The heaviest clip has 64 riders in a gale, low over the lava of an arena that scrolls.
func TestTheHeaviestClipOfEveryThemeFits(t *testing.T) {
	if *worstInto == "" {
		return // it takes minutes; the tests of lossygif hold the limit for any picture
	}
	gale, err := game.ParseVariants("gale")
	check(t, err)
	for _, themed := range arenas.All() {
		t.Run(themed.Theme, func(t *testing.T) {
			forge, err := arenas.Load("forge")
			check(t, err)
			arena := *forge
			arena.Theme = themed.Theme
			config := bot.MatchConfig{Arena: &arena, Rules: game.Rules{Variants: gale}, Skills: make([]game.Skill, game.MaxRiders)}
			film := filmOf(record(t, config, 14*time.Second, nil), 8*time.Second, 14*time.Second)
			film.Follow = 1
			file := film.drawn(t)
			check(t, os.WriteFile(filepath.Join(*worstInto, themed.Theme+".gif"), file, 0o644))
			if t.Logf("%d bytes, %.1f dB", len(file), psnr(film.lastFrames(t, file))); len(file) > 5_000_000 {
				t.Error("it is over 5 MB")
			}
		})
	}
}
