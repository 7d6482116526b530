package netcode

import (
	"time"

	"wyrmlance/netcode/internal/wire"
)

// resumeCountdown gives everyone time to find their keys again.
const resumeCountdown = 3 * time.Second

// pause is a match that holds still for all. It ends with a snapshot, from which
// clients set their clocks anew.
type pause struct {
	on     bool
	endsAt time.Time // zero until the countdown begins
}

// SetPaused holds the match still for everyone, or starts the countdown to go on.
func (h *Host) SetPaused(paused bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case paused:
		h.pause = pause{on: true}
	case h.pause.on && h.pause.endsAt.IsZero():
		h.pause.endsAt = h.now.Add(resumeCountdown)
	default:
		return
	}
	h.broadcast(h.pause.message(h.now))
}

func (p *pause) left(now time.Time) time.Duration {
	if p.endsAt.IsZero() {
		return 0
	}
	return max(time.Millisecond, p.endsAt.Sub(now))
}

func (p *pause) message(now time.Time) *wire.Pause {
	return &wire.Pause{Left: uint16(p.left(now).Milliseconds())}
}

// wait stands in for a host's ticks: it keeps the links alive and the heirs supplied.
func (p *pause) wait(h *Host) {
	if !p.endsAt.IsZero() && !h.now.Before(p.endsAt) {
		p.end(h)
	} else if h.now.Before(h.nextRelay) {
		return
	}
	h.tendPeers()
	h.sendToAll(false)
	for _, peer := range h.peers {
		peer.conn.Flush(h.now, nil)
	}
	h.heirs.tend()
}

func (p *pause) end(h *Host) {
	if p.on {
		*p = pause{}
		for _, peer := range h.peers {
			peer.Restart()
		}
	}
}

func (p *pause) take(m *wire.Pause, now time.Time) {
	if *p = (pause{on: true}); m.Left > 0 {
		p.endsAt = now.Add(time.Duration(m.Left) * time.Millisecond)
	}
}

// anew returns the pause for an heir to go on with. A countdown begins again.
func (p pause) anew(now time.Time) pause {
	if !p.endsAt.IsZero() {
		p.endsAt = now.Add(resumeCountdown)
	}
	return p
}
