package cue

import (
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/frames"
)

// slack is how far a rollback may move an event that is still the same event.
const slack = game.ContactTicks

// voidTicks is how long the key of an event stays held when the whole prediction that it
// was in has been dropped. The ticks are then played anew, and it may come at any of them.
const voidTicks = 5 * game.TicksPerSecond

// Held keys are spread over buckets by actor, to keep each search short in a crowd.
const buckets = 64

// Tracker turns a client's frames into cues. The zero Tracker is ready.
type Tracker struct {
	// NoDeduplication plays an event each time that its tick is simulated, to
	// show what the keys are for.
	//
	// Deprecated: it serves the project's own overlay and measurements.
	NoDeduplication bool

	held [buckets][]heldKey
	long []longSound

	frame   *frames.Frame
	epoch   uint32
	scratch game.World
	live    [frames.MaxLocalPlayers]game.Command // for scratch
	cues    []Cue
	log     []Entry
}

// heldKey remembers an event that has been played.
type heldKey struct {
	key       game.Key
	tick      game.Tick // where the event stands now, or stood last
	confirmed bool
	voidUntil game.Tick // see voidTicks
}

func (h heldKey) isVoid(confirmed game.Tick) bool { return !h.confirmed && confirmed < h.voidUntil }

// Update returns the cues of one frame and the verdicts behind them. Both are
// valid until the next call.
func (t *Tracker) Update(frame *frames.Frame, local Local) ([]Cue, []Entry) {
	t.frame, t.cues, t.log = frame, t.cues[:0], t.log[:0]
	if frame.Epoch != t.epoch {
		t.forget()
		t.epoch = frame.Epoch
	}
	if frame.Restarted {
		t.voidPrediction()
	}
	if frame.Restarted || frame.FirstSimulated <= frame.Predicted || frame.FirstConfirmed <= frame.Confirmed {
		t.hearConfirmed()
		t.hearPredicted(local.Time)
		t.stopLongSounds()
		t.releaseKeys()
	}
	t.anticipate(&local)
	return t.cues, t.log
}

// Close returns the cues that stop whatever is still sounding.
func (t *Tracker) Close() []Cue {
	t.cues, t.log = t.cues[:0], t.log[:0]
	t.forget()
	return t.cues
}

// AwaitsHost reports whether a kind of event decides a life or a score. Such an
// event is cued only once the host has confirmed it, so it is never taken back.
func AwaitsHost(kind game.EventKind) bool {
	switch kind {
	case game.EventDeath, game.EventStreak, game.EventHunter, game.EventSuddenDeath,
		game.EventWave, game.EventWaveDone, game.EventRoundEnd, game.EventMatchEnd,
		game.EventReload, game.EventDrop, game.EventFlood, game.EventSteal, game.EventGoal:
		return true
	default:
		return false
	}
}

func (t *Tracker) voidPrediction() {
	for _, bucket := range t.held {
		for i := range bucket {
			if held := &bucket[i]; held.tick >= t.frame.FirstConfirmed {
				held.voidUntil = t.frame.Confirmed + voidTicks
			}
		}
	}
}

func (t *Tracker) hearConfirmed() {
	for tick := t.frame.FirstConfirmed; tick <= t.frame.Confirmed; tick++ {
		for _, event := range t.eventsOf(tick) {
			held := t.hear(event, tick, tick >= t.frame.FirstSimulated)
			if !held.confirmed {
				held.tick, held.confirmed = tick, true
			}
		}
	}
}

func (t *Tracker) hearPredicted(onScreen float64) {
	f := t.frame
	for tick := max(min(f.FirstSimulated, f.FirstNew-1), f.Confirmed+1); tick <= f.Predicted; tick++ {
		unseen := tick == f.Predicted && onScreen < float64(tick)
		for _, event := range t.eventsOf(tick) {
			if AwaitsHost(event.Kind) || t.isAmbiguous(event, tick) || unseen && t.isGuessedMeeting(event, tick) {
				continue
			}
			t.hear(event, tick, tick >= f.FirstSimulated)
		}
	}
}

// isGuessedMeeting reports whether an event comes of where a rider is guessed to be. It has no
// wind-up to hide a wrong guess, so it waits for the picture, which gives news one more tick.
func (t *Tracker) isGuessedMeeting(event game.Event, tick game.Tick) bool {
	meeting := event.Kind.IsContact() || event.Kind == game.EventParry || event.Kind == game.EventGrab || event.Kind == game.EventPickup
	return meeting && (t.isGuessed(event.Actor, tick) || t.isGuessed(event.Other, tick))
}

