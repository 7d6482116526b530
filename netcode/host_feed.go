package netcode

import (
	"slices"
	"time"

	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/transport"
)

const (
	// feedLength is how many bulletins the host keeps: over six seconds' worth.
	feedLength = 256
	// freshRepeats is how many of the newest bulletins each datagram repeats.
	freshRepeats = 4
	// batchInterval is how often KCP takes over what is still unacknowledged.
	batchInterval = 500 * time.Millisecond
	// snapshotInterval is the least time between two snapshots to one peer.
	snapshotInterval = time.Second
	// ackSlack is how long acknowledgements may stand still before a gap is assumed.
	ackSlack = 200 * time.Millisecond
)

// feed is the numbered bulletins that all peers read.
type feed struct {
	told      wire.Cursor
	next      int64
	bulletins [feedLength][]byte

	news    wire.News
	scratch []byte
}

// publish adds a bulletin if the queues have anything new.
func (f *feed) publish(queues *wire.Queues) {
	if f.told != queues.Cursor {
		slot := &f.bulletins[f.next%feedLength]
		*slot = queues.AppendBulletin((*slot)[:0], &f.told)
		f.next++
	}
}

// fill puts bulletins into the news, from first on, as many as fit in size
// bytes. It returns the number after the last.
func (f *feed) fill(first int64, size int) int64 {
	f.news.First, f.news.Bulletins = uint16(first), f.news.Bulletins[:0]
	size -= wire.NewsOverhead
	n := first
	for ; n < min(f.next, first+wire.MaxNewsBulletins); n++ {
		bulletin := f.bulletins[n%feedLength]
		if size -= len(bulletin) + wire.BulletinOverhead; size < 0 {
			break
		}
		f.news.Bulletins = append(f.news.Bulletins, bulletin)
	}
	return n
}

// sendToAll sends each peer its one datagram of this slot.
func (h *Host) sendToAll() {
	if len(h.unsaid.Changes) > 0 {
		h.broadcast(&h.unsaid)
		h.unsaid.Changes = nil
	}
	for _, m := range h.members {
		if m.conn == nil {
			continue
		}
		if m.wantsSnapshot && !h.now.Before(m.nextSnapshot) {
			h.sendSnapshot(m)
		}
		m.conn.Flush(h.now, h.newsFor(m))
	}
}

// newsFor queues a peer's batch on the KCP lane when one is due, and returns
// its payload for the fresh lane.
func (h *Host) newsFor(m *member) []byte {
	f := &h.feed
	if f.next-m.acked >= feedLength {
		m.overwhelmed = true
		return nil
	}
	f.news.Sync, f.news.Timed, f.news.Transit = m.sync, m.timed, m.transit
	f.news.MinDelay = h.minDelayFor(m)
	if m.kcpOnly || !h.now.Before(m.nextBatch) {
		m.nextBatch = h.now.Add(batchInterval)
		for m.batched = max(m.batched, m.acked); m.batched < f.next; {
			m.batched = f.fill(m.batched, transport.MaxMessage)
			f.scratch = f.news.AppendMessage(f.scratch[:0])
			m.send(f.scratch)
			m.timed, f.news.Timed = false, false
		}
	}
	if m.kcpOnly || m.acked == f.next {
		return nil
	}
	// Repeating only the newest keeps the cost the same on any round trip. A peer
	// that has missed them all stops acknowledging, and then gets the oldest again.
	// A host that catches up after a stall publishes more than that at once.
	first := max(m.acked, min(m.offered, f.next-freshRepeats))
	if h.now.Sub(m.lastProgress) > ackSlack {
		first = m.acked
	}
	m.offered = max(m.offered, f.fill(first, transport.MaxFresh))
	m.timed = false
	f.scratch = f.news.Append(f.scratch[:0])
	return f.scratch
}

// sendSnapshot starts a peer on the feed, at its newest bulletin.
func (h *Host) sendSnapshot(m *member) {
	m.wantsSnapshot, m.nextSnapshot = false, h.now.Add(snapshotInterval)
	m.sync = wire.NextSync(m.sync)
	m.acked, m.batched, m.timed = h.feed.next, h.feed.next, false
	if m.evidenceFor != 0 {
		if state := &h.evidence[m.evidenceFor%evidenceTicks]; state.Tick == m.evidenceFor {
			m.send(wire.Encode(&wire.Evidence{State: *state}))
		}
		m.evidenceFor = 0
	}
	snapshot := &wire.Snapshot{
		Sync: m.sync, Epoch: h.epoch, World: h.world,
		Next: uint16(h.feed.next), Schedule: h.script.scheduled(),
	}
	h.script.Save(snapshot, &h.feed.told)
	m.send(wire.Encode(&m.places))
	m.send(wire.Encode(h.setup()))
	m.send(wire.Encode(snapshot))
	h.totals.Snapshots++
}

func (h *Host) broadcast(message wire.Message) {
	data := wire.Encode(message)
	for _, m := range h.members {
		if m.conn != nil && m.sync != 0 {
			m.send(data)
		}
	}
}

// minDelayFor gives the hosting player the guests' median input delay, so that
// hosting is no advantage.
func (h *Host) minDelayFor(owner *member) uint8 {
	if owner.token != h.config.Owner {
		return 0
	}
	delays := make([]uint8, 0, 64)
	for _, m := range h.members {
		if m != owner && m.conn != nil && m.seated() {
			delays = append(delays, min(m.delay, maxInputDelay))
		}
	}
	if len(delays) == 0 {
		return 0
	}
	slices.Sort(delays)
	return delays[len(delays)/2]
}
