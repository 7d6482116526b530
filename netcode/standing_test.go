package netcode_test

import (
	"testing"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

// These tests are of standing ready.

func TestHeirIsTheGuestWhomTheOthersReachBest(t *testing.T) {
	hold(t, 1, netcode.HostConfig{Lobby: true}, func(p *party) {
		for i := range 4 {
			p.link.RTT += 20 * ms // so the last is the farthest from the host
			p.join(netcode.Token{byte(10 + i)})
		}
		central, walled := p.machines[3], p.machines[1]
		p.between = func(guest, heir *machine) transport.Conditions {
			if guest == central || heir == central {
				return transport.Conditions{RTT: 30 * ms}
			}
			return transport.Conditions{RTT: 200 * ms, CutIn: heir == walled && guest == p.machines[4]}
		}
		if p.run(20 * time.Second); p.heir() != p.machines[2] {
			t.Error("an heir whom one guest cannot reach goes first")
		}
		if p.run(50 * time.Second); p.heir() != central {
			t.Error("the guest with the best links is not the heir")
		}
	})
}

// The cost is all that a machine sends and receives, less what it does in the same match with no heirs.
// The span has a new round in it, and the trial of a third heir.
func TestStandingReadyCostsAGuestLittle(t *testing.T) {
	const seconds = 60
	var cost [8]int
	for _, sign := range []int{1, -1} {
		holdOn(t, transport.Conditions{RTT: 100 * ms}, 1, netcode.HostConfig{Match: netcode.Match{Round: 40 * time.Second}}, func(p *party) {
			p.heirless = sign < 0
			for i := 1; i < len(cost); i++ {
				p.join(netcode.Token{byte(10 + i)})
			}
			for _, m := range p.machines {
				m.pilot = func() game.Command { return game.Command{} }
			}
			p.run(5 * time.Second)
			for _, m := range p.machines {
				m.traffic = 0
			}
			p.run(seconds * time.Second)
			for i, m := range p.machines {
				cost[i] += sign * m.traffic / seconds
			}
		})
	}
	t.Logf("RESULT standing ready, in B/s at the host and then at each guest: %v", cost)
	for _, guests := range cost[1:] {
		if guests > 300 || guests <= 0 {
			t.Errorf("standing ready costs %d B/s", guests)
		}
	}
}
