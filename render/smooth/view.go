package smooth

import (
	"slices"

	"wyrmlance/game"
	"wyrmlance/render/geom"
)

// Vec is a position in arena units, or a velocity in units per tick.
type Vec = geom.Point

// View is one moment of a match, ready to draw. A picture depends on its View
// alone, so a frozen View gives a frozen picture.
type View struct {
	Arena *game.Arena
	// State is the newest simulated tick. Confirmed is the newest final one:
	// scores and the winner come from it, so they are never taken back.
	State, Confirmed *game.State

	// Time is the tick being shown, with its fraction. Whatever moves by itself,
	// such as lava and embers, takes its time from here.
	Time float64

	Camera Camera
	Own    []game.DragonID // the local players; or whom a spectator follows

	Lava    float64 // y of the surface
	Ledges  []Box   // by index in Arena.Ledges
	Dragons []Dragon
	Ghosts  []Dragon // the dead who haunt a bout
	Bolts   []Bolt
	Bombs   []Bomb
	Eggs    []Egg
	Course  *Course // nil outside a trial

	// Effects holds each started cue once, for EffectTicks, oldest first.
	Effects []Effect
	// Feed holds confirmed deaths and announcements, for FeedTicks, oldest first.
	Feed []Effect
}

// Dragon returns a dragon or a ghost that is drawn, or nil.
func (v *View) Dragon(id game.DragonID) *Dragon {
	for _, drawn := range [...][]Dragon{v.Dragons, v.Ghosts} {
		if i := slices.IndexFunc(drawn, func(d Dragon) bool { return d.ID == id }); i >= 0 {
			return &drawn[i]
		}
	}
	return nil
}

// Bearer returns the dragon that carries the egg of a heist, or nil.
func (v *View) Bearer() *Dragon {
	if d := v.Dragon(v.State.Heist.Bearer); d != nil && d.Sim.Laden {
		return d
	}
	return nil
}

// How long entries stay in View.Effects and View.Feed.
const (
	EffectTicks = 30
	FeedTicks   = 100
)

// Camera is the part of the arena to show. A screen of another shape shows at
// least this much.
type Camera struct {
	Centre Vec
	Size   Vec
}

// Box is a rectangle given by its top left corner and its size.
type Box = geom.Rect

// TrailLength is how many earlier ticks a dragon's trail holds.
const TrailLength = 6

// Dragon is a dragon as it is drawn: alive, or dead only in a prediction.
type Dragon struct {
	ID   game.DragonID
	Seat game.Seat
	Sim  *game.Dragon // in View.State
	Own  bool

	Pos, Vel Vec
	Trail    [TrailLength]Vec // where it was drawn on earlier ticks, relative to Pos
	Snap     bool             // put in place on this frame, not moved there

	// Each phase runs from 0 to 1 through its action, and is 0 at rest.
	Wing, Aim, Use float64
	Lunge          float64   // for a ghost, the wind-up of its gust
	Using          game.Item // what Use shows

	// Blends that ease toward the simulated value.
	Facing  float64 // -1 to 1
	Dive    float64 // 0 to 1
	Ground  float64 // 0 in the air, 1 on a ledge
	Skid    float64 // 0 to 1
	Stagger float64 // 0 to 1: dead in a prediction that the host has not confirmed
	Open    float64 // 0 to 1: helpless after a lunge or a parry
	Stride  float64 // units walked, for the legs
}

// Bolt is a pistol shot as it is drawn.
type Bolt struct {
	ID       game.ObjectID
	Pos      Vec
	Dir      float64
	Returned bool    // by a dash or a shield
	Age      float64 // ticks
}

// Bomb is a firebomb as it is drawn.
type Bomb struct {
	ID       game.ObjectID
	Pos, Vel Vec
	Burn     float64 // ticks of fire left; 0 in flight
}

// Egg is an egg as it is drawn.
type Egg struct {
	ID    game.ObjectID
	Pos   Vec
	Rank  game.Skill
	Hatch float64 // ticks left
}

// Effect is an event on show. Its particles are a function of its key and age.
type Effect struct {
	game.Event
	Age float64 // ticks since it started
}
