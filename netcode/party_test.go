package netcode_test

import (
	"math/rand/v2"
	"net/netip"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/internal/kcpclock"
	"wyrmlance/netcode/transport"
)

const password = "sesame"

// party is machines that can each host, on simulated time. Every tick that one
// confirms is compared with what the others confirmed under the same host.
type party struct {
	t        *testing.T
	network  *transport.Network
	link     transport.Conditions                            // between any two machines
	between  func(guest, heir *machine) transport.Conditions // if set, in place of link
	random   *rand.Rand
	machines []*machine
	heirless bool                            // those who join take no part in the succession
	ledgers  map[uint32]map[game.Tick]uint64 // by the hosts' epochs
	owners   map[netip.AddrPort]*machine
	ways     []*machinePort
}

// machine is one copy of the game.
type machine struct {
	hands      *rand.Rand
	steer      int8
	pilot      func() game.Command // if set, in place of hands
	onFrame    func(*netcode.Frame)
	party      *party
	client     *netcode.Client
	succession *netcode.Succession
	token      netcode.Token
	serving    *netcode.Host
	front      netip.AddrPort
	door       string // the code of the last one at which it has hosted
	byRoom     bool   // it reaches no heir, and whoever hosts by the room
	dead       bool
	side       int // datagrams pass only between machines on one side
	traffic    int // bytes, both ways and with headers

	world       game.World // the last confirmed
	own         game.DragonID
	hostsEpoch  uint32
	hashes      map[game.Tick]uint64
	epoch       uint32
	epochs      int // how often its past was void, the first join included
	skipped     int // ticks
	migrations  int
	losses      int // how often it was shown that it is reconnecting
	confirmedAt time.Time
	longestGap  time.Duration
	nextFrame   time.Time
}

// hold runs a script in a party whose links lose nothing, since the gap depends on which datagrams are lost.
func hold(t *testing.T, size int, config netcode.HostConfig, script func(p *party)) {
	t.Helper()
	holdOn(t, transport.Conditions{RTT: 100 * ms, Jitter: 10 * ms}, size, config, script)
}

func holdOn(t *testing.T, link transport.Conditions, size int, config netcode.HostConfig, script func(p *party)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		kcpclock.Align()
		p := &party{t: t, network: transport.NewNetwork(), link: link, random: rand.New(rand.NewPCG(config.Seed, 1)), owners: map[netip.AddrPort]*machine{}}
		p.ledgers = map[uint32]map[game.Tick]uint64{}
		first := p.add(netcode.Token{1})
		memory, door := transport.NewNetwork(), first.attach(transport.Conditions{})
		inside := memory.Attach()
		config.Owner, config.Password = first.token, password
		first.serving, first.front = netcode.NewHost(transport.Merge(door, inside), config), door.addr
		first.start(memory.Attach(), inside.Addr(), netcode.ClientConfig{Token: first.token, Password: password})
		for i := 1; i < size; i++ {
			p.join(netcode.Token{byte(i + 1)})
		}
		p.run(4 * time.Second)
		script(p)
		for i, m := range p.machines {
			if repairs := m.client.Status().Repairs; repairs > 0 {
				t.Errorf("machine %d needed %d repairs", i, repairs)
			}
		}
	})
}

func (p *party) add(token netcode.Token) *machine {
	m := &machine{party: p, token: token, hands: rand.New(rand.NewPCG(p.random.Uint64(), 0))}
	p.machines = append(p.machines, m)
	return m
}

func (p *party) join(token netcode.Token) *machine {
	return p.joinWith(netcode.ClientConfig{Token: token, Password: password})
}

func (p *party) joinWith(config netcode.ClientConfig) *machine {
	front := p.hosts()[0].front
	m := p.add(config.Token)
	m.start(m.attach(p.link), front, config)
	return m
}

func (m *machine) start(port transport.Port, to netip.AddrPort, config netcode.ClientConfig) {
	config.Players = riders("Rider")
	if m.client = netcode.NewClient(port, to, config); !m.party.heirless {
		m.succession = netcode.NewSuccession(m.client, m.serving, m)
	}
}

func (p *party) living() []*machine {
	return slices.DeleteFunc(slices.Clone(p.machines), func(m *machine) bool { return m.dead })
}

