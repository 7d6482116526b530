// Package nettest runs a host and its clients over bad links on simulated time.
//
// Use it inside testing/synctest: KCP reads the clock for itself, so the time
// must be simulated for the whole process, not only passed as an argument.
//
// Deprecated: it serves the project's own tests, and gains nothing new for other programs.
package nettest

import (
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/internal/kcpclock"
	"wyrmlance/netcode/transport"
)

// Rig is a host, its guests and the network between them.
type Rig struct {
	Host     *netcode.Host
	HostPort *transport.MemoryPort
	HostLink *transport.Link // nil unless it was made by NewBehind
	Guests   []*Guest
	// Step is the grain of time. Frames and datagrams fall on its multiples.
	Step time.Duration
	// HostStalled keeps the host from running, as if its process were suspended.
	HostStalled bool

	network *transport.Network
	seed    uint64
}

// Guest is one client with its link and its player.
type Guest struct {
	Client *netcode.Client
	Port   *transport.MemoryPort
	Link   *transport.Link
	Frame  *netcode.Frame // the latest; nil until it has joined

	Controls netcode.Controls
	// Play, if set, runs each frame in place of Client.Update with Controls.
	Play func(now time.Time) *netcode.Frame
	// Watch, if set, sees each frame that is not nil.
	Watch     func(*netcode.Frame)
	FrameTime time.Duration
	Stalled   bool    // its process is suspended
	Drift     float64 // how much faster its clock runs: 0.02 is 2%

	born, nextFrame time.Time
}

// New starts a host. Its seed also seeds the guests' links.
func New(config netcode.HostConfig) *Rig { return NewBehind(config, transport.Conditions{}) }

// NewBehind starts a host behind a bad link of its own, which all guests share.
func NewBehind(config netcode.HostConfig, shared transport.Conditions) *Rig {
	kcpclock.Align()
	r := &Rig{network: transport.NewNetwork(), Step: 5 * time.Millisecond, seed: config.Seed}
	r.HostPort = r.network.Attach()
	var port transport.Port = r.HostPort
	if shared != (transport.Conditions{}) {
		r.HostLink = transport.NewLink(port, shared, r.seed)
		port = r.HostLink
	}
	r.Host = netcode.NewHost(port, config)
	return r
}

// Join adds a guest that draws 60 frames a second and touches nothing.
func (r *Rig) Join(config netcode.ClientConfig, conditions transport.Conditions) *Guest {
	r.seed++
	g := &Guest{Port: r.network.Attach(), Controls: idle{}, FrameTime: time.Second / 60, born: time.Now(), nextFrame: time.Now()}
	g.Link = transport.NewLink(g.Port, conditions, r.seed)
	g.Client = netcode.NewClient(g.Link, r.HostPort.Addr(), config)
	r.Guests = append(r.Guests, g)
	return g
}

// Run lets simulated time pass.
func (r *Rig) Run(duration time.Duration) { r.RunUntil(duration, func() bool { return false }) }

// RunUntil lets time pass until done reports true, for at most limit. It
// reports whether it did.
func (r *Rig) RunUntil(limit time.Duration, done func() bool) bool {
	for end := time.Now().Add(limit); time.Now().Before(end) && !done(); {
		time.Sleep(r.Step)
		now := time.Now()
		for _, g := range r.Guests {
			g.update(now)
		}
		if !r.HostStalled {
			r.Host.Update(now)
		}
	}
	return done()
}

func (g *Guest) update(now time.Time) {
	local := now.Add(time.Duration(float64(now.Sub(g.born)) * g.Drift))
	if !g.Stalled && !now.Before(g.nextFrame) {
		if g.nextFrame = g.nextFrame.Add(g.FrameTime); g.nextFrame.Before(now) {
			g.nextFrame = now
		}
		if g.Play != nil {
			g.Frame = g.Play(local)
		} else {
			g.Frame = g.Client.Update(local, g.Controls)
		}
		if g.Frame != nil && g.Watch != nil {
			g.Watch(g.Frame)
		}
	}
	g.Link.Flush(local)
}

type idle struct{}

func (idle) Take(int, bool) game.Command { return game.Command{} }
