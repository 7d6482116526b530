package transport

import (
	"net/netip"
	"sync"
	"time"
)

// A batch that is full drops what comes next, as a router would.
const (
	maxBatchPackets = 4096
	maxBatchBytes   = 1 << 20
)

// batch holds datagrams back to back in memory that is used again and again.
type batch struct {
	entries []batchEntry
	bytes   []byte
}

type batchEntry struct {
	peer       netip.AddrPort
	at         time.Time
	start, end int
}

func (b *batch) add(peer netip.AddrPort, at time.Time, data []byte) {
	if len(data) > MaxDatagram || len(b.entries) == maxBatchPackets || len(b.bytes)+len(data) > maxBatchBytes {
		return
	}
	b.entries = append(b.entries, batchEntry{peer, at, len(b.bytes), len(b.bytes) + len(data)})
	b.bytes = append(b.bytes, data...)
}

func (b *batch) data(e batchEntry) []byte { return b.bytes[e.start:e.end:e.end] }

func (b *batch) clear() { b.entries, b.bytes = b.entries[:0], b.bytes[:0] }

// inbox passes datagrams from any goroutine to one reader. The reader works
// through one batch while the other fills.
type inbox struct {
	arrived chan struct{}

	mu      sync.Mutex
	filling batch
	reading batch
	next    int
}

func newInbox() *inbox { return &inbox{arrived: make(chan struct{}, 1)} }

func (in *inbox) put(from netip.AddrPort, at time.Time, data []byte) {
	in.mu.Lock()
	in.filling.add(from, at, data)
	in.mu.Unlock()
	signal(in.arrived)
}

// take returns the oldest datagram, dated no later than now.
func (in *inbox) take(now time.Time) (Packet, bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.next == len(in.reading.entries) {
		in.reading.clear()
		in.reading, in.filling, in.next = in.filling, in.reading, 0
		if len(in.reading.entries) == 0 {
			return Packet{}, false
		}
	}
	e := in.reading.entries[in.next]
	in.next++
	if e.at.After(now) {
		e.at = now
	}
	return Packet{From: e.peer, Data: in.reading.data(e), At: e.at}, true
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
