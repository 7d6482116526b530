package sequencer

import (
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/wire"
)

// snapshotInterval is the least time between two snapshots to one subscriber.
const snapshotInterval = time.Second

// Subscriber is one connection's place in the feed. It begins by wanting a snapshot.
type Subscriber struct {
	Reliable interface{ Send(message []byte) error } // the KCP lane
	KCPOnly  bool

	Overwhelmed  bool      // a queue reached its limit
	LastProgress time.Time // when it last acknowledged something new, or all
	InputDelay   uint8
	Loss         float64 // of what it is sent, by its own count

	places wire.Seats

	sync         uint8
	upToDate     bool // it wants no snapshot
	nextSnapshot time.Time
	evidenceFor  game.Tick

	// Numbers of bulletins.
	acked     int64            // the first that it is not known to have
	lacks     int64            // it has said that those from acked up to this one never came
	entrusted int64            // the first that KCP has not taken
	carried   [maxCopies]int64 // the first that each of its latest datagrams did not reach
	mending   int              // how many more datagrams are to repeat what it lacks
	answered  bool             // it has reported since its snapshot

	timed   bool
	transit uint16
}

// Send puts a message on the reliable lane.
func (sub *Subscriber) Send(message []byte) {
	if sub.Reliable.Send(message) != nil {
		sub.Overwhelmed = true
	}
}

// Following reports whether the subscriber has been sent a snapshot.
func (sub *Subscriber) Following() bool { return sub.sync != 0 }

// Resync notes a request for a snapshot, and reports whether it is a new one.
func (sub *Subscriber) Resync(request *wire.Resync) (isNew bool) {
	if sub.upToDate && request.Mismatch {
		sub.evidenceFor = request.Tick
	}
	isNew, sub.upToDate = sub.upToDate, false
	return isNew
}

// Restart makes a snapshot due at once.
func (sub *Subscriber) Restart() { sub.upToDate, sub.nextSnapshot = false, time.Time{} }

// SnapshotDue reports whether it is time for SendSnapshot.
func (sub *Subscriber) SnapshotDue(now time.Time) bool {
	return !sub.upToDate && !now.Before(sub.nextSnapshot)
}

// Lacking reports whether it misses bulletins that KCP has not been given.
func (sub *Subscriber) Lacking() bool { return max(sub.acked, sub.entrusted) < sub.lacks }

// acknowledge notes that the peer has every bulletin before next, and misses some from
// there. Progress, not mere noise, shows that the link works both ways.
func (sub *Subscriber) acknowledge(next, missing, published int64, now time.Time) {
	sub.answered = true
	if next > sub.acked && next <= published || next == published {
		sub.acked, sub.LastProgress = next, now
	}
	if next == sub.acked {
		sub.lacks = min(next+missing, published)
	}
}

// noteTransit keeps the slowest transit since the last news: that is the one
// that the client must allow for.
func (sub *Subscriber) noteTransit(transit uint16) {
	if !sub.timed || int16(transit-sub.transit) > 0 {
		sub.timed, sub.transit = true, transit
	}
}

// Assign gives a subscriber the seats that its commands are for, and tells it
// from which tick on.
func (s *Sequencer) Assign(sub *Subscriber, places wire.Seats) {
	for player, place := range places {
		if place.ID != 0 {
			places[player].From = s.buffers[place.Seat].from
		}
	}
	if places != sub.places && sub.Following() {
		sub.Send(wire.Encode(new(places)))
	}
	sub.places = places
}

// SendSnapshot starts a subscriber on the feed, at its newest bulletin.
func (s *Sequencer) SendSnapshot(sub *Subscriber, now time.Time) {
	sub.upToDate, sub.nextSnapshot = true, now.Add(snapshotInterval)
	sub.sync = wire.NextSync(sub.sync)
	sub.acked, sub.lacks, sub.entrusted, sub.carried[0] = s.feed.next, s.feed.next, s.feed.next, s.feed.next
	sub.timed, sub.answered = false, false
	if state := &s.evidence[sub.evidenceFor%evidenceTicks]; sub.evidenceFor != 0 && state.Tick == sub.evidenceFor {
		sub.Send(wire.Encode(&wire.Evidence{State: *state}))
	}
	sub.evidenceFor = 0
	snapshot := &wire.Snapshot{
		Sync: sub.sync, Epoch: s.epoch, World: s.world,
		Next: uint16(s.feed.next), Schedule: s.log.Scheduled(),
	}
	s.log.Save(snapshot, &s.feed.published)
	sub.Send(wire.Encode(&sub.places))
	sub.Send(wire.Encode(snapshot))
}
