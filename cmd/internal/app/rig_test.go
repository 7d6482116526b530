package app

import (
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/scene/match"
	"wyrmlance/cmd/internal/scene/title"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/lan"
	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/replay"
	"wyrmlance/netcode/transport"
	"wyrmlance/render"
	"wyrmlance/render/paint"
	"wyrmlance/render/paint/painttest"
	"wyrmlance/render/smooth"
	"wyrmlance/sound"
)

const frameTime = 25 * time.Millisecond

// Ebitengine's goroutines keep the real clock, so what draws runs outside a test's bubble.
var jobs, jobDone = make(chan func()), make(chan struct{})

func TestMain(m *testing.M) {
	go func() {
		for job := range jobs {
			go func() { // a test that skips ends its goroutine
				defer func() { jobDone <- struct{}{} }()
				job()
			}()
		}
	}()
	painttest.Main(m)
}

func outside(job func()) {
	jobs <- job
	<-jobDone
}

// rig is the game on a machine whose devices, clipboard and network a test sets.
// It runs on simulated time: make it inside synctest.Test.
type rig struct {
	*App
	*scene.Env
	t        *testing.T
	next     devices.Snapshot // the input of the next frame
	pads     []devices.PadState
	keyNames map[ebiten.Key]string

	stderr          strings.Builder
	clipboard       clipboard
	programs        programs
	onLAN, inPublic []lan.Match
	peers           *[]*rig // the machines on its network, which all get their frames
}

func newRig(t *testing.T) *rig { return newRigIn(t, t.TempDir()) }

func newRigIn(t *testing.T, data string) *rig {
	r := &rig{t: t, programs: programs{t: t}, next: devices.Snapshot{Focused: true}}
	r.peers = &[]*rig{r}
	r.App = newApp(t, Config{
		Store: storage.Open(data), Hardware: hardware{r}, Speaker: silence{}, Clipboard: &r.clipboard, Programs: &r.programs, Errors: &r.stderr,
		Title: title.Config{
			Version: "test", Browse: func() title.Browser { return browser{&r.onLAN} },
			BrowsePublic: func(meet.Server) title.PublicBrowser { return browser{&r.inPublic} },
		},
		Session: session.Config{Network: &network{Network: transport.NewNetwork()}},
	})
	r.Env = &r.env
	r.frame()
	return r
}

func newApp(t testing.TB, config Config) *App {
	var canvas *paint.Canvas
	var renderer *render.Renderer
	var err error
	outside(func() {
		canvas = paint.NewCanvas()
		renderer, err = render.New(canvas)
		warmCodec(t)
	})
	if err != nil {
		t.Fatal(err)
	}
	a := New(canvas, renderer, config)
	t.Cleanup(a.Close)
	return a
}

// warmCodec has zstd make the channels that all replays share, which must belong to no bubble.
func warmCodec(t testing.TB) {
	path, _, _ := replay.SaveMismatch(t.TempDir(), &game.State{}, &game.State{})
	if file, err := replay.Open(path); err == nil {
		file.Close()
	}
}

// neighbour returns another machine on the same network, with a rider who needs no teaching.
func (r *rig) neighbour(name string) *rig {
	n := newRig(r.t)
	n.peers, n.Session.Network, *r.peers = r.peers, r.Session.Network, append(*r.peers, n)
	n.rides(name)
	return n
}

func (r *rig) rides(name string) {
	r.Saved.Riders[0].Name, r.Saved.Named, r.Saved.Settings.Taught = game.NewName(name), true, true
}

func (r *rig) network() *network { return r.Session.Network.(*network) }

func (r *rig) top() *ui.Page { return r.scene.Pages().Top() }

// match returns the session of the match on show.
func (r *rig) match() *session.Session { return r.scene.(*match.Scene).Session }

func (r *rig) inPlay() bool { return r.scene.Status().InPlay }

type hardware struct{ *rig }

func (h hardware) Read(s *devices.Snapshot) {
	*s = h.next
	s.Pads = h.pads
	h.next = devices.Snapshot{CursorX: s.CursorX, CursorY: s.CursorY, Focused: s.Focused}
}

func (h hardware) KeyName(key ebiten.Key) string { return h.keyNames[key] }

type clipboard struct{ text atomic.Value }

func (c *clipboard) Read() (string, error) {
	text, _ := c.text.Load().(string)
	return text, nil
}

