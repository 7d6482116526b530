// Package proxy stands between real players and a real host, and gives their datagrams
// the links that homes have. It cannot read them, so it serves any release.
package proxy

import (
	"io"
	"net/netip"
	"slices"
	"time"

	"wyrmlance/netcode/transport"
)

const (
	// MaxGuests is how many addresses are served at once. One more is ignored.
	MaxGuests = 256
	// guestSilence is how long a guest's port stays open unused.
	guestSilence = time.Minute
	// An upload offers the host's line uploadExcess times what it can carry, in datagrams of junkBytes.
	uploadExcess, junkBytes = 3, 1000
	headerBytes             = 28 // of IPv4 and UDP
)

// Port is a port of the proxy's own.
type Port interface {
	transport.Port
	io.Closer
}

// Config sets up a Proxy.
type Config struct {
	Host     netip.AddrPort
	Guests   transport.Conditions // each has a link of their own
	HostRate int                  // bytes a second on the host's line, which they share; zero for any number
	Seed     uint64
	Open     func() (Port, error) // a port from which to reach the host
}

// Proxy is a state machine, like the host that it stands before.
type Proxy struct {
	config Config
	front  transport.Port
	line   *transport.Link // the host's way out
	guests []*guest
	joined uint64
	sent   int

	uploaded, uploadEnds time.Time
}

type guest struct {
	addr  netip.AddrPort
	port  Port
	link  *transport.Link // as the guest would have it under their own socket
	heard time.Time
}

// New returns a proxy that guests dial at front.
func New(front transport.Port, config Config) *Proxy {
	p := &Proxy{config: config, front: front}
	p.line = transport.NewLink(lineEnd{p}, transport.Conditions{Rate: config.HostRate}, 0)
	return p
}

// Update moves every datagram that is due. Each waits for the next call, so call it often.
func (p *Proxy) Update(now time.Time) error {
	for packet, ok := p.front.Receive(now); ok; packet, ok = p.front.Receive(now) {
		g, err := p.admit(packet.From)
		if err != nil {
			return err
		} else if g != nil {
			g.heard = now
			g.link.Send(packet.At, p.config.Host, packet.Data)
		}
	}
	p.guests = slices.DeleteFunc(p.guests, func(g *guest) bool {
		silent := now.Sub(g.heard) > guestSilence
		if silent {
			g.port.Close()
		}
		return silent
	})
	for _, g := range p.guests {
		for packet, ok := g.link.Receive(now); ok; packet, ok = g.link.Receive(now) {
			if packet.From == p.config.Host {
				p.sent += len(packet.Data) + headerBytes
				p.line.Send(packet.At, g.addr, packet.Data)
			}
		}
	}
	p.upload(now)
	p.line.Flush(now)
	return nil
}

func (p *Proxy) admit(from netip.AddrPort) (*guest, error) {
	if at := slices.IndexFunc(p.guests, func(g *guest) bool { return g.addr == from }); at >= 0 {
		return p.guests[at], nil
	} else if len(p.guests) == MaxGuests {
		return nil, nil
	}
	port, err := p.config.Open()
	if err != nil {
		return nil, err
	}
	p.joined++
	g := &guest{addr: from, port: port, link: transport.NewLink(port, p.config.Guests, p.config.Seed<<32+p.joined)}
	p.guests = append(p.guests, g)
	return g, nil
}

// Upload fills the host's line for a while, as another program in that home would.
func (p *Proxy) Upload(now time.Time, span time.Duration) {
	p.uploaded, p.uploadEnds = now, now.Add(span)
}

func (p *Proxy) upload(now time.Time) {
	for p.config.HostRate > 0 && p.uploaded.Before(now) && p.uploaded.Before(p.uploadEnds) {
		p.line.Send(p.uploaded, netip.AddrPort{}, make([]byte, junkBytes))
		p.uploaded = p.uploaded.Add(max(1, junkBytes*time.Second/time.Duration(uploadExcess*p.config.HostRate)))
	}
}

// Line returns how long a datagram would now wait for the host's line, and how many
// bytes the host has sent in all.
func (p *Proxy) Line(now time.Time) (queue time.Duration, sent int) {
	queue, _ = p.line.Queued(now)
	return queue, p.sent
}

// Close frees the ports that the proxy has opened.
func (p *Proxy) Close() {
	for _, g := range p.guests {
		g.port.Close()
	}
	p.guests = nil
}

// lineEnd is where the host's line ends: guests' datagrams go on, and the upload's go nowhere.
type lineEnd struct{ *Proxy }

func (l lineEnd) Send(now time.Time, to netip.AddrPort, data []byte) {
	if to.IsValid() {
		l.front.Send(now, to, data)
	}
}

func (l lineEnd) Flush(now time.Time)                      { l.front.Flush(now) }
func (lineEnd) Receive(time.Time) (transport.Packet, bool) { return transport.Packet{}, false }
