package netcode_test

import (
	"flag"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

var soakFor = flag.Duration("soak", 0, "run one random schedule of faults for this much simulated time")

// TestSoak keeps one player on a good link, who must notice nothing, while
// faults strike the others at random.
func TestSoak(t *testing.T) {
	if *soakFor > 0 {
		soak(t, 1, *soakFor)
		return
	}
	for seed := range uint64(3) {
		soak(t, seed, long(10*time.Minute))
	}
}

func soak(t *testing.T, seed uint64, span time.Duration) {
	config := netcode.HostConfig{
		Seed: seed, MaxPlayers: 12, Modes: []game.Mode{game.ModeMelee, game.ModeTeams, game.ModeWaves},
		Match: netcode.Match{Bots: 3, Round: time.Minute},
	}
	playBehind(t, config, transport.Conditions{Rate: 600_000 / 8}, func(s *scene) {
		s.Step = 25 * ms
		storm := &storm{scene: s, random: rand.New(rand.NewPCG(seed, 99))}
		witness := s.seat(1, ordinary)[0]
		for slot := range storm.victims {
			storm.start(slot)
		}
		var settledHeap uint64
		for began := time.Now(); time.Since(began) < span; storm.faults++ {
			storm.strike(storm.random.IntN(len(storm.victims)))
			s.assertKeepsUp(time.Duration(1+storm.random.IntN(30))*200*ms, witness)
			if settledHeap == 0 && time.Since(began) > span/10 {
				settledHeap = liveHeap()
			}
		}
		for slot := range storm.victims {
			storm.mend(slot)
		}
		s.Run(6 * time.Second)
		s.assertKeepsUp(5*time.Second, s.players...)

		totals, heap := s.Host.Totals(), liveHeap()
		t.Logf("RESULT %v: %d faults, %d ticks, %d rounds, %d joins, %d repairs; heap %d kB after a tenth and %d kB at the end",
			span, storm.faults, totals.Ticks, totals.Rounds, totals.Joins, totals.Repairs, settledHeap>>10, heap>>10)
		if totals.Repairs > 0 || len(witness.heard(netcode.NoticeLost)) > 0 || witness.Client.Status().Resyncs > 0 {
			t.Errorf("seed %d: %+v; the witness: %+v", seed, totals, witness.Client.Status())
		}
		if *soakFor > 0 && heap > settledHeap+4<<20 {
			t.Error("memory grew")
		}
	})
}

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

type storm struct {
	*scene
	random  *rand.Rand
	victims [4]*player
	faults  int
}

// start launches the game in a slot, in place of what ran there.
func (s *storm) start(slot int) {
	if old := s.victims[slot]; old != nil {
		s.forget(old)
	}
	s.victims[slot] = s.joinWith(netcode.ClientConfig{
		Token: netcode.Token{byte(1 + slot)}, Players: riders("Victim"), NoFreshLane: slot == 0,
	}, ordinary)
}

func (s *storm) mend(slot int) {
	p := s.victims[slot]
	p.Stalled, p.FrameTime = false, 25*ms
	p.Link.Set(ordinary)
	if p.stage() == netcode.StageEnded || p.stage() == netcode.StageConnecting {
		s.start(slot)
	}
}

func (s *storm) strike(slot int) {
	p := s.victims[slot]
	faults := []func(){
		func() { p.Link.Set(cut) },
		func() { p.Link.Set(transport.Conditions{CutIn: true}) },
		func() { p.Link.Set(transport.Conditions{CutOut: true}) },
		func() { p.Link.Set(transport.Conditions{RTT: 150 * ms, Loss: 0.3, Burst: 20}) },
		func() { p.Link.Set(transport.Conditions{RTT: 400 * ms, Jitter: 190 * ms, Duplicate: 0.3, Loss: 0.1}) },
		func() { p.Link.Set(transport.Conditions{RTT: 40 * ms, Stall: 600 * ms, Irregular: true}) },
		func() { p.Link.Set(transport.Conditions{RTT: 40 * ms, Blackout: 300 * ms, Irregular: true}) },
		func() { p.Link.Set(transport.Conditions{RTT: 40 * ms, Swell: 400 * ms}) },
		func() { p.Link.Set(transport.Conditions{RTT: 40 * ms, Rate: 1000 + s.random.IntN(4000)}) },
		func() { s.upload(200 * ms) },
		func() { p.Stalled = true },
		func() { p.FrameTime = time.Duration(s.random.IntN(1500)) * ms },
		func() { p.Port.Move() },
		func() { p.Client.SetPlayers(riders("A", "B")[:s.random.IntN(3)]) },
		func() { p.Client.Say("still here") },
		func() { s.start(slot) },
		func() { s.start(slot); s.victims[slot].Drift = (s.random.Float64() - 0.5) * 0.04 },
		func() { s.leave(p); s.Run(200 * ms); s.start(slot) },
		func() { s.Host.Kick(p.id(), "by chance") },
		func() { s.sendGarbage(p) },
	}
	if s.random.IntN(2) == 0 {
		s.mend(slot)
	} else {
		faults[s.random.IntN(len(faults))]()
	}
}

func (s *storm) sendGarbage(from *player) {
	for range 50 {
		data := make([]byte, s.random.IntN(transport.MaxDatagram))
		for i := range data {
			data[i] = byte(s.random.Uint32())
		}
		from.Port.Send(time.Now(), s.HostPort.Addr(), data)
	}
}
