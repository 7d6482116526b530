package transport

import (
	"encoding/binary"
	"net/netip"
	"time"
)

const (
	secretSize        = 8
	challengeInterval = 50 * time.Millisecond
)

// pathValidation checks a guest's claim to a new address. Source addresses can be forged, so
// the host goes on sending to the old one until a secret sent to the new one comes back.
type pathValidation struct {
	to           netip.AddrPort
	secret       uint64
	credit       int // bytes received from there, less those sent
	challengedAt time.Time
}

// follow is the host's side of a move. It sees every frame of an open connection.
func (c *Conn) follow(now time.Time, p Packet, f frame) {
	m := &c.newPath
	if f.kind == frameResponse && m.to.IsValid() && len(f.body) == secretSize && binary.BigEndian.Uint64(f.body) == m.secret {
		c.addr, *m = m.to, pathValidation{}
	}
	if p.From == c.addr || !f.newest {
		return
	}
	if p.From != m.to {
		*m = pathValidation{to: p.From, secret: randomUint64()}
	}
	m.credit += len(p.Data)
	if m.credit >= overhead+secretSize && now.Sub(m.challengedAt) >= challengeInterval {
		m.credit -= overhead + secretSize
		m.challengedAt = now
		c.finish(now, m.to, binary.BigEndian.AppendUint64(c.begin(now, frameChallenge), m.secret))
	}
}

// respond is the guest's side of a move.
func (c *Conn) respond(now time.Time, f frame) {
	if f.kind == frameChallenge && len(f.body) == secretSize {
		c.send(now, frameResponse, f.body)
	}
}
