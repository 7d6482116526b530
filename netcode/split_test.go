package netcode_test

import (
	"errors"
	"slices"
	"strconv"
	"testing"
	"time"

	"wyrmlance/netcode"
)

// These tests are of networks that split while the host changes its plans.

// guestsBut returns the guests other than one.
func (p *party) guestsBut(one *machine) []*machine {
	return slices.DeleteFunc(p.living(), func(m *machine) bool { return m == one || m == p.host() })
}

// reunite heals a split in which each side has a host, and demands that all end up with one,
// but for those whom it does not know.
func (p *party) reunite(under *machine, strangers ...*machine) {
	p.t.Helper()
	if len(p.hosts()) != 2 {
		p.t.Fatalf("%d machines host", len(p.hosts()))
	}
	for _, m := range p.machines {
		m.side = 0
	}
	p.run(8 * time.Second)
	for _, m := range strangers {
		m.dead = true
	}
	if p.together(); p.host() != under {
		p.t.Error("the replaced host has won")
	}
}

func TestHostLearnsOfATakeoverByAnHeirThatItHasLetGo(t *testing.T) {
	hold(t, 6, withBots(1), func(p *party) {
		heir := p.heir()
		others := p.guestsBut(heir)
		heir.side = 1
		p.run(4500 * ms) // the host is about to give the heir up, and these will not hear of it
		for _, m := range others[1:] {
			m.side = 1
		}
		p.run(5 * time.Second)
		p.reunite(heir)
	})
}

func TestHostLearnsOfATakeoverThatDidNotCountANewcomer(t *testing.T) {
	hold(t, 5, withBots(1), func(p *party) {
		heir := p.heir()
		for _, m := range append(p.guestsBut(heir)[1:], heir) {
			m.side = 1
		}
		newcomer := p.join(netcode.Token{9})
		p.run(5 * time.Second)

		p.reunite(heir, newcomer)
	})
}

func TestNewHostLearnsOfATakeoverByTheOtherHeir(t *testing.T) {
	hold(t, 6, withBots(1), func(p *party) {
		heir := p.heir()
		p.host().leave()
		p.runUntil(time.Second, func() bool { return heir.succession.Host() != nil })
		// It keeps one guest, who is no heir.
		heir.side, p.machines[slices.IndexFunc(p.machines[1:], func(m *machine) bool { return !m.succession.IsHeir() && m != heir })+1].side = 1, 1
		p.run(7 * time.Second)
		p.reunite(p.hosts()[slices.IndexFunc(p.hosts(), func(m *machine) bool { return m != heir })])
	})
}

func TestGuestsWhoMadeAHostFollowItThoughTheOldOneCameBack(t *testing.T) {
	hold(t, 6, withBots(1), func(p *party) {
		host, heir := p.host(), p.heir()
		guests := p.guestsBut(heir)
		host.side = 1
		p.runUntil(4*time.Second, func() bool {
			return !slices.ContainsFunc(guests, func(m *machine) bool { return !m.succession.HasGreeted() })
		})
		p.run(30 * ms)                        // the greetings are on their way, and the answers are not
		guests[0].side, guests[1].side = 1, 1 // three and three
		p.run(8 * time.Second)
		p.reunite(heir)
	})
}

func TestGuestWhoCallsAHostThatHasHandedOnFindsTheHeir(t *testing.T) {
	hold(t, 4, withBots(1), func(p *party) {
		for range 2 { // the second host has a door, which turns strangers away
			heir := p.heir()
			late := p.guestsBut(heir)[1]
			late.side = 1
			p.run(6 * time.Second)
			p.host().serving.Heirs().HandTo(heir.client.Self())
			p.run(2 * time.Second)
			late.side = 0
			p.run(8 * time.Second)
			if p.together(); p.host() != heir {
				t.Fatal("the match has not moved")
			}
		}
	})
}

const soakParty = 6

// Hosts and guests are killed, leave and come back, and the network splits and heals, two at a time.
func TestSoakOfSuccessions(t *testing.T) {
	var faults, moves, ticks, hostless, parted int
	seeds := 1 + uint64(*soakFor/(10*time.Minute))
	for seed := range seeds {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			holdOn(t, ordinary, soakParty, withBots(seed), func(p *party) {
				for range 4 {
					before := len(p.ledgers)
					p.strike()
					p.strike()
					p.heal()
					if faults += 2; len(p.hosts()) == 0 && !p.majorityKnowsAnHeir() {
						hostless++
						break
					}
					if len(p.ledgers) >= before+2 && p.knowNothingOfEachOther() {
						parted++
						break
					}
					p.together()
					p.bringBack()
				}
				moves += len(p.ledgers) - 1
				for _, m := range p.machines {
					ticks += len(m.hashes)
				}
			})
		})
	}
	t.Logf("RESULT %d parties had %d faults and %d takeovers, and compared %d hashes; %d ended without a majority, and %d in two parts",
		seeds, faults, moves, ticks, hostless, parted)
}

// strike makes one fault, and lets it work for a while.
func (p *party) strike() {
	victims := p.hosts()
	if len(victims) == 0 || p.random.IntN(5) == 0 {
		victims = p.living()
	}
	switch victim := victims[p.random.IntN(len(victims))]; p.random.IntN(5) {
	case 0:
		victim.dead = true
	case 1:
		victim.leave()
	case 2:
		victim.side = 2
	default:
		for _, m := range p.machines {
			m.side = p.random.IntN(2)
		}
	}
	p.run(time.Duration(p.random.IntN(7000)) * ms)
}

func (p *party) heal() {
	for _, m := range p.machines {
		m.side = 0
	}
	p.run(12 * time.Second)
	for _, m := range p.living() {
		// Those who are with a host that leaves give up if they find no majority soon.
		m.dead = errors.Is(m.client.Status().Err, netcode.ErrNoHeir)
	}
}

func (p *party) bringBack() {
	for _, m := range p.machines {
		if m.dead && !slices.ContainsFunc(p.living(), func(other *machine) bool { return other.token == m.token }) {
			p.join(m.token)
		}
	}
	p.run(3 * time.Second)
}

// knowNothingOfEachOther is true of two hosts when the match has changed hands twice during one split.
func (p *party) knowNothingOfEachOther() bool {
	hosts := p.hosts()
	return len(hosts) == 2 && !hosts[0].succession.Knows(hosts[1].door) && !hosts[1].succession.Knows(hosts[0].door)
}

// majorityKnowsAnHeir is false when half of the party are gone, or missed the naming of the heirs.
func (p *party) majorityKnowsAnHeir() bool {
	knowing := map[string]int{}
	for _, m := range p.living() {
		for _, code := range m.succession.Codes() {
			if knowing[code]++; 2*knowing[code] > soakParty {
				return true
			}
		}
	}
	return false
}