func (c *clipboard) Write(text string) error {
	c.text.Store(text)
	return nil
}

type browser struct{ matches *[]lan.Match }

func (b browser) Matches() []lan.Match { return *b.matches }
func (browser) Err() error             { return nil }
func (browser) Close()                 {}

type silence struct{}

func (silence) Play([]cue.Cue, *smooth.View) {}
func (silence) Blip(sound.Blip)              {}
func (silence) SetMusic(sound.Music)         {}
func (silence) SetVolumes(float64, float64)  {}
func (silence) Hush()                        {}

func (r *rig) frame() {
	time.Sleep(frameTime)
	for _, peer := range *r.peers {
		peer.step(time.Now())
		if page := peer.top(); page != nil {
			peer.checkIDs(page.Items())
		}
	}
	synctest.Wait()
}

func (r *rig) checkIDs(items []widget.Item) {
	seen := map[string]bool{"": true}
	for _, item := range items {
		if item.Usable() && seen[item.ID] {
			r.t.Fatalf("on %q, %q has no ID of its own", r.traced[0], item.Label)
		}
		seen[item.ID] = true
	}
}

func (r *rig) wait(d time.Duration) {
	for range d / frameTime {
		r.frame()
	}
}

func (r *rig) until(what string, happened func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); r.frame() {
		if time.Now().After(deadline) {
			r.t.Fatalf("waited in vain for %s, on %q; standard error: %s", what, r.traced, &r.stderr)
		}
	}
}

func (r *rig) sees(screen string) {
	r.t.Helper()
	r.until(screen, func() bool { return r.traced[0] == screen })
}

func (r *rig) press(keys ...ebiten.Key) {
	for _, key := range keys {
		r.next.Pressed, r.next.Held = []ebiten.Key{key}, []ebiten.Key{key}
		r.frame()
		r.frame()
	}
}

func (r *rig) shortcut(key ebiten.Key) {
	r.next.Pressed, r.next.Held = []ebiten.Key{key}, []ebiten.Key{key, ebiten.KeyControlLeft}
	r.frame()
}

func (r *rig) write(text string) {
	r.next.Typed = []rune(text)
	r.frame()
}

// loseFocus gives the window the focus, and takes it away.
func (r *rig) loseFocus() {
	r.next.Focused = true
	r.frame()
	r.next.Focused = false
	r.frame()
}

func (r *rig) plugIn() {
	r.pads = append(r.pads, devices.PadState{ID: ebiten.GamepadID(len(r.pads)), Name: "Test pad", Standard: true})
	r.frame()
}

func (r *rig) push(pad int, buttons devices.Buttons) {
	r.pads[pad].Buttons = buttons
	r.frame()
	r.pads[pad].Buttons = 0
	r.frame()
}

func (r *rig) click(box paint.Rect) {
	at := r.Canvas.Pixel(box.Centre())
	r.next.CursorX, r.next.CursorY, r.next.Click = at.X, at.Y, true
	r.frame()
}

// looks draws the screen, and fails if it is blank, clipped or overlapping, or lacks a text.
func (r *rig) looks(name string, texts ...string) {
	r.t.Helper()
	sizes := [][2]int{{640, 360}}
	if os.Getenv("WYRMLANCE_SHOTS") != "" {
		sizes = [][2]int{{1280, 720}}
	} else if !testing.Short() && texts != nil {
		sizes = append(sizes, [2]int{1000, 420})
	}
	r.Canvas.SetLargeText(true)
	outside(func() {
		painttest.Check(picture{r.t, name + " in large text"}, r.Canvas, sizes[0][0], sizes[0][1], r.Draw)
	})
	r.Canvas.SetLargeText(false)
	for _, size := range sizes {
		outside(func() { painttest.Check(picture{r.t, name}, r.Canvas, size[0], size[1], r.Draw) })
		for _, text := range texts {
			if !r.Canvas.Shows(text) {
				r.t.Errorf("%s: %q is not on the screen", name, text)
			}
		}
	}
}

// picture names a screenshot and its faults, since a bubble allows no subtest.
type picture struct {
	*testing.T
	name string
}

func (p picture) Name() string { return p.T.Name() + "/" + strings.ReplaceAll(p.name, " ", "_") }

func (p picture) Errorf(format string, args ...any) { p.T.Errorf(p.name+": "+format, args...) }
