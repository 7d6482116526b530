package game

// A rider whose link is down comes back to what they left. Until the host frees
// their seat they count in their side, their party and every other head count,
// and they keep what they carry. They lose only the right to win: a round that
// they lead waits a moment for them, and then goes to those who are there.

// awayGrace is how long a round waits for a rider. Their Respawn counts it down.
const awayGrace = 5 * TicksPerSecond

func (d *Dragon) goAway() {
	held, ammo := d.Held, d.Ammo
	if d.Status == StatusDead {
		ammo = MaxAmmo
	} else if held == ItemNone && int(d.Use.Age) <= d.Using.WindUp() {
		held = d.Using
	}
	d.disarm()
	d.Status, d.Respawn, d.Held, d.Ammo = StatusAway, awayGrace, held, ammo
}

func (w *World) comeBack(seat Seat) {
	d := &w.Dragons[seat]
	held, ammo := d.Held, d.Ammo
	w.enter(seat, w.safestSpawn(d))
	d.Held, d.Ammo = held, ammo
}

func (d *Dragon) seated() bool  { return d.Status != StatusEmpty }
func (d *Dragon) present() bool { return d.Status == StatusAlive || d.Status == StatusDead }

// contends reports whether a rider is present, or still waited for.
func (d *Dragon) contends() bool { return d.present() || d.Status == StatusAway && d.Respawn > 0 }

// countRiders counts the people and bots of whom something is true.
func (s *State) countRiders(counts func(*Dragon) bool) (n int) {
	for seat := range MaxRiders {
		if counts(&s.Dragons[seat]) {
			n++
		}
	}
	return n
}

// riders counts the people and bots, away or not.
func (s *State) riders() int { return s.countRiders((*Dragon).seated) }
