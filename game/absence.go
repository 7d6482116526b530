package game

// A rider whose link is down comes back to what they left. Until the host frees
// their seat they count in their side, their party and every other head count,
// and they keep what they carry. They lose only the right to win: a round that
// they lead waits a moment for them, and then goes to those who are there.
//
// In a bout there is no shelter: the dragon hangs where it was, harmless and open to
// attack, and is out of the bout when the wait is over.

// awayGrace is how long a round waits for a rider. Their Respawn counts it down,
// or in a bout their Adrift.
const awayGrace = 5 * TicksPerSecond

func (d *Dragon) goAway(grace uint8) {
	held, spare, ammo := d.Held, d.Spare, d.Ammo
	if d.Status == StatusDead {
		ammo = startShots
	} else if d.Using != ItemNone && int(d.Use.Age) <= d.Using.WindUp() {
		// A use that has not taken effect is given back.
		switch held {
		case d.Using:
			spare++
		case ItemNone:
			held = d.Using
		default:
		}
	}
	d.disarm()
	d.Status, d.Respawn, d.Held, d.Spare, d.Ammo = StatusAway, grace, held, spare, ammo
}

// leaveAdrift keeps an absent rider in a bout for some ticks, and reports whether it did.
func (s *State) leaveAdrift(d *Dragon, grace uint8) bool {
	if !s.Round.oneLife() || grace == 0 {
		return false
	}
	if d.Adrift = grace; d.alive() && d.Stance != StanceGrabbed && !d.committed() && d.Shoved == 0 {
		d.Vel, d.Waiting = Vec{}, true
	}
	return true
}

func (w *World) comeBack(seat Seat) {
	d := &w.Dragons[seat]
	if d.Adrift = 0; d.Status != StatusAway {
		return
	}
	held, spare, ammo := d.Held, d.Spare, d.Ammo
	if w.admit(seat); d.alive() {
		d.Held, d.Spare, d.Ammo = held, spare, ammo
	}
}

// IsAway reports whether a rider's link is down, be they out of the arena or adrift in it.
func (d *Dragon) IsAway() bool { return d.Status == StatusAway || d.Adrift > 0 }

func (d *Dragon) seated() bool  { return d.Status != StatusEmpty }
func (d *Dragon) present() bool { return d.seated() && !d.IsAway() }

// contends reports whether a rider is present, or still waited for.
func (d *Dragon) contends() bool { return d.seated() && (d.Status != StatusAway || d.Respawn > 0) }

// presence is how much a rider takes part. A function would do, but a World that is passed
// through one has to be allocated.
type presence uint8

const (
	isSeated presence = iota
	isContender
	isPresent
	isAlive
)

func (d *Dragon) has(s presence) bool {
	switch s {
	case isContender:
		return d.contends()
	case isPresent:
		return d.present()
	case isAlive:
		return d.alive()
	default:
		return d.seated()
	}
}

// countRiders counts the people and bots with a presence.
func (s *State) countRiders(is presence) (n int) {
	for seat := range MaxRiders {
		if s.Dragons[seat].has(is) {
			n++
		}
	}
	return n
}

// sideHas reports whether a side has a rider with a presence.
func (s *State) sideHas(side Team, is presence) bool {
	for seat := range MaxRiders {
		if d := &s.Dragons[seat]; d.Team == side && d.has(is) {
			return true
		}
	}
	return false
}

// riders counts the people and bots, away or not.
func (s *State) riders() int { return s.countRiders(isSeated) }
