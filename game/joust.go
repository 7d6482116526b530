package game

import "slices"

const (
	// LevelLances is the greatest difference in height at which neither wins.
	LevelLances = 8 * Unit

	minBounce  = 8 * Unit // sideways, after a clash
	stackPush  = 6 * Unit // up and down, when one lands on another who is no rival
	victorsHop = 6 * Unit // upward, after a win
	// A rider whom the lava takes this soon after a clash was pushed in.
	shoveTicks = 2 * TicksPerSecond
	// Meetings past this many in one tick are left to the next.
	maxMeetings = 128
)

// meeting packs a time within the tick and two places in step.order, so that
// meetings sort by time.
type meeting uint32

// resolveJousts judges each pair at the moment that their bodies first touch.
func (s *step) resolveJousts() {
	var pool [maxMeetings]meeting
	meetings := s.findMeetings(pool[:0])
	slices.Sort(meetings)

	// A dragon that died or bounced has left its path, and meets nobody later on
	// it. Meetings at the very same time all count.
	var leftPath [MaxDragons]Fixed // 1 + the time, or 0
	for _, m := range meetings {
		time, a, b := Fixed(m>>16), s.order[uint8(m>>8)], s.order[uint8(m)]
		if leftPath[a] != 0 && leftPath[a] <= time || leftPath[b] != 0 && leftPath[b] <= time {
			continue
		}
		winner := s.joust(a, b, time)
		for _, seat := range [...]Seat{a, b} {
			if seat != winner {
				leftPath[seat] = time + 1
			}
		}
	}
}

// findMeetings sweeps from left to right and on round the wrap, testing each
// dragon against only those that start within reach of it.
func (s *step) findMeetings(meetings []meeting) []meeting {
	type path struct {
		from, moved, half Vec
		place             meeting
	}
	var paths [MaxDragons]path
	count, widest := 0, Fixed(0)
	for place, seat := range s.seats() {
		if d := &s.Dragons[seat]; d.exposed() {
			paths[count] = path{s.from[seat], s.moved[seat], d.half(), meeting(place)}
			widest = max(widest, d.half().X+abs(s.moved[seat].X))
			count++
		}
	}
	for i := range count {
		a := &paths[i]
		reach := a.half.X + abs(a.moved.X) + widest
		for j := i + 1; j < i+count; j++ {
			next, lap := j, Fixed(0)
			if j >= count {
				next, lap = j-count, s.Arena.Width
			}
			b := &paths[next]
			gap := Vec{b.from.X + lap - a.from.X, b.from.Y - a.from.Y}
			if gap.X >= reach {
				break
			}
			move, half := b.moved.minus(a.moved), a.half.plus(b.half)
			if abs(gap.Y) >= half.Y+abs(move.Y) {
				continue
			}
			if time, hit := sweep(gap, move, half); hit && len(meetings) < maxMeetings {
				meetings = append(meetings, meeting(time)<<16|a.place<<8|b.place)
			}
		}
	}
	return meetings
}

// joust settles one meeting, and returns who flies on as the winner.
func (s *step) joust(seatA, seatB Seat, time Fixed) Seat {
	a, b := &s.Dragons[seatA], &s.Dragons[seatB]
	gap := s.Arena.Between(s.from[seatA], s.from[seatB])
	// Two who began the tick entangled, after a spawn or a warp, never charged.
	entangled := gap.within(a.half().plus(b.half()))
	gap = gap.plus(s.moved[seatB].minus(s.moved[seatA]).part(time))

	winner, loser := seatA, seatB
	if gap.Y < 0 {
		winner, loser = seatB, seatA
	}
	if victor := &s.Dragons[winner]; !entangled && abs(gap.Y) > LevelLances && victor.Dazed == 0 && s.canHurt(a, b) {
		if s.strike(loser, blow{by: victor.ID, cause: CauseLance, margin: abs(gap.Y)}) {
			victor.Vel.Y = min(victor.Vel.Y, -victorsHop)
			return winner
		}
	} else {
		s.clash(a, b, gap)
	}
	if entangled {
		// They may have crossed since: parting them as they began would swap them on every tick.
		gap = s.Arena.Between(a.Pos, b.Pos)
	} else {
		reach := a.half().plus(b.half())
		sideOn := reach.X-abs(gap.X) < reach.Y-abs(gap.Y)
		s.stopAt(seatA, time, sideOn)
		s.stopAt(seatB, time, sideOn)
	}
	s.bounce(a, b, gap)
	return noSeat
}

func (s *step) clash(a, b *Dragon, gap Vec) {
	if a.Hush == 0 || b.Hush == 0 {
		at := a.Pos.plus(gap.part(wholeTick / 2))
		at.X = s.Arena.WrapX(at.X)
		s.emit(Event{Kind: EventClash, Actor: a.ID, Other: b.ID, At: at.point()})
	}
	a.Hush, b.Hush = ContactTicks+1, ContactTicks+1
}

// stopAt takes a dragon back to where it was at a time within the tick, but only
// in the direction of the contact: two who press on each other still slide apart.
func (s *step) stopAt(seat Seat, time Fixed, sideOn bool) {
	d := &s.Dragons[seat]
	at := s.from[seat].plus(s.moved[seat].part(time))
	if sideOn {
		at = Vec{s.Arena.WrapX(at.X), d.Pos.Y}
	} else {
		at.X = d.Pos.X
	}
	// The straight path may cut a corner that the dragon went round.
	for set := s.rocksNear(at, d.half()); set != 0; set = set.rest() {
		if r := &s.rocks[set.first()]; s.Arena.Between(r.centre, at).within(r.half.plus(d.half())) {
			return
		}
	}
	if d.Status == StatusAlive {
		d.Pos = at
	}
}

// bounce sends two dragons apart. The gap leads from a to b.
func (s *step) bounce(a, b *Dragon, gap Vec) {
	away := sign(gap.X)
	if away == 0 {
		away = 1
	}
	// Each leaves with some of the other's speed, so a charge shoves.
	speedA, speedB := max(-away*b.Vel.X*3/4, minBounce), max(away*a.Vel.X*3/4, minBounce)
	lift := Fixed(0)
	if abs(gap.Y) > LevelLances {
		lift = sign(gap.Y) * stackPush
	}
	s.shove(a, b, Vec{-away * speedA, -lift})
	s.shove(b, a, Vec{away * speedB, lift})
}

func (s *step) shove(d, by *Dragon, speed Vec) {
	if d.Status != StatusAlive {
		return
	}
	d.Vel.X, d.Waiting = speed.X, false
	if speed.Y != 0 {
		d.Vel.Y = speed.Y
	}
	if d.Role != RoleHunter && d.Opposes(by, s.Round.Mode) {
		d.Rival, d.Shoved = by.ID, shoveTicks
	}
}
