package replay

import (
	"bytes"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/viewer"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/debugview"
	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/netcode/replay"
	"wyrmlance/render"
	"wyrmlance/render/paint"
	"wyrmlance/render/paint/painttest"
)

func TestMain(m *testing.M) { painttest.Main(m) }

const frameTime = 25 * time.Millisecond

var (
	canvas   = sync.OnceValue(paint.NewCanvas)
	renderer = sync.OnceValues(func() (*render.Renderer, error) { return render.New(canvas()) })
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func bots(riders int, length time.Duration) *bot.Match {
	return bot.NewMatch(bot.MatchConfig{
		Arena: arenas.All()[0], Length: uint32(length / game.TickLength), Seed: 3, Skills: make([]game.Skill, riders),
	})
}

// record returns a replay of a match. Alter, if set, changes what is written of each tick.
func record(t testing.TB, match *bot.Match, ticks int, alter func(*game.World)) []byte {
	var file bytes.Buffer
	writer := replay.NewWriter(&file, time.Time{})
	for range ticks {
		input := match.Step()
		world := match.World
		if alter != nil {
			alter(&world)
		}
		check(t, writer.Add(&world, input))
	}
	check(t, writer.Close())
	return file.Bytes()
}

// audience is someone in front of a replay.
type audience struct {
	*playback
	t     testing.TB
	now   time.Time
	heard int
}

func attend(t testing.TB, data []byte) *audience {
	path := filepath.Join(t.TempDir(), "round.wyrm")
	check(t, os.WriteFile(path, data, 0o644))
	drawer, err := renderer()
	check(t, err)
	r, err := openPlayback(path, canvas(), drawer, viewer.Config{}, nil)
	check(t, err)
	r.devices = devices.New(unlabelled{})
	a := &audience{playback: r, t: t, now: time.Unix(1, 0)}
	t.Cleanup(func() { r.close(a.now) })
	a.frame(widget.Input{}, debugview.Input{})
	return a
}

func (a *audience) frame(menu widget.Input, keys debugview.Input) {
	a.now = a.now.Add(frameTime)
	cues, _ := a.update(a.now, &menu, &keys)
	a.heard += len(cues)
}

func (a *audience) wait(d time.Duration) {
	for range d / frameTime {
		a.frame(widget.Input{}, debugview.Input{})
	}
}

func (a *audience) intend(intents ...widget.Intent) {
	for _, intent := range intents {
		a.frame(widget.Input{Intents: intent}, debugview.Input{})
	}
}

func (a *audience) tap(keys ...ebiten.Key) {
	for _, key := range keys {
		a.frame(widget.Input{}, debugview.Input{Pressed: []ebiten.Key{key}})
	}
}

func (a *audience) click(p paint.Point) {
	a.frame(widget.Input{}, debugview.Input{Pointer: p, Click: true})
}

// wantTick checks the tick that is drawn, which the overlay may have frozen.
func (a *audience) wantTick(after string, want game.Tick) {
	a.t.Helper()
	if got := a.overlay.View(a.live).State.Tick; got != want {
		a.t.Errorf("after %s: tick %d, want %d", after, got, want)
	}
}

func (a *audience) read(phrase string) {
	a.t.Helper()
	painttest.Check(a.t, a.canvas, 640, 360, a.draw)
	if !a.canvas.Shows(phrase) {
		a.t.Errorf("the screen does not say %q", phrase)
	}
}

// unlabelled is a keyboard whose keys go by their places.
type unlabelled struct{ devices.Hardware }

func (unlabelled) KeyName(ebiten.Key) string { return "" }
