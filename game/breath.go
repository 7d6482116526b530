package game

// Fire breath burns whoever is ahead, whichever lance is higher.
const (
	BreathTicks = 24
	// The flame is a cone from the body's centre, BreathSpread above and below at its end.
	BreathReach  = 170 * Unit
	BreathSpread = 40 * Unit
)

func (s *step) drawBreath(d *Dragon) {
	if d.Status == StatusAlive {
		d.Breath = BreathTicks
	}
	s.emitBy(d, EventBreath, d.Use.Count)
}

// breatheFire lets every flame burn even if its maker falls to another.
func (s *step) breatheFire() {
	var flames [MaxDragons]Seat
	lit := flames[:0]
	for _, seat := range s.seats() {
		if d := &s.Dragons[seat]; d.Breath > 0 && d.Turn == 0 {
			lit = append(lit, seat)
		}
	}
	for _, maker := range lit {
		d := &s.Dragons[maker]
		for _, seat := range s.seats() {
			target := &s.Dragons[seat]
			way := s.Arena.Between(d.Pos, target.Pos)
			if !d.Scorches(target, way) || !target.exposed() || !s.canHurt(d, target) {
				continue
			}
			if _, sheltered := s.hitRock(d.Pos, way); !sheltered {
				s.strike(seat, blow{by: d.ID, cause: CauseFire})
			}
		}
	}
}

// Scorches reports whether d's breath would reach a target at gap from it, in open air.
func (d *Dragon) Scorches(target *Dragon, gap Vec) bool {
	ahead, half := gap.X*Fixed(d.Facing), target.half()
	return ahead > 0 && ahead < BreathReach+half.X &&
		abs(gap.Y) < half.Y+min(ahead, BreathReach)*(BreathSpread/Unit)/(BreathReach/Unit)
}
