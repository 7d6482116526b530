package game

// The limits of an arena.
const (
	MaxLedges   = 64
	MaxSpots    = 16
	MaxSpawns   = 64
	MaxDraughts = 16
)

// Arena is a place to fight. It wraps sideways, has a ceiling at y = 0 and
// lava at the bottom. It never changes once it is made.
type Arena struct {
	Name  string
	About string // its idea, in one line
	Theme string // names a palette and a landmark

	Width, Height Fixed
	// MinRiders and MaxRiders say whom it suits; it accepts any number.
	MinRiders, MaxRiders int

	Lava     Lava
	Ledges   []Ledge
	Draughts []Draught
	Spawns   []Vec // body centres
	Spots    []Vec // where items appear
	Nest     Vec   // what the riders defend in ModeWaves
	// Nests are those of Sun and Moon in ModeHeist. If they are zero, HeistNests works them out.
	Nests [2]Vec
	// Waves make it a stage of ModeQuest. With none, that mode is endless here.
	Waves []StageWave
}

// Lava is a surface that rises by Rise and falls again once in each Period.
type Lava struct {
	Level, Rise Fixed
	Period      uint32 // ticks
}

// Ledge is solid rock. It swings out by Travel and back once in each Period.
type Ledge struct {
	Rect
	Travel   Vec
	Period   uint32 // ticks
	Crumbles bool   // falls soon after it is stood on, and grows back
}

// LedgeState is the part of a crumbling ledge that changes.
type LedgeState struct {
	Wear uint8 // ticks since it was first stood on
	Gone uint8 // ticks until it is back; 0 while it is there
	// Falls counts how often it has crumbled, to key that event.
	Falls uint16
}

// Draught is a region of wind.
type Draught struct {
	Rect
	Push Vec // added to the velocity on each tick
}

// LedgeAt returns where a ledge is at a value of Round.Clock. Its X is not wrapped.
func (a *Arena) LedgeAt(index int, clock uint32) Rect {
	ledge := &a.Ledges[index]
	at := ledge.Rect
	at.X += swing(ledge.Travel.X, clock, ledge.Period)
	at.Y += swing(ledge.Travel.Y, clock, ledge.Period)
	return at
}

// LavaAt returns the y of the lava's surface at a value of Round.Clock, with no
// flood. World.Lava includes that.
func (a *Arena) LavaAt(clock uint32) Fixed {
	return a.Lava.Level - swing(a.Lava.Rise, clock, a.Lava.Period)
}

// swing eases from 0 to reach and back in one period.
func swing(reach Fixed, clock, period uint32) Fixed {
	if reach == 0 || period == 0 {
		return 0
	}
	const one = 1 << 12
	t := int64(clock%period) * 2 * one / int64(period)
	t = min(t, 2*one-t)
	return Fixed(int64(reach) * t * t * (3*one - 2*t) / (one * one * one))
}

// WrapX brings x into the arena.
func (a *Arena) WrapX(x Fixed) Fixed {
	if x >= 0 && x < a.Width {
		return x
	}
	if x %= a.Width; x < 0 {
		x += a.Width
	}
	return x
}

// Between returns the way from one position to another, the short way round.
func (a *Arena) Between(from, to Vec) Vec {
	half := a.Width / 2
	return Vec{a.WrapX(to.X-from.X+half) - half, to.Y - from.Y}
}
