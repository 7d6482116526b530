package sequencer

import (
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
	// ackSlack is how long acknowledgements may stand still before a gap is assumed.
	ackSlack = 200 * time.Millisecond
)

// feed is the numbered bulletins that all subscribers read.
type feed struct {
	published wire.Cursor
	next      int64
	bulletins [feedLength][]byte

	news    wire.News
	scratch []byte
}

// Publish adds a bulletin if a tick has run or a command has become final.
func (s *Sequencer) Publish() {
	if f := &s.feed; f.published != s.log.Cursor {
		slot := &f.bulletins[f.next%feedLength]
		*slot = s.log.AppendBulletin((*slot)[:0], &f.published)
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

// News queues a subscriber's batch on the KCP lane when one is due, and returns
// its payload for the fresh lane, which lasts until the next call.
func (s *Sequencer) News(sub *Subscriber, now time.Time, minDelay uint8) []byte {
	f := &s.feed
	if f.next-sub.acked >= feedLength {
		sub.Overwhelmed = true
		return nil
	}
	f.news.Sync, f.news.Timed, f.news.Transit = sub.sync, sub.timed, sub.transit
	f.news.MinDelay = minDelay
	if sub.KCPOnly || !now.Before(sub.nextBatch) {
		sub.nextBatch = now.Add(batchInterval)
		for sub.batched = max(sub.batched, sub.acked); sub.batched < f.next; {
			sub.batched = f.fill(sub.batched, transport.MaxMessage)
			f.scratch = f.news.AppendMessage(f.scratch[:0])
			sub.Send(f.scratch)
			sub.timed, f.news.Timed = false, false
		}
	}
	if sub.KCPOnly || sub.acked == f.next {
		return nil
	}
	// Repeating only the newest keeps the cost the same on any round trip. A peer
	// that has missed them all stops acknowledging, and then gets the oldest again.
	// A host that catches up after a stall publishes more than that at once.
	first := max(sub.acked, min(sub.offered, f.next-freshRepeats))
	if now.Sub(sub.LastProgress) > ackSlack {
		first = sub.acked
	}
	sub.offered = max(sub.offered, f.fill(first, transport.MaxFresh))
	sub.timed = false
	f.scratch = f.news.Append(f.scratch[:0])
	return f.scratch
}
