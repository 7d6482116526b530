package netcode_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/nettest"
	"wyrmlance/netcode/transport"
)

const ms = time.Millisecond

var (
	lan      = transport.Conditions{}
	ordinary = transport.Conditions{RTT: 100 * ms, Jitter: 10 * ms, Loss: 0.02}
	poor     = transport.Conditions{RTT: 200 * ms, Jitter: 20 * ms, Loss: 0.05}
	cut      = transport.Conditions{CutIn: true, CutOut: true}
)

// scene is a match on simulated time in which every tick that any player
// confirms is compared with the host's.
type scene struct {
	*nettest.Rig
	t       *testing.T
	players []*player

	world   game.World // the host's
	hashes  [1024]uint64
	presses map[game.DragonID]int // flap presses that the host ran
	onTick  func(*game.World, *game.Input)
}

// play runs a script in a scene, and then demands that nobody needed a repair.
func play(t *testing.T, config netcode.HostConfig, script func(s *scene)) {
	t.Helper()
	playBehind(t, config, lan, script)
}

// playBehind is play with a link of the host's own.
func playBehind(t *testing.T, config netcode.HostConfig, shared transport.Conditions, script func(s *scene)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s := &scene{t: t, presses: map[game.DragonID]int{}}
		config.OnTick = s.record
		s.Rig = nettest.NewBehind(config, shared)
		script(s)
		s.assertNoRepairs(s.players...)
	})
}

func (s *scene) record(world *game.World, in *game.Input) {
	s.world = *world
	s.hashes[int(world.Tick%1024)] = world.Hash()
	for seat, c := range in.Commands[:game.MaxRiders] {
		if c.Buttons&game.PressFlap != 0 {
			s.presses[world.Dragons[seat].ID]++
		}
	}
	if s.onTick != nil {
		s.onTick(world, in)
	}
}

// player is a guest with hands that flap, turn and fire at random.
type player struct {
	*nettest.Guest
	random  *rand.Rand
	still   bool         // the hands rest
	tap     game.Buttons // pressed once, on the next tick
	steer   int8
	presses int // flap presses that were taken

	corrupt   bool // the test has damaged its state on purpose
	confirmed int  // ticks compared with the host's
	notices   []netcode.Notice
	onFrame   func(*netcode.Frame)
}

func riders(names ...string) (profiles []game.Profile) {
	for _, name := range names {
		profiles = append(profiles, game.Profile{Name: game.NewName(name)})
	}
	return profiles
}

func (s *scene) join(link transport.Conditions) *player {
	return s.joinWith(netcode.ClientConfig{Players: riders("Rider")}, link)
}

func (s *scene) joinWith(config netcode.ClientConfig, link transport.Conditions) *player {
	p := &player{Guest: s.Join(config, link), random: rand.New(rand.NewPCG(s.world.Seed, uint64(len(s.players))))}
	p.Controls = p
	p.Watch = func(f *netcode.Frame) { s.watch(p, f) }
	s.players = append(s.players, p)
	return p
}

// seat joins n players and waits until they all fly.
func (s *scene) seat(n int, link transport.Conditions) []*player {
	s.t.Helper()
	for range n {
		s.join(link)
	}
	return s.await(s.players[len(s.players)-n:]...)
}

func (s *scene) await(players ...*player) []*player {
	s.t.Helper()
	s.within(10*time.Second, "everyone has a seat", func() bool {
		return !slices.ContainsFunc(players, func(p *player) bool { return p.id() == 0 || s.dragon(p) == nil })
	})
	return slices.Clone(players)
}

// remove takes a player's process away without a word to the host.
func (s *scene) remove(p *player) {
	s.Guests = slices.DeleteFunc(s.Guests, func(g *nettest.Guest) bool { return g == p.Guest })
	p.Port.Close()
}

// forget is remove for a long run, which must not hold on to every player that it has had.
func (s *scene) forget(p *player) {
	s.remove(p)
	s.assertNoRepairs(p)
	s.players = slices.DeleteFunc(s.players, func(other *player) bool { return other == p })
	delete(s.presses, p.id())
}