func (p *party) hosts() []*machine {
	return slices.DeleteFunc(p.living(), func(m *machine) bool {
		return m.succession == nil || m.succession.Host() == nil
	})
}

func (p *party) host() *machine {
	p.t.Helper()
	if hosts := p.hosts(); len(hosts) != 1 {
		p.t.Fatalf("%d machines host", len(hosts))
	}
	return p.hosts()[0]
}

func (p *party) heir() *machine {
	p.t.Helper()
	id := p.host().serving.Heirs().Next()
	i := slices.IndexFunc(p.living(), func(m *machine) bool { return m.client.Self() == id })
	if i < 0 {
		p.t.Fatal("no heir stands ready")
	}
	return p.living()[i]
}

func (p *party) run(span time.Duration) { p.runUntil(span, func() bool { return false }) }

func (p *party) runUntil(limit time.Duration, done func() bool) bool {
	for end := time.Now().Add(limit); time.Now().Before(end) && !done(); {
		time.Sleep(5 * ms)
		for _, m := range p.living() {
			m.update(time.Now())
		}
	}
	return done()
}

// Take flaps, fires and turns at random.
func (m *machine) Take(int, bool) game.Command {
	if m.pilot != nil {
		return m.pilot()
	}
	if m.hands.IntN(20) == 0 {
		m.steer = int8(m.hands.IntN(9) - 4)
	}
	buttons := [10]game.Buttons{game.PressFlap, game.PressFlap, game.PressFire}
	return game.Command{Steer: m.steer, Buttons: buttons[m.hands.IntN(len(buttons))]}
}

func (m *machine) update(now time.Time) {
	if m.serving != nil {
		m.serving.Update(now)
	}
	if now.Before(m.nextFrame) {
		return
	}
	m.nextFrame = now.Add(15 * ms)
	f := m.client.Update(now, m)
	for _, notice := range m.client.Notices() {
		switch notice.Kind {
		case netcode.NoticeMigrated:
			m.migrations++
		case netcode.NoticeLost:
			m.losses++
		default:
		}
	}
	if f == nil {
		return
	}
	if m.onFrame != nil {
		m.onFrame(f)
	}
	if f.Epoch != m.epoch {
		m.epoch, m.epochs, m.hashes, m.world.Tick = f.Epoch, m.epochs+1, map[game.Tick]uint64{}, f.FirstConfirmed-1
	}
	if m.own = f.Own[0]; m.client.HostsEpoch() != m.hostsEpoch {
		m.hostsEpoch = m.client.HostsEpoch()
		for tick := range m.hashes { // the past that it brings to its new host
			m.enter(tick)
		}
	}
	for tick := f.FirstConfirmed; tick <= f.Confirmed; tick++ {
		if tick <= m.world.Tick {
			m.party.t.Fatalf("tick %d was confirmed after tick %d", tick, m.world.Tick)
		}
		if !m.confirmedAt.IsZero() {
			m.longestGap = max(m.longestGap, now.Sub(m.confirmedAt))
		}
		m.skipped += int(tick - m.world.Tick - 1)
		m.world, m.confirmedAt = *f.World(tick), now
		m.hashes[tick] = m.world.Hash()
		m.enter(tick)
	}
}

// enter compares a tick with what all others who go on under the same host have confirmed.
func (m *machine) enter(tick game.Tick) {
	ledger := m.party.ledgers[m.hostsEpoch]
	if ledger == nil {
		ledger = map[game.Tick]uint64{}
		m.party.ledgers[m.hostsEpoch] = ledger
	}
	if hash, known := ledger[tick]; known && hash != m.hashes[tick] {
		m.party.t.Fatalf("tick %d was confirmed with two hashes", tick)
	}
	ledger[tick] = m.hashes[tick]
}

// awaitMove runs until all who live have moved once more.
func (p *party) awaitMove() {
	p.t.Helper()
	before := map[*machine]int{}
	for _, m := range p.living() {
		before[m] = m.migrations
	}
	if !p.runUntil(6*time.Second, func() bool {
		return !slices.ContainsFunc(p.living(), func(m *machine) bool { return m.migrations == before[m] })
	}) {
		p.t.Fatal("the match has not moved")
	}
}

