package netcode

import (
	"context"
	"time"

	"wyrmlance/game"
)

const (
	// idleWait is how long an empty host sleeps unless its port wakes it.
	idleWait = time.Second
	// pollInterval is how often a host reads a port that cannot wake it.
	pollInterval = game.TickLength / 4
)

// Serve calls Update on the real clock until ctx ends. An online host needs a
// goroutine of its own, because a window's loop stops while it is dragged.
func (h *Host) Serve(ctx context.Context) {
	var arrived <-chan struct{}
	if port, ok := h.port.(interface{ Arrived() <-chan struct{} }); ok {
		arrived = port.Arrived()
	}
	timer := time.NewTimer(0)
	defer timer.Stop()
	for ctx.Err() == nil {
		h.Update(time.Now())
		wait, listening := h.untilDue()
		var wake <-chan struct{}
		if arrived == nil {
			wait = min(wait, pollInterval)
		} else if listening {
			wake = arrived
		}
		timer.Reset(wait)
		select {
		case <-ctx.Done():
		case <-timer.C:
		case <-wake:
		}
	}
}

// untilDue returns how long the host may sleep, and whether a datagram should wake it.
// None does while no news may go out. That loses nothing: they are stamped on arrival.
func (h *Host) untilDue() (wait time.Duration, listening bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed || h.idle() {
		return idleWait, true
	}
	untilTick := time.Until(h.origin.Add(time.Duration(h.tick()+1) * game.TickLength))
	if h.now.Before(h.nextRelay) {
		return min(untilTick, time.Until(h.nextRelay)), false
	}
	return untilTick, true
}
