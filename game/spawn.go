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
)

const (
	// How many spawns are weighed for one dragon.
	spawnChoices = 12
	// Beyond this distance from danger, one spawn is as good as another.
	farEnough = 500 * Unit
	// A dragon that spawns this close above a ledge stands on it.
	standReach = 40 * Unit
)

func (s *step) awaitRespawn(seat Seat) {
	d := &s.Dragons[seat]
	if runDown(&d.Respawn) {
		s.spawn(seat, s.spawnPoint(int(d.Spawn)))
		s.from[seat] = d.Pos
	} else if d.Respawn == SpawnNotice {
		d.Spawn = uint8(s.safestSpawnIndex(d))
	}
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
	lava := w.Arena.LavaAt(w.Round.Clock + SpawnNotice + safeTicks)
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
	d.Vel, d.Ammo, d.Health, d.Facing = Vec{}, MaxAmmo, 1, 1
	if at.X > w.Arena.Width/2 {
		d.Facing = -1
	}
	w.put(seat, w.standing(d, at))
	d.Life++
	w.emitBy(d, EventRespawn, uint32(d.Life))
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

// enter spawns a rider who has just joined, come back or begun a round.
func (w *World) enter(seat Seat, at Vec) {
	w.spawn(seat, at)
	d := &w.Dragons[seat]
	d.Safe = w.leastSafety()
	if d.Role == RolePlayer {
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
