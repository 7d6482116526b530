package viewer

import (
	"testing"
	"time"

	"wyrmlance/cmd/internal/input"
	"wyrmlance/game"
	"wyrmlance/game/arenafile"
	"wyrmlance/netcode"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/nettest"
	"wyrmlance/netcode/transport"
	"wyrmlance/render/smooth"
)

// shaft is tall enough for a long, steady fall.
const shaft = `version = 1
name = "Shaft"
width = 1280
height = 2160
spawns = [[200, 1478], [1000, 1478]]
[lava]
level = 2120
[[ledge]]
x = 100
y = 1500
width = 200
height = 24
[[ledge]]
x = 900
y = 1500
width = 200
height = 24
`

const frameTime = 7 * time.Millisecond

// duel is two players in free flight, on the real netcode and simulated time.
type duel struct {
	*nettest.Rig
	me, rival *seat
	host      game.World // its newest tick
	events    map[game.EventKind]int
}

// seat is one player's window.
type seat struct {
	*Viewer
	*nettest.Guest
	keys  input.Reading // taps last for one frame
	heard []cue.Cue
	watch func(Shown)
}

func newDuel(t testing.TB, rtt time.Duration) *duel {
	arena, err := arenafile.Parse([]byte(shaft))
	if err != nil {
		t.Fatal(err)
	}
	d := &duel{events: map[game.EventKind]int{}}
	d.Rig = nettest.New(netcode.HostConfig{Match: netcode.Match{Arena: arena}, Lobby: true, OnTick: func(w *game.World, _ *game.Input) {
		d.host = *w
		for _, event := range w.Events() {
			d.events[event.Kind]++
		}
	}})
	d.Step = time.Millisecond
	d.me, d.rival = d.join(rtt), d.join(rtt)
	d.Run(3 * time.Second)
	return d
}

func (d *duel) join(rtt time.Duration) *seat {
	s := &seat{Viewer: New(Config{})}
	s.Guest = d.Join(netcode.ClientConfig{Players: make([]game.Profile, 1)}, transport.Conditions{RTT: rtt})
	s.FrameTime = frameTime
	s.Play = func(now time.Time) *netcode.Frame {
		s.Sample(now, 0, s.keys)
		s.keys.FlapTaps, s.keys.FireTaps, s.keys.ItemTaps = 0, 0, 0
		shown := s.Show(now, s.Client.Update(now, s.Viewer.Controls()), s.Client)
		s.heard = append(s.heard, shown.Cues...)
		if s.watch != nil && shown.View != nil {
			s.watch(shown)
		}
		return shown.Frame
	}
	return s
}

// arrange replaces the host's world, and waits for the clients to settle in it.
func (d *duel) arrange(change func(me, rival *game.Dragon)) {
	world := d.host
	dragon := func(s *seat) *game.Dragon {
		at, _ := world.Find(s.id())
		world.Dragons[at].Safe = 0
		return &world.Dragons[at]
	}
	change(dragon(d.me), dragon(d.rival))
	(&netcode.Offline{Host: d.Host}).Rewind(&world)
	d.Run(2 * time.Second)
}

func (s *seat) id() game.DragonID { return s.Frame.Own[0] }

func (s *seat) count(op cue.Op, kind game.EventKind) (n int) {
	for _, c := range s.heard {
		if c.Op == op && c.Key.Kind == kind {
			n++
		}
	}
	return n
}

func drawn(view *smooth.View, id game.DragonID) smooth.Dragon {
	for _, d := range view.Dragons {
		if d.ID == id {
			return d
		}
	}
	return smooth.Dragon{}
}

// wingBeats counts the flaps of a dragon that a seat draws from now on.
func (s *seat) wingBeats(id game.DragonID) *int {
	beats, last := 0, 0.0
	s.watch = func(shown Shown) {
		wing := drawn(shown.View, id).Wing
		if wing > 0 && (last == 0 || wing < last) {
			beats++
		}
		last = wing
	}
	return &beats
}
