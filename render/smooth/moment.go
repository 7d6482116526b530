package smooth

import (
	"math"

	"wyrmlance/netcode/frames"
	"wyrmlance/render/geom"
)

// moment is one frame's place in the span on screen.
type moment struct {
	pace
	mode   Mode
	ring   geom.Ring
	alpha  float64
	spring spring  // for Ahead
	fade   float64 // the share of a position error that outlasts this frame
	ease   float64 // the share of the way that a blend moves in this frame
}

// blendDecay is the share of a change of stance that is left after a tick.
const blendDecay = 0.45

func (s *Smoother) momentOf(frame *frames.Frame, shown span, dt float64) moment {
	m := moment{
		pace: pace{
			tick: frame.Predicted, into: frame.Alpha, dt: dt,
			closing: 1 - math.Pow(catchUpDecay, dt), exact: s.Tuning.NoCatchUp,
		},
		mode: s.Tuning.Mode, ring: shown.ring, alpha: frame.Alpha,
		fade: math.Pow(s.Tuning.Decay, dt), ease: 1 - math.Pow(blendDecay, dt),
	}
	switch m.mode {
	case Ahead:
		m.into++
		m.spring = newSpring(s.Tuning.Decay, dt)
	case Raw:
		m.alpha, m.fade = 1, 0
	default:
	}
	return m
}

// position moves a path on by one frame and returns where to draw its object.
func (m *moment) position(p *path) Vec {
	if m.mode == Ahead {
		p.relax(m.spring)
	}
	return p.at(m.mode, m.alpha)
}
