package pilot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

// What the end of a trial flight is worth. What a loss costs is a matter of style.
const (
	winWorth     = 100
	parryWorth   = 60
	clashWorth   = -5
	parriedWorth = -70
	lungeCost    = 8 // of being winded
	missCost     = 60
	// Another plan must be better than the intended one by this much, or it would dither.
	resolve = 4
	// What is this many ticks away would count for nothing.
	patience = 28
)

// A rival's height is uncertain, so each trial meets five of it, one above another.
// These are their chances in percent, and a set of them has one bit for each.
var lanes = [...]int{12, 23, 30, 23, 12}

const everyLane = 1<<len(lanes) - 1

// In a field of more than this many, a pilot tries fewer plans against fewer rivals.
const throng = 16

// plan is a course, with or without a lunge at its start.
type plan struct {
	Course
	lunge int8 // the way that it goes, or 0
}

func (p *plan) command(w *Wings, d *game.Dragon, ticks int) game.Command {
	command := w.Fly(d, p.Course, ticks)
	if p.lunge != 0 && ticks == 0 {
		command.Steer, command.SteerEnd = p.lunge*game.FullSteer, p.lunge*game.FullSteer
		command.Buttons |= game.PressLunge
	}
	return command
}

// foresight flies plans in the mind with the real rules. Positions in it are not wrapped.
type foresight struct {
	*Self
	wings   *Wings
	rock    chart.Surroundings
	rivals  []forecast
	hazards []hazard

	best  plan
	worth int

	rivalPool  [len(View{}.pool)]forecast
	hazardPool [4]hazard
}

// choose returns the intended course, unless another plan is clearly better.
func (f *foresight) choose(s *Self, v *View, w *Wings, intended Course) plan {
	f.Self, f.wings, f.best = s, w, plan{Course: intended}
	if s.Style.Foresight == 0 || v.lapsed || shelter(s.Dragon) > s.Style.Foresight || s.atPeace() || !f.prepare(v) {
		return f.best
	}
	f.worth = f.try(&f.best) + resolve
	if s.mayLunge() && (f.worth < 0 || s.Style.Wary < 100) {
		f.tryLunges()
	}
	// On equal terms the first is kept: onward before back, and up before down.
	ways := [...]Point{{X: 1, Y: -300}, {X: 1, Y: 300}, {X: -1, Y: -300}, {X: -1, Y: 300}, {X: 1}, {X: -1}, {Y: -300}}
	for _, way := range ways[:s.Style.Dodges] {
		if f.worth >= s.Style.Content {
			break
		}
		f.consider(plan{Course: Course{To: Point{X: s.At.X + 400*way.X*s.side(whole(s.Vel.X)), Y: max(s.At.Y+way.Y, s.Style.Sky)}}})
	}
	return f.best
}

// prepare reports whether anything is near enough to matter.
func (f *foresight) prepare(v *View) bool {
	ticks, most := f.Style.Foresight, len(f.rivalPool)
	if len(f.crowd.seen) > throng {
		most, f.Style.Foresight, f.Style.Dodges = 2, min(ticks, game.LungeTicks-1), min(f.Style.Dodges, 3)
		f.Style.Content, ticks = min(f.Style.Content, 0), f.Style.Foresight
	}
	f.hazards, f.rivals = spotHazards(f.Self, f.hazardPool[:0]), f.rivalPool[:0]
	if len(f.hazards) == 0 && len(v.Near) == 0 {
		return false
	}
	f.rock = f.Chart.Around(f.At, Point{X: 24 * ticks, Y: 14 * ticks})
	for i := range v.Near[:min(len(v.Near), most)] {
		r := &v.Near[i]
		closing := 24 - sign(r.Way.X)*r.Speed.X
		if chart.Abs(r.Way.X) < 130+max(closing, 12)*ticks && chart.Abs(r.Way.Y) < 60+12*ticks {
			f.rivals = f.rivals[:len(f.rivals)+1]
			f.rivals[len(f.rivals)-1].make(f.Self, r, &f.rock)
		}
	}
	return len(f.hazards)+len(f.rivals) > 0
}

// mayLunge is false while it is safe, which a dash would end, and near the lava, into which a miss would sink it.
func (s *Self) mayLunge() bool {
	return s.CanLunge() && !s.tuning.NoLunge && s.Safe == 0 && s.Breath == 0 && s.At.Y < s.Chart.Floor()-40 &&
		s.whim(forLunge, lapseTicks, 100) < s.Style.Lunges
}

// tryLunges aims one at the nearest rival, and one at a bolt or a charge.
func (f *foresight) tryLunges() {
	at := func(way, y int) {
		f.consider(plan{Course{To: Point{X: f.At.X + 400*way, Y: max(y, highestSky)}}, int8(way)})
	}
	if len(f.rivals) > 0 {
		m := &f.rivals[0].moments
		at(f.side(m[game.LungeWindUp].at.X-f.At.X-game.LungeWindUp*whole(f.Vel.X)), m[min(game.LungeWindUp+3, f.Style.Foresight)].at.Y-leastGoodMargin)
	}
	if len(f.hazards) > 0 && f.hazards[0].parried {
		at(-sign(f.hazards[0].speed.X), f.hazards[0].at.Y)
	}
}