func (s *scene) assertNoRepairs(players ...*player) {
	for _, p := range players {
		if repairs := p.Client.Status().Repairs; repairs > 0 && !p.corrupt {
			s.t.Errorf("dragon %d needed %d repairs", p.id(), repairs)
		}
	}
}

// leave quits as a player would.
func (s *scene) leave(p *player) {
	p.Client.Close(time.Now())
	p.Stalled = true
}

func (s *scene) within(limit time.Duration, what string, done func() bool) {
	s.t.Helper()
	if !s.RunUntil(limit, done) {
		s.t.Fatalf("not within %v: %s", limit, what)
	}
}

// dragon returns a player's dragon on the host, or nil.
func (s *scene) dragon(p *player) *game.Dragon {
	if seat, ok := s.world.Find(p.id()); ok {
		return &s.world.Dragons[seat]
	}
	return nil
}

func (s *scene) count(role game.Role) (n int) {
	for _, d := range s.world.Dragons {
		if d.Status != game.StatusEmpty && d.Role == role {
			n++
		}
	}
	return n
}

func (s *scene) watch(p *player, f *netcode.Frame) {
	if f.Confirmed > f.Predicted || f.Alpha < 0 || f.Alpha >= 1 {
		s.t.Fatalf("a frame makes no sense: %+v", f)
	}
	for tick := f.FirstConfirmed; tick <= f.Confirmed && !p.corrupt; tick++ {
		if s.world.Tick-tick < 1024 && f.World(tick).Hash() != s.hashes[int(tick%1024)] {
			s.t.Fatalf("tick %d differs from the host's", tick)
		}
		p.confirmed++
	}
	for _, notice := range p.Client.Notices() {
		if notice.Kind != netcode.NoticeRollback && len(p.notices) < 1000 {
			p.notices = append(p.notices, notice)
		}
	}
	if p.onFrame != nil {
		p.onFrame(f)
	}
}

// assertEveryPressRanOnce rests the players' hands and counts up.
func (s *scene) assertEveryPressRanOnce(players ...*player) {
	s.t.Helper()
	for _, p := range players {
		p.still = true
	}
	s.Run(2 * time.Second)
	for i, p := range players {
		if ran := s.presses[p.id()]; ran != p.presses || ran == 0 {
			s.t.Errorf("player %d pressed %d times and the host ran %d", i, p.presses, ran)
		}
	}
}

// assertKeepsUp demands that players confirm 20 ticks a second for a while.
func (s *scene) assertKeepsUp(span time.Duration, players ...*player) {
	s.t.Helper()
	before := make([]int, len(players))
	for i, p := range players {
		before[i] = p.confirmed
	}
	s.Run(span)
	for i, p := range players {
		if got, want := p.confirmed-before[i], int(span/game.TickLength); got < want-8 {
			s.t.Errorf("player %d confirmed %d of %d ticks; %+v", i, got, want, p.Client.Status())
		}
	}
}

func (p *player) id() game.DragonID {
	if p.Frame == nil {
		return 0
	}
	return p.Frame.Own[0]
}

func (p *player) stage() netcode.Stage { return p.Client.Status().Stage }

func (p *player) heard(kind netcode.NoticeKind) (notices []netcode.Notice) {
	for _, notice := range p.notices {
		if notice.Kind == kind {
			notices = append(notices, notice)
		}
	}
	return notices
}

func (p *player) Take(player int, newest bool) game.Command {
	c := game.Command{Steer: p.steer, SteerEnd: p.steer}
	if !newest || p.id() == 0 || p.stage() > netcode.StageTroubled {
		return c
	}
	c.Buttons, p.tap = p.tap, 0
	if !p.still {
		if p.random.IntN(20) == 0 {
			p.steer = int8(p.random.IntN(3)-1) * game.FullSteer
			c.Steer, c.SteerEnd = (c.Steer+p.steer)/2, p.steer
		}
		if p.random.IntN(6) == 0 {
			c.Buttons |= game.PressFlap
		}
		if p.random.IntN(40) == 0 {
			c.Buttons |= game.PressFire | game.PressItem
		}
	}
	if player == 0 && c.Buttons&game.PressFlap != 0 {
		p.presses++
	}
	return c
}
