package netreport

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/swarm"
	"wyrmlance/cmd/internal/trace"
	"wyrmlance/cmd/internal/viewer"
	"wyrmlance/netcode"
	"wyrmlance/netcode/nettest"
	"wyrmlance/netcode/transport"
	"wyrmlance/render/smooth"
)

const (
	players = 16
	fps     = 144
)

// setting is one way to run the swarm's match.
type setting struct {
	link                         transport.Conditions
	tuning                       smooth.Tuning
	noDeduplication, noFreshLane bool
}

func over(rtt, jitter time.Duration, loss float64) setting {
	link := transport.Conditions{RTT: rtt * time.Millisecond, Jitter: jitter * time.Millisecond, Loss: loss / 100}
	return setting{link: link, tuning: smooth.DefaultTuning()}
}

var (
	good  = over(100, 10, 2)
	bad   = over(200, 20, 5)
	awful = over(300, 30, 20)
)

func (s setting) with(change func(*setting)) setting {
	change(&s)
	return s
}

func (s setting) title() string {
	return fmt.Sprintf("%d ms, %.0f%%", s.link.RTT.Milliseconds(), 100*s.link.Loss)
}

// play runs one match on simulated time and measures every player's trace.
// Watch, if it is not nil, sees the first player's records.
func (s setting) play(t *testing.T, seed uint64, length time.Duration, watch func(*trace.Record)) *Figures {
	sum := new(Figures)
	synctest.Test(t, func(t *testing.T) {
		caldera, err := arenas.Load("caldera")
		if err != nil {
			t.Fatal(err)
		}
		rig := nettest.New(netcode.HostConfig{Match: netcode.Match{Arena: caldera}, Seed: seed << 16})
		rig.Step = time.Millisecond
		var meters []*meter
		for index := range players {
			m := newMeter()
			meters = append(meters, m)
			s.join(rig, seed, index, func(record *trace.Record) {
				if m.take(record); index == 0 && watch != nil {
					watch(record)
				}
			})
			// Real players' frames and ticks are not in step with each other.
			rig.Run(3 * time.Millisecond)
		}
		rig.Run(length)
		for index, m := range meters {
			if status := rig.Guests[index].Client.Status(); status.Err != nil || m.frames == 0 {
				t.Errorf("player %d is not in the match: %v", index, status.Err)
			}
			sum.Add(m.finish())
		}
	})
	return sum
}

func (s setting) join(rig *nettest.Rig, seed uint64, index int, sink func(*trace.Record)) {
	guest := rig.Join(netcode.ClientConfig{Players: swarm.Profile(index), NoFreshLane: s.noFreshLane}, s.link)
	player := swarm.NewPlayer(guest.Client, viewer.Config{Tuning: s.tuning, Trace: trace.To(time.Now(), sink)}, seed, index)
	player.Viewer.Tracker.NoDeduplication = s.noDeduplication
	guest.Play, guest.FrameTime = player.Play, time.Second/fps
}

type titled struct {
	title string
	setting
}

func ablations(base setting) []titled {
	return []titled{
		{"no error decay", base.with(func(s *setting) { s.tuning.Decay = 0 })},
		{"no catch-up", base.with(func(s *setting) { s.tuning.NoCatchUp = true })},
		{"no deduplication", base.with(func(s *setting) { s.noDeduplication = true })},
		{"no fresh lane", base.with(func(s *setting) { s.noFreshLane = true })},
	}
}

func (s setting) in(mode smooth.Mode) setting {
	s.tuning.Mode = mode
	return s
}
