package netcode

import (
	"context"
	"time"
)

// idleWait is how long an empty host sleeps unless its port wakes it.
const idleWait = time.Second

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
		wait, idle := h.untilNextSlot()
		// A busy host reads its port once a slot, which is much cheaper than waking
		// for each datagram and loses nothing: they are stamped on arrival.
		var wake <-chan struct{}
		if idle && arrived != nil {
			wait, wake = idleWait, arrived
		} else if idle {
			wait = slotLength
		}
		timer.Reset(wait)
		select {
		case <-ctx.Done():
		case <-timer.C:
		case <-wake:
		}
	}
}

func (h *Host) untilNextSlot() (wait time.Duration, idle bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return time.Until(h.origin.Add(time.Duration(h.lastSlot+1) * slotLength)), h.closed || h.idle()
}
