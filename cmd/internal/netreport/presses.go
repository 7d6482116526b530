package netreport

import (
	"math"
	"slices"

	"wyrmlance/cmd/internal/trace"
	"wyrmlance/game"
)

const (
	// pressTicks is how long after the moment on screen a press may run: input
	// delay, a late arrival, and the flap that it has to wait for.
	pressTicks = 14
	// Lift is timed only for a press this long after the last, whose lift it could be taken for.
	lonePressMS = 300
	// A drawn vertical speed that gains this many units a tick upward is lift.
	liftSpeed  = 1.5
	liftWaitMS = 500
)

// press is one tap of the flap button.
type press struct {
	ms, shown float64
	frame     int // the first that could answer it

	winged, heard bool // by the frame after that
	lone          bool
	sinking       float64 // the greatest downward speed since
	liftMS        float64
	flap          game.Tick // the confirmed one that belongs to it, or 0
}

func (m *meter) takePress(record *trace.Record) {
	lone := len(m.presses) == 0 || record.MS-m.presses[len(m.presses)-1].ms >= lonePressMS
	// A picture that has run out of prediction stands still, while commands are taken for later ticks.
	stood := max(0, (m.frameMS-m.movedMS)/tickMS-1)
	p := press{ms: record.MS, shown: m.shown + stood, frame: m.frames + 1, lone: lone, sinking: math.Inf(-1)}
	if m.descent.known && m.descent.frame == m.frames {
		p.sinking = m.descent.speed
	}
	m.presses = append(m.presses, p)
}

// descent is the own dragon's downward speed. It goes by the time shown, or the
// standstill between two steps of raw would count as lift.
type descent struct {
	frame          int
	time, y, speed float64
	known          bool
}

func (d *descent) follow(frame int, time float64, drawn trace.Dragon) {
	if d.frame != frame-1 || frame == 1 || drawn.Snap {
		d.known = false
	} else if time > d.time {
		d.speed, d.known = (drawn.Y-d.y)/(time-d.time), true
	}
	d.frame, d.time, d.y = frame, time, drawn.Y
}

// watchOwn looks in a frame for the answers to the last presses.
func (m *meter) watchOwn(own trace.Dragon, flapped bool) {
	drawn := &m.descent
	drawn.follow(m.frames, m.shown, own)
	for i := len(m.presses) - 1; i >= 0 && m.frameMS-m.presses[i].ms < liftWaitMS; i-- {
		p := &m.presses[i]
		p.winged = p.winged || flapped && m.frames <= p.frame+1
		if drawn.known && p.liftMS == 0 {
			if p.sinking = max(p.sinking, drawn.speed); drawn.speed < p.sinking-liftSpeed {
				p.liftMS = m.frameMS - p.ms
			}
		}
	}
}

func (m *meter) hearOwnFlap() {
	if n := len(m.presses); n > 0 && m.frames <= m.presses[n-1].frame {
		m.presses[n-1].heard = true
	}
}

// judgePresses pairs presses with confirmed flaps. A trace does not say whether
// there was a shot or an item to use, so only flaps can be held to account.
func (m *meter) judgePresses() {
	own := m.riders[m.own]
	if own == nil {
		return
	}
	usual := m.usualWait(own.flaps)
	for _, tick := range own.flaps {
		if !m.claimPress(tick, usual) && !m.reclaimPress(tick, usual) && m.settled(tick) {
			m.figures.doubledPresses++
		}
	}
	for _, p := range m.presses {
		if !m.livesThrough(own, game.Tick(p.shown)) {
			continue
		}
		m.figures.presses++
		m.figures.lostPresses += countIf(p.flap == 0)
		m.figures.slowWings += countIf(!p.winged)
		m.figures.slowSounds += countIf(!p.heard)
		if p.lone && p.liftMS > 0 {
			m.figures.lifts.add(p.liftMS)
		}
	}
}

// usualWait returns the median ticks from the screen of a press to the next flap.
func (m *meter) usualWait(flaps []game.Tick) float64 {
	var waits histogram
	for _, p := range m.presses {
		next, _ := slices.BinarySearch(flaps, game.Tick(p.shown)+1)
		if next < len(flaps) && float64(flaps[next])-p.shown <= pressTicks {
			waits.add(float64(flaps[next]) - p.shown)
		}
	}
	return waits.quantile(0.5)
}

// claimPress gives a flap the free press that it follows by most nearly the usual wait.
func (m *meter) claimPress(tick game.Tick, usual float64) bool {
	var best *press
	off := func(p *press) float64 { return math.Abs(float64(tick) - p.shown - usual) }
	for i := range m.presses {
		p := &m.presses[i]
		if p.flap == 0 && p.admits(tick) && (best == nil || off(p) < off(best)) {
			best = p
		}
	}
	if best != nil {
		best.flap = tick
	}
	return best != nil
}

// reclaimPress is for a flap that finds no press free, because a late flap before it took
// its press for that one's own. Each earlier flap then moves to an earlier press, if there is one.
func (m *meter) reclaimPress(tick game.Tick, usual float64) bool {
	for i := range m.presses {
		if p := &m.presses[i]; p.admits(tick) && p.flap < tick {
			earlier := p.flap
			if p.flap = tick; m.claimPress(earlier, usual) || m.reclaimPress(earlier, usual) {
				return true
			}
			p.flap = earlier
			break
		}
	}
	return false
}

func (p *press) admits(flap game.Tick) bool {
	wait := float64(flap) - p.shown
	return wait > 0 && wait <= pressTicks
}

// livesThrough reports whether a dragon stays in one life for as long as a press may take.
func (m *meter) livesThrough(r *rider, from game.Tick) bool {
	for tick := from; tick <= from+pressTicks; tick++ {
		if !r.alive[tick] {
			return false
		}
	}
	for _, tick := range r.jumps {
		if tick > from && tick <= from+pressTicks {
			return false
		}
	}
	return m.settled(from)
}

func countIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
