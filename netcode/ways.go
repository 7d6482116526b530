package netcode

import (
	"net/netip"
	"time"

	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/transport"
)

// Ways opens the ports that a Succession needs. No method may block.
type Ways interface {
	// Open makes a port at which a match's members can reach this machine.
	Open(match transport.MatchID) (Door, error)
	// Reach starts looking for the Door that has a code.
	Reach(code string) (Way, error)
}

// Publicity is how a host lets others find its match.
type Publicity = wire.Publicity

// Door is an heir's port for the members of its match.
type Door interface {
	transport.Port
	Ask(Publicity)      // comes first, and whenever that changes
	Code() string       // what leads here; empty until it is known
	Admit(reply string) // lets a Way through the routers
	Inside() Way        // for this machine's own client

	Front() transport.Port // opens a second port, for newcomers, as the heir takes over
	Serve(host *Host)      // then runs the host until Close
	Close()
}

// Way is a guest's port to one Door.
type Way interface {
	transport.Port
	// Found returns the Door's address once there is one. Until then there may be a reply for it.
	Found() (addr netip.AddrPort, reply string)
	// Activate says that the match now runs over this way.
	Activate()
	Close()
}

// doubledPort can send each datagram twice. A takeover is a chain of single messages,
// and has no time for KCP to find out that one was lost.
type doubledPort struct {
	transport.Port
	until time.Time
}

func (p *doubledPort) hurry(now time.Time) { p.until = now.Add(500 * time.Millisecond) }

func (p *doubledPort) Send(now time.Time, to netip.AddrPort, data []byte) {
	if p.Port.Send(now, to, data); now.Before(p.until) {
		p.Port.Send(now, to, data)
	}
}

// frontPort is the port of a host that was an heir. Flushing it flushes the door too.
type frontPort struct {
	transport.Port
	door transport.Port
}

func (p frontPort) Flush(now time.Time) {
	p.Port.Flush(now)
	p.door.Flush(now)
}
