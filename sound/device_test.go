package sound

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// headset is an output as oto treats it on Windows: lost for good if it is
// missing when it is opened, or for 10 s while it is not suspended.
type headset struct {
	sync.Mutex
	plugged, opened, suspended, lost bool
}

func (h *headset) with(f func()) error {
	h.Lock()
	defer h.Unlock()
	f()
	return nil
}

func (h *headset) Suspend() error { return h.with(func() { h.suspended = true }) }
func (h *headset) Resume() error  { return h.with(func() { h.suspended = false }) }

func (h *headset) open() (device, error) {
	return h, h.with(func() { h.opened, h.lost = true, h.opened || !h.plugged })
}

func (h *headset) pluggedIn() (plugged bool) {
	_ = h.with(func() { plugged = h.plugged })
	return plugged
}

func TestSoundReturnsWithAHeadset(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, s := new(headset), newSpeaker()
		defer s.Close()
		go s.followOutput(h.pluggedIn, h.open)
		for step, plugged := range []bool{false, true, false, true} {
			_ = h.with(func() { h.plugged = plugged })
			time.Sleep(9500 * time.Millisecond)
			_ = h.with(func() {
				h.lost = h.lost || h.opened && !h.suspended && !plugged
				if heard := h.opened && !h.suspended && !h.lost; heard != plugged || (s.clips.Load() != nil) != plugged {
					t.Errorf("step %d: plugged in: %v, heard: %v, starting sounds: %v", step, plugged, heard, s.clips.Load() != nil)
				}
			})
		}
	})
}
