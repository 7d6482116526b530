package netcode_test

import (
	"net/netip"
	"slices"
	"testing"
	"time"

	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

// These tests are of who may take a match over, and who may not.

func TestGuestWhoIsCutOffStartsNothing(t *testing.T) {
	hold(t, 3, withBots(1), func(p *party) {
		host, heir := p.host(), p.heir()
		heir.side = 1
		p.run(8 * time.Second)
		if p.host() != host || !heir.succession.CanInsist() {
			t.Fatal("the match has moved, or the heir does not miss its host")
		}
		heir.side = 0
		p.run(8 * time.Second)
		if p.together(); p.host() != host || heir.migrations > 0 {
			t.Error("the match has moved")
		}
	})
}

func TestHeirCannotSeizeAMatchWhoseHostIsWell(t *testing.T) {
	hold(t, 4, withBots(1), func(p *party) {
		host, heir := p.host(), p.heir()
		heir.side = 1
		p.run(3 * time.Second)
		heir.succession.Insist()
		p.run(time.Second)
		heir.side = 0 // all now see its claim
		p.run(3 * time.Second)
		if !slices.Contains(p.hosts(), heir) {
			t.Fatal("the heir does not play on alone")
		}
		heir.dead = true
		if p.unbroken(time.Second); p.host() != host {
			t.Error("the match has moved")
		}
	})
}

func TestAnyGuestWhoIsLeftAloneCanPlayOnWithTheBots(t *testing.T) {
	hold(t, 5, withBots(1), func(p *party) {
		host := p.host()
		for _, alone := range p.living()[1:] {
			if alone.succession.CanInsist() {
				t.Fatal("a guest whose host is well could take the match")
			}
			alone.side = 1
			p.run(6 * time.Second)
			before, epochs := alone.world, alone.epochs
			alone.succession.Insist()
			p.run(3 * time.Second)
			if alone.succession.Host() == nil || alone.epochs != epochs || alone.world.Tick < before.Tick+20 {
				t.Fatalf("it went from tick %d to %d: %+v", before.Tick, alone.world.Tick, alone.client.Status())
			}
			seat, _ := alone.world.Find(alone.own)
			if info := alone.serving.Info(); !slices.Equal(dragonIDs(&alone.world), dragonIDs(&before)) || alone.world.Dragons[seat].IsAway() || info.Bots != 2 || !info.Locked {
				t.Errorf("the dragons were %v and are %v, in %+v", dragonIDs(&before), dragonIDs(&alone.world), info)
			}
			alone.leave()
			if p.together(); p.host() != host {
				t.Fatal("the match has moved")
			}
			alone.side = 0
			p.join(alone.token) // the last to come is no heir
			p.run(2 * time.Second)
		}
	})
}

func TestOnlyASilentHostsOwnResignationLetsItsOneGuestTakeOver(t *testing.T) {
	hold(t, 2, withBots(1), func(p *party) {
		host, guest := p.host(), p.heir()
		resign := func(token netcode.Token) {
			caller := p.add(token)
			caller.dead = true
			port, door := caller.attach(p.link), netip.MustParseAddrPort(guest.succession.Codes()[0])
			// Between the party's own steps, which share its ports' tables.
			time.AfterFunc(ms, func() { netcode.Resign(p.t.Context(), port, door, transport.Pass{}, token) })
			p.run(2 * time.Second)
		}
		resign(host.token)
		host.dead = true
		p.run(4 * time.Second)
		resign(guest.token)
		if len(p.hosts()) > 0 {
			t.Fatal("the guest has taken over by its own word, or by that of a host that was well")
		}
		resign(host.token)
		if p.host() != guest || guest.epochs != 1 {
			t.Errorf("the guest's past was void %d times", guest.epochs-1)
		}
		p.machines = p.machines[:2] // the callers have no client
	})
}

func TestHalfIsNoMajority(t *testing.T) {
	hold(t, 4, withBots(2), func(p *party) {
		host, heir := p.host(), p.heir()
		others := slices.DeleteFunc(p.living(), func(m *machine) bool { return m == host || m == heir })
		heir.side, others[0].side = 1, 1
		p.run(10 * time.Second)
		if p.host() != host {
			t.Error("the match has moved")
		}
	})
}

func TestReplacedHostAndThoseWithItRejoinTheHeir(t *testing.T) {
	for _, apart := range []time.Duration{4 * time.Second, 15 * time.Second} {
		hold(t, 5, withBots(3), func(p *party) {
			host, heir := p.host(), p.heir()
			seats := dragonIDs(&host.world)
			i := slices.IndexFunc(p.machines, func(m *machine) bool { return m != host && m != heir })
			host.side, p.machines[i].side = 1, 1
			if p.run(apart); len(p.hosts()) != 2 {
				t.Fatalf("%d machines host", len(p.hosts()))
			}
			host.side, p.machines[i].side = 0, 0
			p.run(8 * time.Second)
			p.together()
			if p.host() != heir || host.epochs != 2 || heir.epochs != 1 || !slices.Equal(dragonIDs(&host.world), seats) {
				t.Errorf("the old host had %d epochs and the heir %d", host.epochs, heir.epochs)
			}
		})
	}
}

// The host is back just as the heir claims the match, and only the heir and one guest have missed it.
func TestClaimThatFindsNoMajorityIsWithdrawn(t *testing.T) {
	for away := 2450 * ms; away <= 2650*ms; away += 50 * ms {
		hold(t, 3, withBots(1), func(p *party) {
			host := p.host()
			host.side = 1
			p.run(away)
			host.side = 0
			p.run(8 * time.Second)
			p.together()
		})
	}
}