func (f *foresight) consider(p plan) {
	if worth := f.try(&p); worth > f.worth {
		f.best, f.worth = p, worth
	}
}

// try returns what a plan is expected to be worth. What comes sooner is surer, and counts for more.
func (f *foresight) try(p *plan) (worth int) {
	d, met := *f.Dragon, 0
	unmet := [len(f.rivalPool)]uint8{everyLane, everyLane, everyLane}
	for tick := 1; tick <= f.Style.Foresight && met < 100; tick++ {
		from := chart.At(d.Pos)
		d.FlyWith(p.command(f.wings, &d, tick-1), f.tuning)
		moveAmong(&f.rock, &d)
		sum := 0
		for i := range f.rivals {
			value, chance := f.meet(&d, from, &f.rivals[i], tick, &unmet[i])
			sum, met = sum+value, met+chance
		}
		if value, hit := f.suffer(&d, tick); hit {
			sum, met = sum+value*max(100-met, 0), 100
		}
		worth += sum * (patience - tick) / (100 * patience)
	}
	if p.lunge != 0 {
		worth -= lungeCost
		if f.Spurs == 0 {
			worth -= missCost * max(100-met, 0) / 100
		}
	}
	return worth
}

// meet jousts with those lanes of a rival that have not been met yet. It returns the
// chance of a meeting on this tick, and the sum of each outcome's worth times its chance.
func (f *foresight) meet(d *game.Dragon, from Point, r *forecast, tick int, unmet *uint8) (sum, chance int) {
	now := &r.moments[tick]
	gap, after := r.moments[tick-1].at.Minus(from), now.at.Minus(chart.At(d.Pos))
	if tick < r.from || chart.Abs(after.X) > r.reach.X {
		return 0, 0
	}
	rival, move := r.pose(tick), after.Minus(gap)
	for lane, share := range lanes {
		off := (lane - len(lanes)/2) * now.doubt * 3 / 4
		if *unmet&(1<<lane) == 0 || chart.Abs(after.Y+off) > r.reach.Y {
			continue
		}
		// A rival cannot be above the ceiling, however far it climbs.
		off = max(off, min(highestSky-10-now.at.Y, 0))
		if worth, met := f.joust(d, rival, r.guard, vecOf(Point{X: gap.X, Y: gap.Y + off}), vecOf(move)); met {
			sum, chance, *unmet = sum+worth*share, chance+share, *unmet&^(1<<lane)
		}
	}
	return sum, chance
}

func (f *foresight) joust(d, rival *game.Dragon, guard int, gap, move game.Vec) (worth int, met bool) {
	outcome := d.Joust(rival, gap, move)
	switch {
	case rival.Breath > 0 && rival.Scorches(d, game.Vec{X: -gap.X, Y: -gap.Y}):
		outcome = game.OutcomeLoss
	case d.Breath > 0 && d.Turn == 0 && d.Scorches(rival, gap):
		return winWorth, true
	case outcome == game.OutcomeNone:
		return 0, false
	}
	worth = f.value(outcome, rival)
	if guard > 0 && gap.X*game.Fixed(rival.Facing) < 0 {
		guarded := worth
		if d.Dashing() {
			guarded = clashWorth
		} else if outcome == game.OutcomeWin {
			guarded = parriedWorth
		}
		worth += (guarded - worth) * guard / 100
	}
	return worth, true
}

// value is what an outcome is worth. A lance that breaks a shield is turned as if by a parry.
func (f *foresight) value(outcome game.Outcome, rival *game.Dragon) int {
	switch {
	case outcome == game.OutcomeWin && f.World.Spurns(rival, f.Dragon):
		return clashWorth
	case outcome == game.OutcomeWin && rival.Shield > 0:
		return parriedWorth / 2
	case outcome == game.OutcomeWin:
		return winWorth
	case outcome == game.OutcomeLoss && f.Shield > 0:
		return 0
	case outcome == game.OutcomeLoss:
		return -f.Style.Caution
	case outcome == game.OutcomeParry:
		return parryWorth
	case outcome == game.OutcomeParried:
		return parriedWorth
	default:
		return clashWorth
	}
}

// suffer returns the worth of meeting a hazard on a tick, if it does.
func (f *foresight) suffer(d *game.Dragon, tick int) (worth int, hit bool) {
	for i := range f.hazards {
		switch h := &f.hazards[i]; {
		case tick < shelter(f.Dragon) || !h.covers(chart.At(d.Pos), tick):
		case h.parried && (d.Shield > 0 || d.Dashing() && h.speed.X*int(d.Facing) < 0):
			return parryWorth / 2, true
		default:
			return -f.Style.Caution, true
		}
	}
	return 0, false
}
