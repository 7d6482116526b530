// Package kcpclock makes tests on simulated time repeatable.
package kcpclock

import (
	"time"

	"github.com/xtaci/kcp-go/v5"
)

// Align sleeps for under a millisecond, until KCP's own clock turns over. That
// clock's phase differs from process to process; a test under testing/synctest
// that calls this first runs the same every time.
func Align() {
	clock := kcp.NewKCP(0, nil)
	// The fake clock moves only in whole steps, so the edge is found to within one.
	for start := clock.Check(); clock.Check() == start; {
		time.Sleep(time.Microsecond)
	}
}
