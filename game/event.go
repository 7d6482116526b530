package game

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
	EventRespawn               //
	EventPickup                // Detail is the Item
	EventCharge                // an item's wind-up begins; Detail is the Item
	EventJetpack               // lasts while the dragon's Jet runs
	EventWarp                  // from At to To
	EventRail                  // the beam runs from At for Amount units, signed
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
	EventHatch                 //
	EventWound                 // the boss or the nest is hit
	EventStreak                // Amount is the length
	EventCountdown             // Amount is the seconds left; 0 is "go"
	EventSuddenDeath           //
	EventWave                  // a wave begins
	EventWaveDone              // Detail is 1 if the objective was met
	EventRoundEnd              // Actor is the winner, if one rider won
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
