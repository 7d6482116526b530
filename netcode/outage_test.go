package netcode_test

import (
	"testing"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
)

// Outages that end near a time-out are the hard ones: one side may have given up and the other not.
func TestOutageOfAnyLengthEndsInTheSameSeat(t *testing.T) {
	lengths := []time.Duration{1500 * ms, 4800 * ms, 5100 * ms, 5500 * ms, 6100 * ms, 10100 * ms}
	if testing.Short() {
		lengths = lengths[3:4]
	}
	for _, outage := range []struct {
		name                 string
		in, out, guest, host bool
	}{
		{name: "link", in: true, out: true},
		{name: "downlink", in: true},
		{name: "uplink", out: true},
		{name: "guest's process", guest: true},
		{name: "host's process", host: true},
	} {
		for _, length := range lengths {
			play(t, netcode.HostConfig{Seed: uint64(length)}, func(s *scene) {
				p := s.seat(1, poor)[0]
				id, broken := p.id(), poor
				broken.CutIn, broken.CutOut = outage.in, outage.out
				p.Link.Set(broken)
				p.Stalled, s.HostStalled = outage.guest, outage.host
				s.Run(length)
				p.Link.Set(poor)
				p.Stalled, s.HostStalled = false, false
				s.Run(3 * time.Second)

				before := s.presses[id]
				s.assertKeepsUp(2*time.Second, p)
				if p.id() != id || s.presses[id] == before || s.dragon(p).Status == game.StatusAway {
					s.t.Errorf("not flying 3 s after the %s was down for %v: %+v", outage.name, length, p.Client.Status())
				}
			})
		}
	}
}

func TestBytesAreCountedAcrossAnOutage(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 1}, func(s *scene) {
		p := s.seat(1, ordinary)[0]
		s.Run(20 * time.Second)
		before := p.Client.Status()
		p.Stalled = true
		s.Run(7 * time.Second)
		p.Stalled = false
		s.Run(3 * time.Second)
		after := p.Client.Status()
		if len(p.heard(netcode.NoticeJoined)) != 2 || after.BytesIn <= before.BytesIn || after.BytesOut <= before.BytesOut || after.BytesOut > 2*before.BytesOut {
			t.Errorf("before %+v, after %+v", before, after)
		}
	})
}
