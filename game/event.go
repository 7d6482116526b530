package game

import "fmt"

// EventKind says what happened.
type EventKind uint8

// The kinds of event. Replays store these numbers, so new kinds go last.
const (
	EventNone        EventKind = iota
	EventFlap                  // the wind-up begins
	EventAim                   // the pistol's wind-up begins
	EventShot                  // the bolt leaves
	EventClash                 // level lances, or two who cannot hurt each other
	EventDeath                 // Actor died; Other gets the credit; Detail is the Cause; Amount the lance margin
	EventRespawn               // a foe's arrival too
	EventPickup                // Detail is the Item
	EventCharge                // an item's wind-up begins; Detail is the Item
	EventJetpack               // lasts while the dragon's Jet runs
	EventWarp                  // from At to To
	EventRail                  // the beam runs from At for Amount units, signed; Detail is the Lag
	EventFirebomb              // it is thrown
	EventShield                // it goes up
	EventBurst                 // a firebomb lands
	EventBlock                 // a shield takes a hit or turns a bolt
	EventBump                  // against a ledge or the ceiling
	EventSpark                 // a bolt hits rock
	EventAnnounce              // an item is about to appear; Detail is the Item
	EventGrab                  // the lava takes hold
	EventEscape                // and lets go
	EventCrumble               // a ledge falls
	EventHunter                // Actor is the hunter, Other its prey
	EventEgg                   // an egg is collected
	EventHatch                 // Actor comes out of the egg that Other dropped
	EventWound                 // Other hits the boss, or Actor the nest; Amount is the hits left
	EventStreak                // Amount is the length
	EventCountdown             // Amount is the seconds left; 0 is "go"
	EventSuddenDeath           // time is up with a tie
	EventWave                  // a wave begins; Amount is its number and Detail its Objective
	EventWaveDone              // Detail is 1 if the objective was met
	EventRoundEnd              // Actor is the winner, if one rider won; Detail the Team, if a side did
	EventLunge                 // the wind-up begins
	EventDash                  // and ends
	EventMiss                  // the dash met nothing, and Actor is open
	EventParry                 // Actor's dash turns Other's lance or bolt; Detail is the Cause
	EventReload                // a lance kill wins a shot back
	EventPike                  // lasts while the dragon's Pike runs
	EventBreath                // and its Breath
	EventSpurs                 // and its Spurs
	EventDrop                  // Actor's item stays where they fell; Detail is the Item
	EventHaunt                 // a ghost's wind-up begins
	EventGust                  // and it blows
	EventFlood                 // the lava begins to close in on a bout
	EventMatchEnd              // the last bout of several has ended; as EventRoundEnd
	EventLay                   // a heist's egg appears. In the rest Actor is its bearer and Detail their Team
	EventTake                  // it is picked up
	EventSteal                 // it is taken from a nest
	EventHeave                 // the throw's wind-up begins
	EventToss                  // it is thrown
	EventFumble                // it is knocked loose
	EventNest                  // it settles in a nest
	EventGoal                  // and has lain there long enough
	EventTell                  // a boss winds up; Detail is the Move to come
	EventRush                  // its charge begins
	EventStagger               // it falls open
	// EventKinds is how many kinds there are.
	EventKinds
)

// Cause is what killed a rider.
type Cause uint8

// The causes.
const (
	CauseLance Cause = iota
	CauseBolt
	CauseRail
	CauseFire
	CauseLava
)

// Event is something that happened in one tick.
type Event struct {
	Actor, Other DragonID
	Count        uint32 // the actor's count of such events; 0 for a contact
	At, To       Point
	Amount       int16
	Kind         EventKind
	Detail       uint8
}

// ContactTicks is how far apart two contacts with one key can be and still be
// the same contact, moved by a rollback.
const ContactTicks = 3

// Key identifies an event across rollbacks. It never holds the tick, because a
// rollback may move the event to another one.
type Key struct {
	Kind  EventKind
	Actor DragonID
	Which uint32 // the count of an action, or the other party of a contact
}

// IsContact reports whether events of this kind are keyed by who met whom.
func (k EventKind) IsContact() bool {
	return k == EventClash || k == EventBlock || k == EventBump || k == EventWound
}

// Key returns what identifies e across rollbacks.
func (e Event) Key() Key {
	switch {
	case !e.Kind.IsContact():
		return Key{e.Kind, e.Actor, e.Count}
	case e.Other != 0 && e.Other < e.Actor:
		return Key{e.Kind, e.Other, uint32(e.Actor)}
	default:
		return Key{e.Kind, e.Actor, uint32(e.Other)}
	}
}

// String returns the form used in traces, such as flap/3/17.
func (k Key) String() string { return fmt.Sprintf("%s/%d/%d", k.Kind, k.Actor, k.Which) }

// emit records an event. In a full pool it takes the place of a flap or a bump,
// so that a crowd cannot drown out a death.
func (s *State) emit(e Event) {
	if s.EventCount < maxEvents {
		s.EventPool[s.EventCount] = e
		s.EventCount++
		return
	}
	for i := range s.EventPool {
		if kind := s.EventPool[i].Kind; kind == EventFlap || kind == EventBump {
			s.EventPool[i] = e
			return
		}
	}
}

// emitBy records the count-th event of a kind by one dragon, where it is.
func (s *State) emitBy(d *Dragon, kind EventKind, count uint32) {
	s.emit(Event{Kind: kind, Actor: d.ID, Count: count, At: d.Pos.point()})
}

// roundCount keys the n-th event of a kind that belongs to the round itself.
func (s *State) roundCount(n uint16) uint32 { return s.Round.Number<<8 | uint32(n&0xff) }
