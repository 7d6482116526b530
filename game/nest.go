package game

const (
	// NestHits is how many raids break the nest.
	NestHits = 4
	// nestRadius is how near an enemy's body must come to raid it.
	nestRadius = 24 * Unit
	// raidTicks is how long a raider clings to the nest, an easy mark, before it
	// strikes. Its Raid counts them.
	raidTicks = 30

	// Staying this near to a nest under attack is no camping.
	guardReach = 300 * Unit
)

// raidNest lets each enemy that has clung to the nest strike it once and flee.
// One that is knocked off must start again, and cannot while it reels.
func (s *step) raidNest() {
	for _, seat := range s.seats() {
		d := &s.Dragons[seat]
		if d.Role != RoleEnemy || !d.exposed() {
			continue
		}
		if d.Shoved > 0 || !s.Arena.Between(s.Arena.Nest, d.Pos).within(d.half().plus(Vec{nestRadius, nestRadius})) {
			d.Raid = 0
		} else if d.Raid++; d.Raid >= raidTicks && s.Wave.Nest > 0 {
			s.Wave.Nest--
			s.Wave.Progress++
			d.dismiss()
			s.emit(Event{Kind: EventWound, Actor: d.ID, At: s.Arena.Nest.point(), Amount: int16(s.Wave.Nest)})
		}
	}
}

// clingToNest steers a raider, whatever its pilot asks.
func (w *World) clingToNest(d *Dragon) {
	d.Flap.advance(FlapTicks, false, false)
	d.Vel = w.Arena.Between(d.Pos, w.Arena.Nest).part(wholeTick / 4)
}

func (w *World) guardsNest(d *Dragon) bool {
	return w.Wave.Objective == ObjectiveDefend && w.Arena.Between(w.Arena.Nest, d.Pos).steps() < guardReach
}
