package game

const (
	// NestHits is how many raids break the nest.
	NestHits = 3
	// NestRadius is how near an enemy's body must come to raid it.
	NestRadius = 24 * Unit
	// Staying this near to a nest under attack is no camping.
	guardReach = 300 * Unit
)

// raidNest lets each enemy that has reached the nest strike it once and flee.
func (s *step) raidNest() {
	for _, seat := range s.seats() {
		d := &s.Dragons[seat]
		if d.Role == RoleEnemy && d.exposed() && s.Wave.Nest > 0 &&
			s.Arena.Between(s.Arena.Nest, d.Pos).within(d.half().plus(Vec{NestRadius, NestRadius})) {
			s.Wave.Nest--
			s.Wave.Progress++
			d.dismiss()
			s.emit(Event{Kind: EventWound, Actor: d.ID, At: s.Arena.Nest.point(), Amount: int16(s.Wave.Nest)})
		}
	}
}

func (w *World) guardsNest(d *Dragon) bool {
	return w.Wave.Objective == ObjectiveDefend && w.Arena.Between(w.Arena.Nest, d.Pos).steps() < guardReach
}
