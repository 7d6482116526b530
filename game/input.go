package game

// Input is everything from outside that goes into one tick.
type Input struct {
	Commands Commands
	Changes  []Change
}

// Commands holds one command for each seat.
type Commands [MaxDragons]Command

// Buttons is a set of presses and holds.
type Buttons uint8

// A press is set on one tick only; a hold on every tick that it lasts.
const (
	PressFlap Buttons = 1 << iota
	PressFire
	PressItem
	HoldFlap
	HoldDive
	PressLunge

	// Presses is the set of all presses.
	Presses = PressFlap | PressFire | PressItem | PressLunge
)

const (
	// FullSteer is the stick pushed all the way right.
	FullSteer = 4
	// LagPerTick is the number of steps of Command.Lag in a tick.
	LagPerTick = 16
	// MaxLag is 250 ms, the farthest that a rail looks back.
	MaxLag = 5 * LagPerTick
)

// Command is what one rider asks of one tick.
type Command struct {
	Steer    int8 // the stick averaged over the tick, within ±FullSteer
	SteerEnd int8 // where the stick ended
	Buttons  Buttons
	// Lag goes with PressItem: how far the moment on the rider's screen was
	// behind this command's tick.
	Lag uint8
}

// Continued is the best guess at the command after c: the stick stays where it
// ended and a dive goes on. It invents no press and no held flap.
func (c Command) Continued() Command {
	return Command{Steer: c.SteerEnd, SteerEnd: c.SteerEnd, Buttons: c.Buttons & HoldDive}
}

func (c Command) stick() Fixed { return clamp(Fixed(c.Steer), -FullSteer, FullSteer) }

// ChangeKind says what a Change does.
type ChangeKind uint8

// The kinds of change, each with the fields that it reads.
const (
	ChangeJoin    ChangeKind = iota // Seat, ID, Role, Skill, Profile
	ChangeLeave                     // Seat
	ChangeAway                      // Seat
	ChangeBack                      // Seat
	ChangeProfile                   // Seat, Profile
	ChangeRound                     // Mode, Length, Arena, Rules, NextBout: a countdown, then play
	ChangeLobby                     // Mode, Length, Arena, Rules: free flight
	ChangeHold                      // the clock of play goes back to its start, and no hunter is due
)

// Change is a decision of the host's, applied at the start of a tick. One that
// makes no sense, such as a join to a taken seat, does nothing.
type Change struct {
	Kind    ChangeKind
	Seat    Seat
	ID      DragonID
	Role    Role
	Skill   Skill
	Profile Profile
	Mode    Mode
	Length  uint32 // ticks
	Arena   *Arena
	Rules   Rules
	// NextBout goes on with a match whose Round.GoesOn, in its own mode and rules.
	// At any other time it is ignored, and a new match begins.
	NextBout bool
}

// Rules is what a host chooses besides the mode. Zero is the usual game.
type Rules struct {
	Variants   Variants
	Crowns     uint8      // to win a match of bouts; zero for DefaultCrowns
	Difficulty Difficulty // of the quest
	Seed       uint32     // gives every endless quest the same waves; zero for the match's own
}

// Valid reports whether these rules can be played as they are.
func (r Rules) Valid() bool {
	return r.Variants.Valid() && r.Crowns <= MaxCrowns && r.Difficulty.Valid()
}

// Profile is what a player chooses about their rider.
type Profile struct {
	Name   Name
	Colour uint8 // below Colours
	Team   Team  // a wish; the rules keep the sides in balance
	Ready  bool  // for the next round; a round's start clears it

	Crest, Pattern uint8 // below Crests and Patterns
}
