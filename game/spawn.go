package game

// Coming back, in ticks.
const (
	RespawnTicks = 2 * TicksPerSecond
	// safeTicks is how long a new dragon can neither hurt nor be hurt.
	safeTicks = 2 * TicksPerSecond
	// SpawnNotice is how long before a respawn its place is chosen. By the time
	// that it happens the choice is confirmed, so no rollback moves it.
	SpawnNotice = 12
	// A player who has just arrived stays safe this long, or until they move.
	settleTicks = 6 * TicksPerSecond
	// Safety that would end with a rival within clearance is held for up to this long.
	graceTicks = 3 * TicksPerSecond
)

const (
	// How many spawns are weighed for one dragon.
	spawnChoices = 12
	// Beyond this distance from danger, one spawn is as good as another.
	farEnough = 500 * Unit
	// A dragon that spawns this close above a ledge stands on it.
	standReach = 40 * Unit
	clearance  = 380 * Unit
)

func (s *step) awaitRespawn(seat Seat) {
	d := &s.Dragons[seat]
	switch due := runDown(&d.Respawn); {
	case s.Round.boutIsOn():
		if due {
			s.raiseGhost(d)
		}
	case due:
		s.spawn(seat, s.spawnPoint(int(d.Spawn)))
		s.from[seat] = d.Pos
	case d.Respawn == SpawnNotice:
		d.Spawn = uint8(s.safestSpawnIndex(d))
	}
}

// runDownSafety lets a new rider's safety end only in the clear. So nobody can wait
// over them for it to end, and they cannot wait over anybody.
func (s *step) runDownSafety(d *Dragon) {
	if d.Safe == 1 && d.Grace > 0 && (s.overLava(d) || s.rivalNear(d)) {
		d.Grace--
	} else if runDown(&d.Safe) {
		d.Grace = 0
	}
}

// overLava is true of a rider who would be grabbed before a flap could lift them.
func (s *step) overLava(d *Dragon) bool {
	return d.Perch == 0 && !d.Waiting && d.Pos.Y > s.lava-grabHeight-2*BodyHeight
}

func (s *step) rivalNear(d *Dragon) bool {
	for _, seat := range s.seats() {
		other := &s.Dragons[seat]
		if abs(other.Pos.Y-d.Pos.Y) < clearance && other.alive() && s.Arena.Between(d.Pos, other.Pos).inCircle(clearance) && d.Opposes(other, s.Round.Mode) {
			return true
		}
	}
	return false
}

func (w *World) spawnPoint(index int) Vec {
	if len(w.Arena.Spawns) == 0 {
		return Vec{w.Arena.Width / 2, w.Arena.Height / 4}
	}
	return w.Arena.Spawns[index%len(w.Arena.Spawns)]
}

func (w *World) safestSpawn(d *Dragon) Vec { return w.spawnPoint(w.safestSpawnIndex(d)) }

// safestSpawnIndex weighs a run of spawns that begins at a random one.
func (w *World) safestSpawnIndex(d *Dragon) int {
	count := max(len(w.Arena.Spawns), 1)
	var others [MaxDragons]Vec
	n := 0
	for seat := range w.Dragons {
		switch other := &w.Dragons[seat]; {
		case other.ID == d.ID:
		case other.Status == StatusAlive:
			others[n] = other.Pos
			n++
		case other.Status == StatusDead && !other.IsFoe() && other.Respawn <= SpawnNotice:
			others[n] = w.spawnPoint(int(other.Spawn))
			n++
		}
	}
	if w.Round.Mode == ModeHeist {
		// Nests are often spawns too, and nobody should come back on top of the egg.
		n += copy(others[n:], w.Heist.Nests[:])
	}
	lava := w.Arena.LavaAt(w.Round.Clock+SpawnNotice+safeTicks) - w.Round.Flood
	first := int(w.random(forSpawn, d.ID, uint32(d.Life)) % uint32(count))
	best, bestRoom := first, Fixed(-1)
	for i := range min(count, spawnChoices) {
		index := (first + i) % count
		at, room := w.spawnPoint(index), farEnough
		if at.Y+BodyHeight > lava {
			continue
		}
		for k := 0; k < n && room > bestRoom; k++ {
			room = min(room, w.Arena.Between(at, others[k]).steps())
		}
		if room > bestRoom {
			best, bestRoom = index, room
		}
	}
	return best
}