func (t *Tracker) isGuessed(id game.DragonID, tick game.Tick) bool {
	seat, ok := t.frame.World(tick).Find(id)
	if !ok {
		return false
	}
	_, origin := t.frame.Command(tick, seat)
	return origin == frames.OriginGuessed
}

// isAmbiguous reports whether a contact is a little too far from one that was played
// to be the same, while that one is unconfirmed. Both may yet settle on a tick
// between them, so the second waits for the host.
func (t *Tracker) isAmbiguous(event game.Event, tick game.Tick) bool {
	key := event.Key()
	return key.Kind.IsContact() && t.find(key, tick) == nil && slices.ContainsFunc(*t.bucket(key), func(held heldKey) bool {
		return held.key == key && !held.confirmed && distance(held.tick, tick) <= 2*slack
	})
}

func (t *Tracker) eventsOf(tick game.Tick) []game.Event {
	if world := t.frame.World(tick); world != nil {
		return world.Events()
	}
	return nil
}

// hear plays an event unless its key is held, and returns the key's record.
func (t *Tracker) hear(event game.Event, tick game.Tick, justSimulated bool) *heldKey {
	key := event.Key()
	held := t.find(key, tick)
	if held == nil {
		return t.start(event, tick)
	}
	// A contact's key returns with every meeting of the pair, so its record must
	// not creep along a run of them.
	if !held.confirmed && !key.Kind.IsContact() {
		held.tick = tick
	}
	switch {
	case !justSimulated:
	case t.NoDeduplication:
		t.play(event, tick)
	default:
		t.note(Duplicate, key, tick)
	}
	return held
}

// find returns the record of the event that has this key at about this tick.
func (t *Tracker) find(key game.Key, tick game.Tick) *heldKey {
	var nearest *heldKey
	bucket := *t.bucket(key)
	for i := range bucket {
		held := &bucket[i]
		if held.key != key {
			continue
		}
		// An action that moves farther is the same one until the host rules out its old tick.
		undecided := !key.Kind.IsContact() && !held.confirmed && held.tick >= t.frame.FirstConfirmed
		if distance(held.tick, tick) > slack && !undecided && !held.isVoid(t.frame.Confirmed) {
			continue
		}
		if nearest == nil || distance(held.tick, tick) < distance(nearest.tick, tick) {
			nearest = held
		}
	}
	return nearest
}

func distance(a, b game.Tick) game.Tick { return max(a-b, b-a) }

func (t *Tracker) bucket(key game.Key) *[]heldKey { return &t.held[key.Actor%buckets] }

func (t *Tracker) start(event game.Event, tick game.Tick) *heldKey {
	cue := t.play(event, tick)
	if event.Kind == game.EventJetpack {
		t.long = append(t.long, longSound{Cue: cue, began: tick})
	}
	bucket := t.bucket(cue.Key)
	*bucket = append(*bucket, heldKey{key: cue.Key, tick: tick})
	return &(*bucket)[len(*bucket)-1]
}

func (t *Tracker) play(event game.Event, tick game.Tick) Cue {
	cue := Cue{Op: Play, Event: event, Key: event.Key(), Tick: tick, Own: t.owns(event.Actor) || t.owns(event.Other)}
	t.cues = append(t.cues, cue)
	t.note(Played, cue.Key, tick)
	return cue
}

func (t *Tracker) owns(id game.DragonID) bool {
	return id != 0 && slices.Contains(t.frame.Own[:], id)
}

func (t *Tracker) note(verdict Verdict, key game.Key, tick game.Tick) {
	t.log = append(t.log, Entry{Verdict: verdict, Key: key, Tick: tick, At: t.frame.Predicted})
}

// releaseKeys drops the keys that no tick still open to a rollback can match.
func (t *Tracker) releaseKeys() {
	for i := range t.held {
		t.held[i] = slices.DeleteFunc(t.held[i], func(held heldKey) bool {
			if held.tick+slack > t.frame.Confirmed || held.isVoid(t.frame.Confirmed) {
				return false
			}
			// A full state skips ticks, so nothing is known of their events.
			if !held.confirmed && !t.frame.Restarted {
				t.note(False, held.key, held.tick)
			}
			return true
		})
	}
}

func (t *Tracker) forget() {
	for _, sound := range t.long {
		t.stop(sound)
	}
	t.long = t.long[:0]
	for i := range t.held {
		t.held[i] = t.held[i][:0]
	}
}
