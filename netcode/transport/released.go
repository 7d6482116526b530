package transport

import (
	"errors"
	"time"

	"wyrmlance/netcode/internal/kcpclock"
)

// Close is End with a reason in words.
func (c *Conn) Close(now time.Time, reason string) { c.End(now, errors.New(reason)) }

// Close is End with a reason in words.
func (d *Dialer) Close(now time.Time, reason string) { d.End(now, errors.New(reason)) }

// AlignClock sleeps for under a millisecond, until KCP's own clock turns over.
//
// Deprecated: it serves only this project's tests on simulated time.
func AlignClock() { kcpclock.Align() }
