package netcode

import (
	"errors"
	"time"
)

// Close is End with a reason in words.
func (h *Host) Close(now time.Time, reason string) { h.End(now, errors.New(reason)) }
