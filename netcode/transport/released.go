package transport

import (
	"context"
	"errors"
	"net/netip"
	"time"

	"wyrmlance/netcode/internal/kcpclock"
)

// Close is End with a reason in words.
func (c *Conn) Close(now time.Time, reason string) { c.End(now, errors.New(reason)) }

// Close is End with a reason in words.
func (d *Dialer) Close(now time.Time, reason string) { d.End(now, errors.New(reason)) }

// Resolve returns the first address of ResolveAll, which may not be the one that answers.
func (a Address) Resolve(ctx context.Context) (netip.AddrPort, error) {
	addrs, err := a.ResolveAll(ctx)
	if err != nil {
		return netip.AddrPort{}, err
	}
	return addrs[0], nil
}

// AlignClock sleeps for under a millisecond, until KCP's own clock turns over.
//
// Deprecated: it serves only this project's tests on simulated time.
func AlignClock() { kcpclock.Align() }
