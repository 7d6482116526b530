package netcode

import (
	"cmp"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode/transport"
)

// maxOfflineStep is the most that one frame moves an offline match on. After a
// longer stall nobody has played in the meantime, so the rest is dropped.
const maxOfflineStep = 250 * time.Millisecond

// Offline is a host and a client joined in memory, on a clock of their own.
// The match pauses for as long as Update is not called. It cannot run much faster
// than real time, except under testing/synctest: KCP reads the clock for itself.
type Offline struct {
	Host   *Host
	Client *Client
	Link   *transport.Link // under the client

	now time.Time
}

// NewOffline starts a match with no socket.
func NewOffline(host HostConfig, client ClientConfig, conditions transport.Conditions) *Offline {
	network := transport.NewNetwork()
	hostPort := network.Attach()
	link := transport.NewLink(network.Attach(), conditions, host.Seed)
	client.Password, client.Token = host.Password, cmp.Or(client.Token, randomToken())
	if len(client.Players) > 0 {
		host.Owner = client.Token
	}
	return &Offline{
		Host:   NewHost(hostPort, host),
		Client: NewClient(link, hostPort.Addr(), client),
		Link:   link,
		now:    time.Now(),
	}
}

// Update moves the match on by the time since the last frame.
func (o *Offline) Update(elapsed time.Duration, controls Controls) *Frame {
	// The host and the link live through the frame in small steps, as they would
	// on another machine, so a slow frame does not look like a slow network.
	const step = 5 * time.Millisecond
	end := o.now.Add(max(0, min(elapsed, maxOfflineStep)))
	for o.Link.Conditions().RTT > 0 && o.now.Add(step).Before(end) {
		o.now = o.now.Add(step)
		o.Link.Flush(o.now)
		o.Host.Update(o.now)
	}
	o.now = end
	frame := o.Client.Update(o.now, controls)
	o.Host.Update(o.now)
	return frame
}

// Rewind makes an earlier world the present, and begins a new epoch. Those who
// have joined, left or changed their profile since then do so again.
func (o *Offline) Rewind(world *game.World) { o.Host.rewind(world) }
