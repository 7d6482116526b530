package game

// In Heist two sides fight over one egg, which is Eggs[0]. A side scores when the
// egg has lain in its nest for NestTicks; until then a rival can steal it back.
const (
	NestTicks = 3 * TicksPerSecond
	// NestReach is how near its nest a side must bring or throw the egg.
	NestReach = 52 * Unit
	// LayTicks is the warning before a new egg appears.
	LayTicks = 3 * TicksPerSecond
	// TossWindUp is the ticks between the item button and the throw.
	TossWindUp = 4

	ladenSpeed   = 14 * Unit
	ladenGravity = Unit * 3 / 8 // more than its own
	tossSpeed    = 20 * Unit
	tossRise     = 9 * Unit

	// A loose egg is nobody's at first, and its last bearer's only after longer.
	looseGrace, bearersGrace = 4, 16
	// One that nobody touches for this long is laid again.
	lostTicks = 12 * TicksPerSecond

	goalPoints = 5 // for the last bearer; the side's score is its eggs
)

// Heist is the state of ModeHeist.
type Heist struct {
	Nests  [2]Vec   // TeamSun's and TeamMoon's
	Home   Vec      // where the egg is laid
	Bearer DragonID // who has the egg, or had it last; they are Laden while they do
	Moves  uint16   // how often it has been laid or taken, to key its events
	Wait   uint8    // ticks until it is laid, while there is none
	Loose  uint8    // ticks since it was let go; 0 while it is borne
	Toss   uint8    // the age of the bearer's throw
	Side   Team     // that of Bearer
	Nested bool     // it lies in Side's nest, and its Hatch counts down
}

func (s *State) emitEgg(kind EventKind, actor DragonID) {
	h := &s.Heist
	s.emit(Event{Kind: kind, Actor: actor, Count: s.Round.Number<<16 | uint32(h.Moves), At: s.Eggs[0].Pos.point(), Detail: uint8(h.Side)})
}

// tendHeist moves the egg through a tick, wherever it is.
func (s *step) tendHeist(commands *Commands) {
	if s.Round.Mode != ModeHeist || !s.Round.contested() {
		return
	}
	switch h, egg := &s.Heist, &s.Eggs[0]; {
	case egg.Owner == 0:
		if runDown(&h.Wait) && s.onBeat(1) {
			*egg = Egg{Owner: s.foeID(fromEgg), Pos: h.Home, Hatch: HatchTicks}
			h.Moves, h.Loose = h.Moves+1, bearersGrace
			s.emitEgg(EventLay, 0)
		}
	case h.Nested:
		s.broodEgg(h, egg)
	case h.Loose == 0:
		s.bearEgg(h, egg, commands)
	case h.Loose >= lostTicks:
		s.awaitEgg()
	default:
		h.Loose++
		if s.moveEgg(egg); !s.nestEgg(h, egg) && h.Loose > looseGrace {
			s.offerEgg(h, egg)
		}
	}
}

// awaitEgg takes the egg away, and announces where the next will be.
func (w *World) awaitEgg() {
	w.Eggs[0] = Egg{}
	w.Heist = Heist{Nests: w.Heist.Nests, Moves: w.Heist.Moves, Home: w.eggHome(), Wait: LayTicks}
}

func (s *step) offerEgg(h *Heist, egg *Egg) {
	who := takers{exposed: true} // or a new rider could steal it at no risk
	if h.Nested {
		who.notSide = h.Side
	} else if h.Loose < bearersGrace {
		who.not = h.Bearer
	}
	d := s.nearestTaker(egg.Pos, who)
	if d == nil || d.Open > 0 {
		return
	}
	kind := EventTake
	if h.Nested {
		kind = EventSteal
	}
	d.Laden, egg.Hatch = true, HatchTicks
	h.Bearer, h.Side, h.Moves, h.Loose, h.Toss, h.Nested = d.ID, d.Team, h.Moves+1, 0, 0, false
	s.emitEgg(kind, d.ID)
}

func (s *step) bearEgg(h *Heist, egg *Egg, commands *Commands) {
	seat, seated := s.Find(h.Bearer)
	d := &s.Dragons[seat]
	if !seated || !d.Laden {
		s.emitEgg(EventFumble, h.Bearer)
		egg.Vel, h.Loose, h.Toss, h.Side = Vec{egg.Vel.X / 2, -eggSpring}, 1, 0, TeamNone
		return
	}
	egg.Pos, egg.Vel = d.Pos.plus(Vec{Y: BodyHeight/2 - EggRadius}), d.Vel
	switch {
	case s.nestEgg(h, egg):
		d.Laden = false
	case h.Toss >= TossWindUp:
		egg.Vel, d.Laden, h.Loose, h.Toss = d.Toss(), false, 1, 0
		s.emitEgg(EventToss, d.ID)
	case h.Toss > 0:
		h.Toss++
	case commands[seat].Buttons&PressItem != 0:
		h.Toss = 1
		s.emitEgg(EventHeave, d.ID)
	}
}

// Toss returns the velocity with which a dragon would throw the egg now.
func (d *Dragon) Toss() Vec {
	return Vec{Fixed(d.Facing)*tossSpeed + d.Vel.X/4, d.Vel.Y/4 - tossRise}
}

// nestEgg settles an egg that has come near the nest of those who carried or threw it.
func (s *step) nestEgg(h *Heist, egg *Egg) bool {
	if h.Side == TeamNone {
		return false
	}
	way := s.Arena.Between(egg.Pos, h.Nests[h.Side-TeamSun])
	if !way.inCircle(NestReach) {
		return false
	}
	if _, walled := s.hitRock(egg.Pos, way); walled {
		return false
	}
	h.Nested, h.Loose, h.Toss, egg.Vel, egg.Hatch = true, 1, 0, Vec{}, NestTicks
	s.emitEgg(EventNest, h.Bearer)
	return true
}

func (s *step) broodEgg(h *Heist, egg *Egg) {
	if h.Side == TeamNone {
		h.Nested = false
		return
	}
	way := s.Arena.Between(egg.Pos, h.Nests[h.Side-TeamSun].plus(Vec{Y: BodyHeight/2 - EggRadius}))
	egg.Pos = Vec{s.Arena.WrapX(egg.Pos.X + way.X/2), egg.Pos.Y + way.Y/2}
	if !runDown(&egg.Hatch) {
		s.offerEgg(h, egg)
		return
	}
	addPoints(&s.Round.TeamScore[h.Side-TeamSun], 1)
	if d := s.dragon(h.Bearer); d != nil {
		s.award(d, goalPoints)
	}
	s.emitEgg(EventGoal, h.Bearer)
	s.awaitEgg()
}