// spawn brings a dragon to life at rest. It hangs there until its first command,
// so that nobody falls into the lava before they have found their dragon.
func (w *World) spawn(seat Seat, at Vec) {
	d := &w.Dragons[seat]
	// A flap that is under way runs out, or the key that is still down would begin another.
	flap := d.Flap.Age
	d.disarm()
	d.Flap.Age = flap
	d.Status, d.Waiting, d.Respawn, d.Safe = StatusAlive, true, 0, safeTicks
	d.Vel, d.Ammo, d.Health, d.Facing = Vec{}, d.shotsOnSpawn(&w.Round), 1, 1
	if at.Y+d.half().Y >= w.Lava() {
		at = w.clearOfRock(at, d.half(), at)
	}
	if at.X > w.Arena.Width/2 {
		d.Facing = -1
	}
	w.put(seat, w.standing(d, at))
	d.Life++
	if !d.IsFoe() {
		w.equip(d)
	}
	w.emitBy(d, EventRespawn, uint32(d.Life))
}

// equip gives a rider what each life begins with.
func (w *World) equip(d *Dragon) {
	t := w.Round.Tuning()
	d.Grace = graceTicks
	if t.pikes {
		d.Pike = PikeTicks
	}
	if t.shields {
		d.Shield = ShieldTicks + safeTicks
	}
	if t.luckyDip {
		d.Held = drawItem(w.random(forLuckyDip, d.ID, uint32(d.Life)), t.banned)
	}
}

// standing returns at, lowered onto a ledge that is just beneath it.
func (w *World) standing(d *Dragon, at Vec) Vec {
	for i := range min(len(w.Arena.Ledges), MaxLedges) {
		ledge := &w.Arena.Ledges[i]
		drop := ledge.Y - d.half().Y - at.Y
		if drop >= 0 && drop <= standReach && ledge.Period == 0 && !ledge.Crumbles && w.Arena.WrapX(at.X-ledge.X) <= ledge.W {
			d.Stance, d.Perch = StanceWalking, uint8(i)+1
			return Vec{at.X, at.Y + drop}
		}
	}
	return at
}

// put places a dragon with no path from where it was, not even for the rail.
func (w *World) put(seat Seat, at Vec) {
	d := &w.Dragons[seat]
	d.Pos = Vec{w.Arena.WrapX(at.X), at.Y}
	d.Jumps++
	d.Anchor, d.Camp = d.Pos.point(), 0
	for age := range w.Past {
		w.Past[age][seat] = d.Anchor
	}
}

// admit brings in a rider who has joined or come back: now, or at the next bout.
func (w *World) admit(seat Seat) {
	if w.Round.boutIsOn() {
		w.sitOut(seat)
	} else {
		w.enter(seat, w.safestSpawn(&w.Dragons[seat]))
	}
}

// enter spawns a rider who has just joined, come back or begun a round.
func (w *World) enter(seat Seat, at Vec) {
	w.spawn(seat, at)
	d := &w.Dragons[seat]
	d.Safe = w.leastSafety()
	if d.Role == RolePlayer && w.Round.Bout == 0 {
		d.Safe = settleTicks
	}
}

// leastSafety is how long a rider who is moving stays safe after entering.
func (w *World) leastSafety() uint8 {
	if w.Round.Phase == PhaseCountdown {
		return uint8(CountdownTicks - min(w.Round.PhaseAge, CountdownTicks) + 1)
	}
	return safeTicks
}

// wake lets a dragon go on its first command.
func (w *World) wake(d *Dragon) {
	d.Waiting = false
	if !d.IsFoe() {
		d.Safe = min(d.Safe, w.leastSafety())
	}
}

// dropGuard ends the safety of a dragon that attacks.
func (w *World) dropGuard(d *Dragon) {
	if w.Round.Phase != PhaseCountdown && !d.IsFoe() {
		d.Safe = 0
	}
}
