package pilot

import (
	"cmp"

	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

const (
	// horizon is the most ticks that anyone looks ahead.
	horizon = 12
	// A rider's height strays from a forecast by about this much in ten ticks.
	stray = 27
	// guardChance is the percent of attacks that a reader expects a ready lunge to meet.
	guardChance = 20
)

// forecast is what one rival is expected to do. Positions in it are not wrapped.
type forecast struct {
	dragon  game.Dragon // as it is believed to be
	moments [horizon + 1]moment
	reach   Point // no joust is possible from farther off
	from    int   // the first tick on which the two can hurt each other
	guard   int   // the chance in percent that it meets an attack from ahead with a lunge
}

// moment is a rival on one tick of a forecast.
type moment struct {
	at                Point
	doubt             int // it may well be this much higher or lower
	facing            int8
	lunge, open, fire uint8
}

func (f *forecast) make(s *Self, r *Rival, rock *chart.Surroundings) {
	f.dragon, f.from, f.guard = *r.Dragon, max(shelter(r.Dragon), shelter(s.Dragon)), 0
	f.reach = Point{X: whole(max(r.Reach(), s.Reach())) + r.bulk.X, Y: r.bulk.Y}
	if r.Breath > 0 || s.Breath > 0 {
		f.reach = chart.At(game.Vec{X: game.BreathReach, Y: game.BreathSpread}).Plus(r.bulk)
	}
	f.moments[0] = moment{at: s.At.Plus(r.Way), facing: cmp.Or(r.Facing, int8(-s.side(r.Way.X)))}
	if r.bound {
		f.follow(s, r, rock)
	} else {
		f.extend(s, r, rock)
	}
	if s.Style.Reads && r.CanLunge() && r.Role < game.RoleHunter && !s.tuning.NoLunge {
		f.guard = guardChance
	}
	for tick := range min(int(r.Breath), horizon+1) {
		f.moments[tick].fire = 1
	}
}

// follow is for a rider who cannot steer: the rules say where they go.
func (f *forecast) follow(s *Self, r *Rival, rock *chart.Surroundings) {
	d, free := *r.Dragon, r.helpless()
	d.Pos = vecOf(f.moments[0].at)
	for tick := 1; tick <= s.Style.Foresight; tick++ {
		d.FlyWith(game.Command{}, s.tuning)
		moveAmong(rock, &d)
		f.moments[tick] = moment{at: chart.At(d.Pos), doubt: 6 + 3*max(tick-free, 0), facing: d.Facing, lunge: d.Lunge.Age, open: d.Open}
	}
}

// extend is for a rider who can, and grows less sure with each tick.
func (f *forecast) extend(s *Self, r *Rival, rock *chart.Surroundings) {
	last := r.drift(stale).Plus(r.answer(stale))
	for tick := 1; tick <= s.Style.Foresight; tick++ {
		next := r.drift(stale + tick).Plus(r.answer(stale + tick))
		m := moment{at: slide(rock, f.moments[tick-1].at, next.Minus(last)), facing: f.moments[0].facing, open: uint8(max(int(r.Open)-tick, 0))}
		if m.doubt = (stale + tick) * stray / 10; r.Perch != 0 || r.Waiting || r.Open > 0 {
			m.doubt /= 3
		}
		f.moments[tick], last = m, next
	}
}

// pose returns the rival as it would be on a tick.
func (f *forecast) pose(tick int) *game.Dragon {
	m := &f.moments[tick]
	f.dragon.Facing, f.dragon.Lunge.Age, f.dragon.Open, f.dragon.Breath = m.facing, m.lunge, m.open, m.fire
	return &f.dragon
}

// slide is a rough copy of how rock stops a dragon.
func slide(rock *chart.Surroundings, at, move Point) Point {
	if to := (Point{X: at.X + move.X, Y: at.Y}); !rock.Solid(to) {
		at = to
	}
	if to := (Point{X: at.X, Y: at.Y + move.Y}); !rock.Solid(to) {
		at = to
	}
	return at
}

// moveAmong is slide for a copy of a dragon, which rock and the ceiling also slow.
func moveAmong(rock *chart.Surroundings, d *game.Dragon) {
	d.Perch = 0
	if rock.Solid(chart.At(game.Vec{X: d.Pos.X + d.Vel.X, Y: d.Pos.Y})) {
		d.Vel.X = 0
	}
	d.Pos.X += d.Vel.X
	if y := d.Pos.Y + d.Vel.Y; y < game.BodyHeight/2 {
		d.Vel.Y, d.Dazed = 0, horizon
	} else if rock.Solid(chart.At(game.Vec{X: d.Pos.X, Y: y})) {
		d.Vel.Y = 0
	}
	d.Pos.Y += d.Vel.Y
}
