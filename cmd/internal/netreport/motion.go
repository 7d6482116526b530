package netreport

import (
	"math"
	"slices"

	"wyrmlance/cmd/internal/trace"
	"wyrmlance/game"
	"wyrmlance/render/geom"
)

const (
	// Jerk is given per frame at this length, whatever the trace's own frames were.
	standardFrameMS = 1000.0 / 144
	tickMS          = 1000.0 / game.TicksPerSecond
	msPerMinute     = 60_000
	// No dragon flies this far in a tick. Across a warp there is no true position between ticks.
	longestStep = 100
	// firstPoses is the part of a flap in which its first frame must fall.
	firstPoses = 0.25
)

// drawnRival is where a rival was drawn, and at what time.
type drawnRival struct {
	id   game.DragonID
	time float64
	pos  geom.Point
}

type wingStart struct{ time, pose float64 }

func (m *meter) takeFrame(record *trace.Record) {
	dt := record.MS - m.frameMS
	m.frames++
	if len(record.Own) > 0 {
		m.own = record.Own[0]
	}
	if m.frames > 1 {
		m.figures.dragonMinutes += dt * float64(len(record.Dragons)) / msPerMinute
	}
	if record.Time != m.shown {
		m.movedMS = record.MS
	}
	m.frameMS, m.shown = record.MS, record.Time
	for _, d := range record.Dragons {
		r := m.rider(d.ID)
		if r.frame != m.frames-1 {
			r.wing = 0
		}
		flapped := d.Wing > 0 && (r.wing == 0 || d.Wing < r.wing)
		easedBack := d.Wing < r.wing && r.wing < 0.5 // from a flap that was taken back
		jerk, moved := m.move(r, d, dt)
		if d.Snap && m.frames > 1 {
			r.snaps = append(r.snaps, record.Time)
		}
		if d.ID == m.own {
			m.watchOwn(d, flapped)
			continue
		}
		if moved {
			m.figures.jerks.add(jerk)
		}
		if flapped && !easedBack {
			r.wingStarts = append(r.wingStarts, wingStart{record.Time, d.Wing})
		}
		m.waiting = append(m.waiting, drawnRival{d.ID, record.Time, placeOf(d)})
	}
}

// move follows a dragon to this frame. There is a jerk after three frames in a row without a snap.
func (m *meter) move(r *rider, d trace.Dragon, dt float64) (jerk float64, ok bool) {
	pos, moving := placeOf(d), r.frame == m.frames-1 && !d.Snap && dt > 0
	speed := m.ring.Between(r.pos, pos).Mul(standardFrameMS / dt)
	jerk, ok = speed.Sub(r.speed).Len(), moving && r.moving
	r.frame, r.pos, r.speed, r.moving, r.wing = m.frames, pos, speed, moving, d.Wing
	return jerk, ok
}

// measureErrors compares each drawn rival with the truth, once both ticks around it are confirmed.
func (m *meter) measureErrors(record *trace.Record) {
	m.truth[record.Tick] = append(m.truth[record.Tick-answerTicks][:0], record.Dragons...)
	delete(m.truth, record.Tick-answerTicks)
	frameTime := math.NaN()
	var before, after []trace.Dragon
	m.waiting = slices.DeleteFunc(m.waiting, func(s drawnRival) bool {
		if s.time > float64(record.Tick) {
			return false
		}
		if s.time != frameTime {
			frameTime, before, after = s.time, m.truth[game.Tick(math.Floor(s.time))], m.truth[game.Tick(math.Ceil(s.time))]
		}
		from, wasThere := find(before, s.id)
		to, isThere := find(after, s.id)
		if step := m.ring.Between(from, to); wasThere && isThere && step.Len() <= longestStep {
			m.figures.errors.add(m.ring.Between(from.Add(step.Mul(s.time-math.Floor(s.time))), s.pos).Len())
		}
		return true
	})
}

func placeOf(d trace.Dragon) geom.Point { return geom.Pt(d.X, d.Y) }

func find(dragons []trace.Dragon, id game.DragonID) (geom.Point, bool) {
	for i := range dragons {
		if d := &dragons[i]; d.ID == id {
			return placeOf(*d), true
		}
	}
	return geom.Point{}, false
}

// countSnaps excuses one snap for each confirmed warp or respawn.
func (m *meter) countSnaps(r *rider) {
	jumps := r.jumps
	for _, time := range r.snaps {
		for len(jumps) > 0 && float64(jumps[0]+answerTicks) < time {
			jumps = jumps[1:]
		}
		if len(jumps) > 0 && float64(jumps[0]-game.ContactTicks) <= time {
			jumps = jumps[1:]
		} else if m.settled(game.Tick(time)) {
			m.figures.snaps++
		}
	}
}

// countUndrawnFlaps gives each confirmed flap the first free start of the wings after it.
func (m *meter) countUndrawnFlaps(r *rider) {
	starts := r.wingStarts
	for _, tick := range r.flaps {
		if tick < m.first+answerTicks {
			continue // a player who has just joined cannot have seen what began before
		}
		for len(starts) > 0 && starts[0].time < float64(tick-game.ContactTicks) {
			starts = starts[1:]
		}
		drawn := len(starts) > 0 && starts[0].time <= float64(tick+answerTicks)
		if m.settled(tick) {
			m.figures.rivalFlaps++
			if !drawn {
				m.figures.undrawnFlaps++
			} else if starts[0].pose > firstPoses {
				m.figures.clippedFlaps++
			}
		}
		if drawn {
			starts = starts[1:]
		}
	}
}
