package netreport

import (
	"cmp"
	"fmt"
	"slices"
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
	delay                        netcode.InputDelay
	holdFlap, noLead             bool
	crowd                        int // zero for the usual number of players
	// Every second player has this link instead, unless it is zero.
	otherLink transport.Conditions
}

func over(rtt, jitter time.Duration, loss float64) setting {
	link := transport.Conditions{RTT: rtt * time.Millisecond, Jitter: jitter * time.Millisecond, Loss: loss / 100}
	return setting{link: link, tuning: smooth.DefaultTuning()}
}

var (
	perfect = over(0, 0, 0)
	good    = over(100, 10, 2)
	bad     = over(200, 20, 5)
	awful   = over(300, 30, 20)
)

// home is a quick link with a trouble that homes have.
func home(trouble transport.Conditions) setting {
	trouble.RTT = 40 * time.Millisecond
	return setting{link: trouble, tuning: smooth.DefaultTuning()}
}

var (
	shortStalls = home(transport.Conditions{Stall: 300 * time.Millisecond})
	longStalls  = home(transport.Conditions{Stall: 600 * time.Millisecond})
	blackouts   = home(transport.Conditions{Blackout: 300 * time.Millisecond})
	swells      = home(transport.Conditions{Swell: 400 * time.Millisecond, Every: 8 * time.Second})
	thinLine    = home(transport.Conditions{Rate: 4000})
	thinnerLine = home(transport.Conditions{Rate: 2500})
)

func (s setting) with(change func(*setting)) setting {
	change(&s)
	return s
}

func (s setting) irregular() setting {
	s.link.Irregular = true
	return s
}

func (s setting) title() string {
	return fmt.Sprintf("%d ms, %.0f%%", s.link.RTT.Milliseconds(), 100*s.link.Loss)
}

// sample is what some matches add up to.
type sample struct {
	Figures
	halves                  [2]Figures // of the players with link, and with otherLink
	killsAcross             [2]int     // by each half, of the other
	down, up, playerSeconds float64    // bytes
	queues                  histogram  // each player's, both ways, in ms
}

func (s *sample) add(other *sample) {
	s.Add(&other.Figures)
	s.down, s.up, s.playerSeconds = s.down+other.down, s.up+other.up, s.playerSeconds+other.playerSeconds
	s.queues.merge(&other.queues)
}

// settling is how long joining and the countdown take. Traffic is counted after it.
const settling = 4 * time.Second

func (s *sample) measureTraffic(rig *nettest.Rig, length time.Duration) {
	before := rig.Host.Totals()
	const interval = 100 * time.Millisecond
	for range length / interval {
		rig.Run(interval)
		for _, guest := range rig.Guests {
			out, in := guest.Link.Queued(time.Now())
			s.queues.add((out + in).Seconds() * 1000)
		}
	}
	after := rig.Host.Totals()
	s.down, s.up = float64(after.BytesOut-before.BytesOut), float64(after.BytesIn-before.BytesIn)
	s.playerSeconds = float64(len(rig.Guests)) * length.Seconds()
}

func newRig(t *testing.T, seed uint64) *nettest.Rig {
	caldera, err := arenas.Load("caldera")
	if err != nil {
		t.Fatal(err)
	}
	rig := nettest.New(netcode.HostConfig{Match: netcode.Match{Arena: caldera}, Seed: seed << 16})
	rig.Step = time.Millisecond
	return rig
}

// play runs one match on simulated time and measures every player's trace.
// Watch, if it is not nil, sees the first player's records.
func (s setting) play(t *testing.T, seed uint64, length time.Duration, watch func(*trace.Record)) *sample {
	sum := new(sample)
	synctest.Test(t, func(t *testing.T) {
		rig := newRig(t, seed)
		var meters []*meter
		for index := range cmp.Or(s.crowd, players) {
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
		rig.Run(settling)
		sum.measureTraffic(rig, length-settling)
		for index, m := range meters {
			if status := rig.Guests[index].Client.Status(); status.Err != nil || m.frames == 0 {
				t.Errorf("player %d is not in the match: %v", index, status.Err)
			}
			sum.Add(m.finish())
			sum.halves[index%2].Add(&m.figures)
			for _, death := range m.lanceDeaths {
				victim := slices.IndexFunc(meters, func(other *meter) bool { return other.own == death.victim })
				sum.killsAcross[index%2] += countIf(death.by == m.own && victim%2 == 1-index%2)
			}
		}
	})
	return sum
}

func (s setting) join(rig *nettest.Rig, seed uint64, index int, sink func(*trace.Record)) {
	if index%2 == 1 && s.otherLink != (transport.Conditions{}) {
		s.link = s.otherLink
	}
	guest := rig.Join(netcode.ClientConfig{Players: swarm.Profile(index), NoFreshLane: s.noFreshLane, Delay: s.delay}, s.link)
	player := swarm.NewPlayer(guest.Client, viewer.Config{Tuning: s.tuning, NoLead: s.noLead, Trace: trace.To(time.Now(), sink)}, seed, index)
	player.Viewer.Tracker.NoDeduplication = s.noDeduplication
	if s.holdFlap {
		player.HoldFlap()
	}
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
