package blueprint

import (
	"image"
	"math"

	"wyrmlance/game"
	"wyrmlance/game/arenafile"
	"wyrmlance/render/geom"
)

// Kind is a sort of thing. The zero Kind stands for the arena as a whole.
type Kind uint8

// The kinds.
const (
	Ledge Kind = iota + 1
	Draught
	Spawn
	Item
	Nest     // that riders defend in waves
	TeamNest // Sun's and Moon's in Heist, which come and go together
	Lava
)

// keys are the kinds' names in the file.
var keys = [...]string{Ledge: "ledge", Draught: "draught", Spawn: "spawns", Item: "items", Nest: "nest", TeamNest: "nests", Lava: "lava"}

// IsBox reports whether things of the kind have a size.
func (k Kind) IsBox() bool { return k == Ledge || k == Draught }

// IsListed reports whether there can be any number of the kind. Those are the ones that are mirrored.
func (k Kind) IsListed() bool { return k >= Ledge && k <= Item }

// stands reports whether things of the kind belong on a ledge.
func (k Kind) stands() bool { return k == Spawn || k == Nest || k == TeamNest }

// ID names a thing until one of its kind is removed.
type ID struct {
	Kind  Kind
	Index int  // among those that the file lists
	Twin  bool // it is the mirror image of that one
}

// Original returns the ID of what is written in the file.
func (id ID) Original() ID { return ID{Kind: id.Kind, Index: id.Index} }

// Thing is a part of the arena, in whole units.
type Thing struct {
	ID
	// At is a box's top left corner, or the centre of a body. For the lava its Y is the level.
	At, Size image.Point
	Travel   image.Point // of a ledge, and of the lava's surface
	Period   float64     // seconds
	Crumbles bool
	Push     geom.Point
}

// body is the size of a dragon.
var body = whole(game.Vec{X: game.BodyWidth, Y: game.BodyHeight})

// Name returns what a player calls the thing.
func (t Thing) Name() string {
	switch {
	case t.Kind == Ledge && t.Moves():
		return "Moving ledge"
	case t.Crumbles:
		return "Crumbling ledge"
	case t.Kind == TeamNest:
		return [...]string{"Sun's nest", "Moon's nest"}[t.Index]
	}
	return [...]string{Ledge: "Ledge", Draught: "Draught", Spawn: "Spawn", Item: "Item spot", Nest: "Nest", Lava: "Lava"}[t.Kind]
}

// Moves reports whether the thing swings.
func (t Thing) Moves() bool { return t.Travel != image.Point{} }

// Box returns the room that a thing takes. It may reach past either side.
func (p *Plan) Box(t Thing) geom.Rect {
	switch {
	case t.Kind == Lava:
		t.Size = p.Size.Sub(t.At)
	case !t.Kind.IsBox():
		t.At, t.Size = t.At.Sub(body.Div(2)), body
	}
	return geom.Rect{X: float64(t.At.X), Y: float64(t.At.Y), W: float64(t.Size.X), H: float64(t.Size.Y)}
}

// fitted brings a thing inside the arena. Whether it may be there is for the checks to say.
func (p *Plan) fitted(t Thing) Thing {
	switch w, h := p.Size.X, p.Size.Y; {
	case t.Kind == Lava:
		t.At = image.Pt(0, clamp(t.At.Y, arenafile.MinSky, h))
		t.Travel = image.Pt(0, clamp(t.Travel.Y, arenafile.MinSky-t.At.Y, 0))
	case t.Kind.IsBox():
		t.At.Y = clamp(t.At.Y, 0, h-arenafile.MinSide)
		t.Size = image.Pt(clamp(t.Size.X, arenafile.MinSide, w), clamp(t.Size.Y, arenafile.MinSide, h-t.At.Y))
		t.Travel = image.Pt(clamp(t.Travel.X, -w, w), clamp(t.Travel.Y, -t.At.Y, h-t.At.Y-t.Size.Y))
		t.Push = geom.Pt(clamp(t.Push.X, -arenafile.MaxPush, arenafile.MaxPush), clamp(t.Push.Y, -arenafile.MaxPush, arenafile.MaxPush))
	default:
		t.At.Y = clamp(t.At.Y, body.Y/2, h)
	}
	// What lies across the wrap begins left of it, as people write it.
	if t.At.X = p.wrap(t.At.X); t.At.X+t.Size.X > p.Size.X {
		t.At.X -= p.Size.X
	}
	if t.Period = clamp(t.Period, 0, arenafile.MaxPeriod); !t.Moves() {
		t.Period = 0
	}
	return t
}

// reflected returns a thing's image in the middle of the arena.
func (p *Plan) reflected(t Thing) Thing {
	if t.Size.X < p.Size.X {
		t.At.X = -t.At.X - t.Size.X
	}
	t.Twin, t.Travel.X, t.Push.X = !t.Twin, -t.Travel.X, -t.Push.X
	return p.fitted(t)
}

// hasTwin reports whether mirroring would make a second of a thing.
func (p *Plan) hasTwin(t Thing) bool { return t.Kind.IsListed() && !alike(p.fitted(t), p.reflected(t)) }

func alike(a, b Thing) bool {
	a.Index, a.Twin = b.Index, b.Twin
	return a == b
}

func (p *Plan) wrap(x int) int { return (x%p.Size.X + p.Size.X) % p.Size.X }

func clamp[T int | float64](v, low, high T) T { return max(min(v, high), low) }

func rounded(p geom.Point) image.Point { return image.Pt(int(math.Round(p.X)), int(math.Round(p.Y))) }

// Exact returns whole units as the picture's.
func Exact(p image.Point) geom.Point { return geom.Pt(float64(p.X), float64(p.Y)) }