// together demands that all who live play on under one host.
func (p *party) together() {
	p.t.Helper()
	host := p.host()
	for i, m := range p.living() {
		if status := m.client.Status(); status.Stage != netcode.StagePlaying || time.Since(m.confirmedAt) > time.Second || m.hostsEpoch != host.hostsEpoch {
			p.t.Fatalf("machine %d is at tick %d of %d: %+v", i, m.world.Tick, host.world.Tick, status)
		}
	}
}

// unbroken demands too that nobody had a tick taken back or left out, or waited for one too long.
// It returns the longest wait since it was last called.
func (p *party) unbroken(maxGap time.Duration) (longest time.Duration) {
	p.t.Helper()
	p.together()
	for i, m := range p.living() {
		if m.epochs != 1 || m.skipped > 0 || m.longestGap > maxGap {
			p.t.Errorf("machine %d had %d epochs, skipped %d ticks and waited %v for one", i, m.epochs, m.skipped, m.longestGap)
		}
		longest, m.longestGap = max(longest, m.longestGap), 0
	}
	return longest
}

func (m *machine) leave() {
	m.succession.Close(time.Now())
	m.dead = true
}

// machinePort is a Door or a Way. A Merge takes addresses in memory for its own, so it shows them as 10.x.x.x.
type machinePort struct {
	*transport.Link
	memory   *transport.MemoryPort
	machine  *machine
	addr, to netip.AddrPort
	serves   *netcode.Host
}

func inBlock(a netip.AddrPort, block byte) netip.AddrPort {
	ip := a.Addr().As4()
	ip[0] = block
	return netip.AddrPortFrom(netip.AddrFrom4(ip), a.Port())
}

func (m *machine) attach(link transport.Conditions) *machinePort {
	memory := m.party.network.Attach()
	port := &machinePort{Link: transport.NewLink(memory, link, m.party.random.Uint64()), memory: memory, machine: m, addr: inBlock(memory.Addr(), 10)}
	m.party.owners[port.addr] = m
	return port
}

func (p *machinePort) count(peer netip.AddrPort, data []byte) {
	if p.machine.party.owners[peer] != p.machine {
		p.machine.traffic += len(data) + 28
	}
}

func (p *machinePort) Send(now time.Time, to netip.AddrPort, data []byte) {
	p.count(to, data)
	if p.machine.byRoom {
		hosts := p.machine.party.hosts()
		if p.to.IsValid() || len(hosts) == 0 {
			return
		}
		to = hosts[0].front
	}
	if p.machine.party.owners[to].side == p.machine.side {
		p.Link.Send(now, inBlock(to, 240), data)
	}
}

func (p *machinePort) Receive(now time.Time) (transport.Packet, bool) {
	packet, ok := p.Link.Receive(now)
	if ok {
		packet.From = inBlock(packet.From, 10)
		p.count(packet.From, packet.Data)
	}
	return packet, ok
}

func (m *machine) Open(transport.MatchID) (netcode.Door, error) {
	return m.attach(lan), nil
}

func (m *machine) Reach(code string) (netcode.Way, error) {
	to, err := netip.ParseAddrPort(code)
	link := m.party.link
	if between := m.party.between; between != nil {
		link = between(m, m.party.owners[to])
	}
	way := m.attach(link)
	way.to, m.party.ways = to, append(m.party.ways, way)
	return way, err
}

func (p *machinePort) Code() string                    { return p.addr.String() }
func (p *machinePort) Found() (netip.AddrPort, string) { return p.to, "" }
func (*machinePort) Ask(netcode.Publicity)             {}
func (*machinePort) Admit(string)                      {}
func (*machinePort) Activate()                         {}

func (p *machinePort) Serve(host *netcode.Host) {
	p.serves, p.machine.serving, p.machine.door = host, host, p.Code()
}

func (p *machinePort) Inside() netcode.Way {
	way := p.machine.attach(lan)
	way.to = p.addr
	return way
}

func (p *machinePort) Front() transport.Port {
	front := p.machine.attach(lan)
	p.machine.front = front.addr
	return front
}

func (p *machinePort) Close() {
	p.Flush(time.Now().Add(time.Second)) // a goodbye is still on its way
	if p.memory.Close(); p.serves != nil && p.machine.serving == p.serves {
		p.machine.serving = nil
	}
}
