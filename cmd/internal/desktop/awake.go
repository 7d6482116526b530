package desktop

import (
	"context"
	"time"
)

// awakeAfterUse bridges the results and the lobby. A desktop counts its idle time
// from the last key, so it may blank the screen as soon as it is let go.
const awakeAfterUse = 3 * time.Minute

// wakeLock keeps the screen on, since to most desktops a gamepad is no sign of life.
type wakeLock struct {
	// hold keeps the screen on until its context or the process ends.
	hold    func(context.Context)
	release context.CancelFunc // nil while it is not held
	usedAt  time.Time
}

func (w *wakeLock) update(now time.Time, inUse bool) {
	if inUse {
		w.usedAt = now
	}
	if inUse && w.release == nil {
		var ctx context.Context
		ctx, w.release = context.WithCancel(context.Background())
		go w.hold(ctx)
	} else if w.release != nil && now.Sub(w.usedAt) > awakeAfterUse {
		w.release()
		w.release = nil
	}
}
