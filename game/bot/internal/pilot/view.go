package pilot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

// Rival is an opponent as one pilot sees it, with that pilot's error of judgement.
type Rival struct {
	*Sighting
	Way      Point
	Distance int

	// How it is read: it turns this way, and makes for this much lower. Zero for one who flies on.
	turn, sink int
}

// read expects a rival to do what is best for it: to turn on the pilot, and get above.
func (r *Rival) read(s *Self) {
	if r.Sighting == nil || r.bound || r.Waiting || r.Perch != 0 || r.Laden || r.Breed != game.BreedRider {
		return
	}
	r.turn, r.sink = -sign(r.Way.X), clamp(max(s.At.Y-15, highestSky)-r.Seen.Y, 100)
	r.Way = r.Way.Plus(r.answer(stale))
}

// answer returns how far that takes it off its line in some ticks from when it was seen.
// The rates are fitted to how bots and stand-ins fly.
func (r *Rival) answer(ticks int) Point {
	spare := max(22-r.turn*r.Speed.X, 0)
	return Point{X: r.turn * min(ticks*ticks*2/5, spare*ticks), Y: r.sink * ticks / 26}
}

// Ahead returns how far the rival is expected to move in the next ticks.
func (r *Rival) Ahead(ticks int) Point {
	return r.Sighting.Ahead(ticks).Plus(r.answer(stale + ticks)).Minus(r.answer(stale))
}

// View is whom one pilot minds.
type View struct {
	Target Rival   // whom it would attack; its Sighting is nil if there is nobody
	Near   []Rival // those within sightRange who could soon hurt or be hurt, nearest first

	pool   [3]Rival
	lapsed bool // its mind is elsewhere just now
}

const (
	// Within fightRange a rival is fought, and beyond it approached.
	fightRange = 330
	// Two who charge each other from sightRange meet as a lunge ends.
	sightRange = 600
	lapseTicks = 16
)

func (v *View) look(s *Self) {
	*v = View{lapsed: s.whim(forLapse, lapseTicks, 100) < s.Style.Lapses}
	slip := s.whim(forError, lapseTicks, 2*s.Style.Misjudge+1) - s.Style.Misjudge
	best, farthest := 1<<30, sightRange
	for i := range s.crowd.seen {
		other := &s.crowd.seen[i]
		hunted := s.Role == game.RoleHunter && other.ID == s.Rival
		if down := chart.Abs(other.Now.Y - s.At.Y); down >= farthest && down-other.appeal >= best && !hunted {
			continue
		}
		way := s.Chart.Between(s.At, other.Now)
		way.Y += slip
		r := Rival{Sighting: other, Way: way, Distance: way.Length()}
		// One who is below is easier prey.
		cost := r.Distance + max(-way.Y, 0) - other.appeal
		if hunted {
			cost = -1 << 30
		}
		if cost >= best && r.Distance >= farthest || !s.opposes(other.Dragon) {
			continue
		}
		// Someone who has yet to move may still be reading the keys.
		if reading := other.Waiting && other.Deaths == 0 && s.spares(other.Dragon); cost < best && !reading && !s.World.Spurns(other.Dragon, s.Dragon) {
			best, v.Target = cost, r
		}
		if r.Distance < farthest && shelter(other.Dragon) < horizon {
			if v.notice(r); len(v.Near) == len(v.pool) {
				farthest = v.Near[len(v.Near)-1].Distance
			}
		}
	}
	if s.Style.Reads {
		v.Target.read(s)
		for i := range v.Near {
			v.Near[i].read(s)
		}
	}
}

func (v *View) notice(r Rival) {
	v.Near = v.pool[:min(len(v.Near)+1, len(v.pool))]
	for i := range v.Near {
		if v.Near[i].Sighting == nil || r.Distance < v.Near[i].Distance {
			v.Near[i], r = r, v.Near[i]
		}
	}
}

// within reports whether a rival is nearer than some distance.
func (v *View) within(distance int) bool { return len(v.Near) > 0 && v.Near[0].Distance < distance }
