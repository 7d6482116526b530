package screens

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/lan"
	"wyrmlance/render/paint"
	"wyrmlance/render/paint/painttest"
	"wyrmlance/render/smooth"
	"wyrmlance/sound"
)

func TestMain(m *testing.M) { painttest.Main(m) }

// rig is the game on a machine whose devices, clipboard and LAN a test sets.
type rig struct {
	*App
	t    *testing.T
	next devices.Snapshot // the input of the next frame
	pads []devices.PadState

	stderr    strings.Builder
	clipboard chan string
	onLAN     []lan.Match
	// An online match keeps the real clock, and needs the frames of the other machines too.
	peers []*rig
}

func newRig(t *testing.T) *rig { return newRigIn(t, t.TempDir()) }

func newRigIn(t *testing.T, data string) *rig {
	r := &rig{t: t, clipboard: make(chan string, 1)}
	var err error
	r.App, err = New(Config{
		Version: "test", Store: storage.Open(data), Hardware: hardware{r}, Speaker: silence{},
		Clipboard: clipboard(r.clipboard), Browse: func() Browser { return browser{r} }, Errors: &r.stderr,
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.Close)
	r.frame()
	return r
}

type hardware struct{ *rig }

func (h hardware) Read(s *devices.Snapshot) {
	*s = h.next
	s.Pads = h.pads
	h.next = devices.Snapshot{CursorX: s.CursorX, CursorY: s.CursorY, Focused: s.Focused}
}

func (hardware) KeyName(ebiten.Key) string { return "" }

type clipboard chan string

func (c clipboard) Read() (string, error) { return <-c, nil }

func (c clipboard) Write(text string) error {
	c <- text
	return nil
}

type browser struct{ *rig }

func (b browser) Matches() []lan.Match { return b.onLAN }
func (browser) Close()                 {}

type silence struct{}

func (silence) Play([]cue.Cue, *smooth.View) {}
func (silence) Blip(sound.Blip)              {}
func (silence) SetMusic(sound.Music)         {}
func (silence) SetVolumes(float64, float64)  {}
func (silence) Hush()                        {}

func (r *rig) frame() {
	if r.peers == nil {
		// KCP sends every 10 ms of the real clock, so a match that outran it by much would stall.
		due := time.Now().Add(time.Millisecond)
		r.step(r.now.Add(25 * time.Millisecond))
		time.Sleep(time.Until(due))
		return
	}
	time.Sleep(5 * time.Millisecond)
	for _, peer := range r.peers {
		peer.step(time.Now())
	}
}

func (r *rig) wait(d time.Duration) {
	for end := r.now.Add(d); r.now.Before(end); {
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

func (r *rig) click(box widget.Box) {
	at := r.canvas.Pixel(paint.Rect(box).Centre())
	r.next.CursorX, r.next.CursorY, r.next.Click = at.X, at.Y, true
	r.frame()
}

// clickHint clicks one that looks has drawn.
func (r *rig) clickHint(intent widget.Intent) {
	r.t.Helper()
	at := slices.IndexFunc(r.shownHints, func(h shownHint) bool { return h.intent == intent })
	if at < 0 {
		r.t.Fatalf("no hint for %v among %v", intent, r.shownHints)
	}
	r.click(widget.Box(r.shownHints[at].box))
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
	r.t.Run(name, func(t *testing.T) {
		for _, size := range sizes {
			painttest.Check(t, r.canvas, size[0], size[1], r.Draw)
			for _, text := range texts {
				if !r.canvas.Shows(text) {
					t.Errorf("%q is not on the screen", text)
				}
			}
		}
	})
}
