package transport

import "time"

// IdleTimeout is how long an idle connection may be silent.
const IdleTimeout = 35 * time.Second

// SetIdle makes a connection one that is kept for later, or an ordinary one again.
// While it is idle it sends a keep-alive only after Prompt, and lasts for IdleTimeout.
func (c *Conn) SetIdle(now time.Time, idle bool) {
	if c.idle && !idle {
		c.lastHeard, c.rtt.provenAt = now, now
	}
	c.idle = idle
}

func (c *Conn) keepAliveDue(now time.Time) bool {
	return c.lastSent.IsZero() || !c.idle && now.Sub(c.lastSent) >= keepAlive
}

func (c *Conn) timedOut(now time.Time) bool {
	if c.idle {
		return now.Sub(c.lastHeard) >= IdleTimeout
	}
	return now.Sub(c.lastHeard) >= silence || now.Sub(c.rtt.provenAt) >= oneWayTimeout
}
