package sequencer

import (
	"math"
	"slices"

	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/transport"
)

const (
	// feedLength is how many bulletins the host keeps: over six seconds' worth.
	feedLength = 128
	// A bulletin is repeated until the chance of losing every copy is under missedShare.
	missedShare, maxCopies = 0.003, 5
	// freshBytes is what repeats and hints may fill a datagram to. It then crosses any path.
	freshBytes = 480
)

// feed is what all subscribers read: numbered bulletins, and hints that are in none of them yet.
type feed struct {
	published wire.Cursor
	next      int64
	bulletins [feedLength][]byte

	hints     []wire.Hint
	surprised uint64 // the seats with a hint that has not been relayed

	news    wire.News
	writer  wire.NewsWriter
	scratch []byte
}

// Publish makes bulletins of the tick that has run and the commands that have become final.
func (s *Sequencer) Publish() {
	f := &s.feed
	for ; f.published != s.log.Cursor; f.next++ {
		slot := &f.bulletins[f.next%feedLength]
		*slot = s.log.AppendBulletin((*slot)[:0], &f.published)
	}
	f.hints = slices.DeleteFunc(f.hints, func(h wire.Hint) bool { return h.Tick <= f.published.Final[h.Seat] })
}

// News returns a subscriber's payload for the fresh lane, which lasts until the next
// call, or nil if there is nothing that it has not been sent. Bulletins that it is
// known to lack go on the KCP lane. Nothing is sent again for being slow.
func (s *Sequencer) News(sub *Subscriber, advice wire.Advice) []byte {
	f := &s.feed
	if f.next-sub.acked >= feedLength {
		sub.Overwhelmed = true
		return nil
	}
	if sub.carried[0] == f.next && !f.surprises(sub) && !sub.Lacking() {
		return nil
	}
	news := &f.news
	news.Sync, news.Advice, news.Ran = sub.sync, advice, f.published.Ran
	news.Timed, news.Hints = false, nil
	if sub.KCPOnly {
		news.Timed, news.Transit, sub.timed = sub.timed, sub.transit, false
		news.Hints = f.hints
		f.sendReliably(sub, f.next)
		sub.carried[0] = f.next
		return nil
	}
	if !sub.answered {
		sub.lacks = f.next // the fresh lane may overtake its snapshot
	}
	lacking := sub.Lacking()
	if lacking {
		f.sendReliably(sub, sub.lacks)
	}

	first := max(sub.acked, sub.entrusted, sub.carried[copies(sub.Loss)-1])
	for f.size(first) > freshBytes && first < sub.carried[0] || f.size(first) > transport.MaxFresh || f.next-first > wire.MaxNewsBulletins {
		first++
	}
	// Should KCP's one copy of a gap be lost too, its next would come after the client's
	// prediction has run out. So the datagrams that follow reach back over the gap.
	if lacking && sub.answered {
		sub.mending = copies(sub.Loss)
	} else if sub.mending > 0 && sub.acked < sub.lacks && f.size(sub.acked) <= transport.MaxFresh && f.next-sub.acked <= wire.MaxNewsBulletins {
		sub.mending, first = sub.mending-1, sub.acked
	}
	f.fill(first, f.next)
	room := max(0, freshBytes-f.size(first)) / wire.MaxHintBytes
	news.Hints = f.hints[:min(len(f.hints), room)]
	news.Timed, news.Transit, sub.timed = sub.timed, sub.transit, false
	copy(sub.carried[1:], sub.carried[:])
	sub.carried[0] = f.next
	f.scratch = f.writer.Append(f.scratch[:0], news)
	return f.scratch
}

// copies returns how many datagrams in a row should carry a bulletin.
func copies(loss float64) int {
	n := 1
	for n < maxCopies && math.Pow(loss, float64(n)) > missedShare {
		n++
	}
	return n
}

// sendReliably gives KCP the bulletins before end that it has not had.
func (f *feed) sendReliably(sub *Subscriber, end int64) {
	for first, more := max(sub.entrusted, sub.acked), true; more; first = sub.entrusted {
		sub.entrusted = min(end, first+wire.MaxNewsBulletins)
		f.fill(first, sub.entrusted)
		f.scratch = f.news.AppendMessage(f.scratch[:0])
		sub.Send(f.scratch)
		f.news.Timed, more = false, sub.entrusted < end
	}
}

func (f *feed) fill(first, end int64) {
	f.news.First, f.news.Bulletins = uint16(first), f.news.Bulletins[:0]
	for n := first; n < end; n++ {
		f.news.Bulletins = append(f.news.Bulletins, f.bulletins[n%feedLength])
	}
}

// size bounds the bytes of news that has every bulletin from first on, and no hint.
func (f *feed) size(first int64) int {
	size := wire.NewsOverhead
	for n := first; n < f.next; n++ {
		size += len(f.bulletins[n%feedLength]) + wire.BulletinOverhead
	}
	return size
}
