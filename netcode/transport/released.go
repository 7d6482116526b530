package transport

import (
	"errors"
	"time"
)

// Close is End with a reason in words.
func (c *Conn) Close(now time.Time, reason string) { c.End(now, errors.New(reason)) }

// Close is End with a reason in words.
func (d *Dialer) Close(now time.Time, reason string) { d.End(now, errors.New(reason)) }
