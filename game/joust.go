package game

import "slices"

const (
	minBounce  = 8 * Unit // sideways, after a clash
	maxShove   = 40 * Unit
	stackPush  = 6 * Unit // up and down, when one lands on another who is no rival
	victorsHop = 6 * Unit // upward, after a win
	// A rider whom the lava takes this soon after a clash was pushed in.
	shoveTicks = 2 * TicksPerSecond
	// Meetings past this many in one tick are left to the next.
	maxMeetings = 128
)

// meeting packs a time within the tick, a touch and two places in step.order, so that
// meetings sort by time.
type meeting uint32

// resolveJousts judges each pair at the moment that a lance or their bodies first touch.
func (s *step) resolveJousts() {
	var pool [maxMeetings]meeting
	meetings := s.findMeetings(pool[:0])
	slices.Sort(meetings)

	// A dragon that died or bounced has left its path, and meets nobody later on
	// it. Meetings at the very same time all count.
	var leftPath [MaxDragons]Fixed // 1 + the time, or 0
	for _, m := range meetings {
		time, a, b := Fixed(m>>19), s.order[uint8(m>>8)], s.order[uint8(m)]
		if leftPath[a] != 0 && leftPath[a] <= time || leftPath[b] != 0 && leftPath[b] <= time {
			continue
		}
		winner := s.joust(a, b, time, touch(m>>16&7))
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
		from, moved, half Vec // half is wide enough for the lance
		place             meeting
	}
	var paths [MaxDragons]path
	count, widest := 0, Fixed(0)
	for place, seat := range s.seats() {
		if d := &s.Dragons[seat]; d.exposed() {
			half := Vec{d.Reach() - headReach/2, max(d.half().Y, BodyHeight/2)}
			paths[count] = path{s.from[seat], s.moved[seat], half, meeting(place)}
			widest = max(widest, half.X+abs(s.moved[seat].X))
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
			if abs(gap.Y) >= half.Y+abs(move.Y) || gap.X+min(move.X, 0) >= half.X {
				continue
			}
			if time, how := s.meet(s.order[a.place], s.order[b.place], gap, move); how != 0 && len(meetings) < maxMeetings {
				meetings = append(meetings, meeting(time)<<19|meeting(how)<<16|a.place<<8|b.place)
			}
		}
	}
	return meetings
}

// meet is firstTouch in the arena. A lance passes friends by and does not reach
// through rock, and two who have just clashed are left to come apart.
func (s *step) meet(seatA, seatB Seat, gap, move Vec) (Fixed, touch) {
	a, b := &s.Dragons[seatA], &s.Dragons[seatB]
	if s.canHurt(a, b) {
		time, how := firstTouch(a, b, gap, move)
		if how == 0 || how&touchBodies != 0 {
			return time, how
		}
		parting := time == 0 && a.Hush > 0 && b.Hush > 0
		if _, walled := s.hitRock(s.from[seatA].plus(s.moved[seatA].part(time)), gap.plus(move.part(time))); !walled && !parting {
			return time, how
		}
	}
	if time, hit := sweep(gap, move, a.half().plus(b.half())); hit {
		return time, touchBodies
	}
	return 0, 0
}

// joust settles one meeting, and returns who flies on as the winner.
func (s *step) joust(seatA, seatB Seat, time Fixed, how touch) Seat {
	a, b := &s.Dragons[seatA], &s.Dragons[seatB]
	gap := s.Arena.Between(s.from[seatA], s.from[seatB])
	// Two who began the tick entangled, after a spawn or a warp, never charged.
	entangled := gap.within(a.half().plus(b.half()))
	gap = gap.plus(s.moved[seatB].minus(s.moved[seatA]).part(time))

	outcome, rivals := OutcomeClash, s.canHurt(a, b)
	if rivals && !entangled {
		outcome = judge(a, b, gap, how)
	}
	if outcome == OutcomeLoss || outcome == OutcomeParry {
		seatA, seatB, a, b, gap = seatB, seatA, b, a, gap.reversed()
	}
	// From here on a is the attacker, if there is one.
	switch outcome {
	case OutcomeWin, OutcomeLoss:
		if s.unseat(a, seatB, gap) {
			return seatA
		}
	case OutcomeParry, OutcomeParried:
		s.parry(b, a.ID, CauseLance, s.midway(a, gap))
		a.Hush, b.Hush = ContactTicks+1, ContactTicks+1
	default:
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
	if rivals {
		a.Laden, b.Laden = false, false
	}
	if outcome != OutcomeClash && a.Move == MoveCharge && b.Safe == 0 {
		s.stagger(a)
	} else if outcome != OutcomeClash && b.Role != RoleBoss && a.Role != RoleBoss && a.alive() {
		throwOpen(a, b) // by a dash or by a shield
	}
	return noSeat
}

// unseat lands a winning lance, and reports whether it killed.
func (s *step) unseat(victor *Dragon, loser Seat, gap Vec) bool {
	victim := &s.Dragons[loser]
	fresh := victim.alive()
	if !s.strike(loser, blow{by: victor.ID, cause: CauseLance, margin: max(victor.lead(victim, gap), 0)}) {
		return false
	}
	victor.endDash()
	victor.Vel.Y = min(victor.Vel.Y, -victorsHop)
	if fresh && victor.alive() {
		s.winShot(victor, victim)
	}
	return true
}

func (s *step) midway(a *Dragon, gap Vec) Vec {
	at := a.Pos.plus(gap.part(wholeTick / 2))
	return Vec{s.Arena.WrapX(at.X), at.Y}
}

func (s *step) clash(a, b *Dragon, gap Vec) {
	if a.Hush == 0 || b.Hush == 0 {
		s.emit(Event{Kind: EventClash, Actor: a.ID, Other: b.ID, At: s.midway(a, gap).point()})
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
	speedA, speedB, lift = speedA*s.tuning.bounce/100, speedB*s.tuning.bounce/100, lift*s.tuning.bounce/100
	a.endDash()
	b.endDash()
	s.shove(a, b, Vec{-away * speedA, -lift})
	s.shove(b, a, Vec{away * speedB, lift})
}

func (s *step) shove(d, by *Dragon, speed Vec) {
	if d.Status != StatusAlive {
		return
	}
	d.Vel.X, d.Waiting = clamp(speed.X, -maxShove, maxShove), false
	if speed.Y != 0 {
		d.Vel.Y = clamp(speed.Y, -maxWindSpeed, maxWindSpeed)
	}
	if d.Role != RoleHunter && d.Opposes(by, s.Round.Mode) {
		d.Rival, d.Shoved = by.ID, shoveTicks
	}
}
