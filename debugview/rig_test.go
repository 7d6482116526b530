package debugview

import (
	"image"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/arenas"
	"wyrmlance/debugview/internal/history"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/nettest"
	"wyrmlance/netcode/transport"
	"wyrmlance/render"
	"wyrmlance/render/paint"
	"wyrmlance/render/paint/painttest"
	"wyrmlance/render/smooth"
)

func TestMain(m *testing.M) { painttest.Main(m) }

const frameTime = 10 * time.Millisecond

var (
	badLink = transport.Conditions{RTT: 150 * time.Millisecond, Jitter: 10 * time.Millisecond, Loss: 0.02}

	canvas   = sync.OnceValue(paint.NewCanvas)
	renderer = sync.OnceValues(func() (*render.Renderer, error) { return render.New(canvas()) })
)

// rig is an online match on simulated time, seen through one player's overlay.
type rig struct {
	*nettest.Rig
	*Overlay
	*playback
	t     testing.TB
	me    *nettest.Guest
	truth game.World // the host's newest tick
	// hashes holds the host's hash of each tick.
	hashes map[game.Tick]uint64
	// outside runs drawing code beyond the reach of simulated time.
	outside func(func())
}

// play runs a test on simulated time. The game loop lives in real time, so
// pictures are taken by a goroutine that began there.
func play(t *testing.T, match netcode.Match, link transport.Conditions, test func(*rig)) {
	if _, err := renderer(); err != nil {
		t.Fatal(err)
	}
	jobs, done := make(chan func()), make(chan struct{})
	defer close(jobs)
	go func() {
		defer close(done) // also if a job skips the test
		for job := range jobs {
			job()
			done <- struct{}{}
		}
	}()
	synctest.Test(t, func(t *testing.T) {
		s := newRig(t, match, link)
		s.outside = func(job func()) {
			jobs <- job
			if _, finished := <-done; !finished {
				t.SkipNow()
			}
		}
		test(s)
	})
}

func newRig(t testing.TB, match netcode.Match, link transport.Conditions) *rig {
	if match.Arena == nil {
		match.Arena = arenas.All()[0]
	}
	s := &rig{t: t, hashes: map[game.Tick]uint64{}}
	s.Rig = nettest.New(netcode.HostConfig{Match: match, Seed: 5, OnTick: func(w *game.World, _ *game.Input) {
		s.truth, s.hashes[w.Tick] = *w, w.Hash()
	}})
	s.me = s.join("Me", link)
	drawer, _ := renderer()
	smoother, tracker := smooth.New(), new(cue.Tracker)
	s.Overlay = New(canvas(), drawer, Match{Smoother: smoother, Client: s.me.Client, Link: s.me.Link})
	s.playback = s.Overlay.playback
	s.me.Watch = func(frame *netcode.Frame) {
		cues, log := tracker.Update(frame, cue.Local{Time: float64(frame.Predicted) - 1 + frame.Alpha})
		s.Observe(frame, smoother.Update(frame, smooth.Local{Cues: cues}), log, frameTime)
	}
	s.Run(2 * time.Second)
	return s
}

func (s *rig) join(name string, link transport.Conditions) *nettest.Guest {
	g := s.Join(netcode.ClientConfig{Players: []game.Profile{{Name: game.NewName(name), Colour: uint8(len(s.Guests))}}}, link)
	g.FrameTime = frameTime
	return g
}

// controlsFunc is netcode.Controls from a function.
type controlsFunc func() game.Command

func (h controlsFunc) Take(int, bool) game.Command { return h() }

// restless flaps, turns and fires in a pattern that no client can guess.
func restless(seed int) controlsFunc {
	tick := 13 * seed
	return func() (c game.Command) {
		tick++
		c.Steer = int8(tick/17%3-1) * game.FullSteer
		c.SteerEnd = c.Steer
		if tick%7 == 0 {
			c.Buttons |= game.PressFlap
		}
		if tick%31 == 0 {
			c.Buttons |= game.PressFire | game.PressItem
		}
		return c
	}
}

// brawl adds a rival, and lets both players fly until the round is well under way.
func (s *rig) brawl() {
	rival := s.join("Rival", badLink)
	s.me.Controls, rival.Controls = restless(1), restless(2)
	s.Run(6 * time.Second)
}

// arrange replaces the host's world, and waits for the clients to have it.
func (s *rig) arrange(change func(*game.World)) {
	world := s.truth
	change(&world)
	(&netcode.Offline{Host: s.Host}).Rewind(&world)
	s.Run(time.Second)
}

func (s *rig) tap(keys ...ebiten.Key) {
	for _, key := range keys {
		s.Update(&Input{Pressed: []ebiten.Key{key}, Held: []ebiten.Key{key}, Pointer: s.pointer}, frameTime)
		s.Update(&Input{Pointer: s.pointer}, frameTime)
	}
}

func (s *rig) clickAt(p paint.Point) {
	s.Update(&Input{Pointer: p, Click: true, Holding: true}, frameTime)
	s.Update(&Input{Pointer: p}, frameTime)
}

func (s *rig) goTo(tick game.Tick) {
	s.t.Helper()
	s.clickAt(paint.Pt(s.timeline.xOf(s.past.Place(tick))+0.5, trackBox.Centre().Y))
	if s.moment().Tick != tick {
		s.t.Fatalf("a click on tick %d shows tick %d", tick, s.moment().Tick)
	}
}

func (s *rig) drawAll(screen *ebiten.Image) {
	view := s.View(s.live)
	s.renderer.DrawWorld(screen, view)
	s.renderer.DrawHUD(screen, view, render.HUD{HideResults: true})
	s.Draw(screen, view)
}

func (s *rig) shot() (picture *image.RGBA) {
	s.outside(func() { picture = painttest.Shot(s.t, 640, 360, s.drawAll) })
	return picture
}

// read draws the overlay alone at 1280x720, and checks that its text is whole and holds each phrase.
func (s *rig) read(phrases ...string) {
	s.t.Helper()
	s.outside(func() {
		painttest.Check(s.t, s.canvas, 1280, 720, func(screen *ebiten.Image) {
			view := s.View(s.live)
			s.renderer.DrawWorld(screen, view)
			s.Draw(screen, view)
		})
	})
	for _, phrase := range phrases {
		if !s.canvas.Shows(phrase) {
			s.t.Errorf("the overlay does not say %q", phrase)
		}
	}
}

func dragonOf(g *nettest.Guest) game.ObjectID { return history.DragonObject(g.Frame.Own[0]) }

func dragonIn(world *game.World, g *nettest.Guest) *game.Dragon {
	seat, _ := world.Find(g.Frame.Own[0])
	return &world.Dragons[seat]
}
