package game

// The rail's beam is instant, level and goes through every rival up to the first
// rock. Its user hangs still and cannot turn while it charges.
const (
	// RailRange is the beam's length in open air.
	RailRange = 900 * Unit
	// RailRadius is half its thickness.
	RailRadius = 8 * Unit

	// This stops a dragon within the wind-up less MaxLag, so the beam starts from
	// the same place in the moment that the shooter saw and in the present.
	railBrake = 6 * Unit
	// Rock is looked for in stretches shorter than half of any arena.
	railStretch = RailRange / 4
)

func (d *Dragon) chargingRail() bool {
	return d.Using == ItemRail && d.Use.Age != 0 && int(d.Use.Age) <= ItemRail.WindUp()
}

func (d *Dragon) braceForRail() {
	d.Vel = Vec{toward(d.Vel.X, 0, railBrake), toward(d.Vel.Y, 0, railBrake)}
	d.keepFooting()
}

// Rewound returns where a seat's dragon was lag steps of Command.Lag ago, blended
// between ticks as the picture blends them. A rail is tested against this.
func (w *World) Rewound(seat Seat, lag uint8) Vec {
	lag = min(lag, MaxLag)
	ticks, newer := lag/LagPerTick, w.Dragons[seat].Pos
	if ticks > 0 {
		newer = w.Past[ticks-1][seat].vec()
	}
	back := w.Arena.Between(newer, w.Past[ticks][seat].vec())
	at := newer.plus(back.part(Fixed(lag%LagPerTick) * wholeTick / LagPerTick))
	return Vec{w.Arena.WrapX(at.X), at.Y}
}

// fireRail judges the whole shot in the moment that was on the shooter's screen.
func (s *step) fireRail(shooter Seat) {
	d := &s.Dragons[shooter]
	from, dir := s.Rewound(shooter, d.Lag).minus(Vec{Y: lanceRise}), Fixed(d.Facing)
	length := s.railLength(from, dir)
	s.emit(Event{
		Kind: EventRail, Actor: d.ID, Count: d.Use.Count, At: from.point(),
		Amount: int16(dir * length / Unit), Detail: d.Lag,
	})
	for _, seat := range s.seats() {
		target := &s.Dragons[seat]
		if !target.exposed() || !s.canHurt(d, target) {
			continue
		}
		at, half := s.Rewound(seat, d.Lag), target.half()
		if abs(at.Y-from.Y) < half.Y+RailRadius && s.Arena.WrapX(dir*(at.X-from.X)) < length+half.X {
			s.strike(seat, blow{by: d.ID, cause: CauseRail})
		}
	}
}

func (s *step) railLength(from Vec, dir Fixed) Fixed {
	for length := Fixed(0); length < RailRange; length += railStretch {
		if time, hit := s.hitRock(Vec{from.X + dir*length, from.Y}, Vec{X: dir * railStretch}); hit {
			return length + railStretch*time/wholeTick
		}
	}
	return RailRange
}
