package smooth

import (
	"wyrmlance/game"
	"wyrmlance/netcode/frames"
	"wyrmlance/render/geom"
)

const (
	// nearRival is the distance, in units, within which a dragon is drawn in its rivals' time.
	nearRival = 300
	// leadTicks is how long a dragon takes to gain or to give back its lead.
	leadTicks = 6
)

// lead draws a local player's dragon up to a tick ahead while no rival is near. It then
// answers sooner, and is back in its rivals' time before it can meet one.
type lead struct {
	path     path    // as Ahead would have it
	followed bool    // on the last frame
	share    float64 // of the way from the usual path to that one
	offset   Vec     // from the usual path
}

func (s *Smoother) leadOwn(frame *frames.Frame, live [frames.MaxLocalPlayers]game.Command, m *moment, reset bool) {
	newest, ticks := frame.World(frame.Predicted), frame.Predicted-s.tick
	changed := reset || ticks > 0 || frame.FirstSimulated <= frame.Predicted || live != s.live
	if changed {
		s.next, s.live = *newest, live
		frame.Ahead(&s.next, &s.live)
	}
	tuning := s.Tuning
	tuning.Mode = Ahead
	next := span{before: newest, after: &s.next, ring: m.ring, tuning: &tuning, reset: ticks > 1, ticks: float64(ticks), alpha: frame.Alpha}
	for player, id := range frame.Own {
		l, drawn := &s.leads[player], s.view.Dragon(id)
		if drawn == nil || drawn.Snap {
			*l = lead{}
			continue
		}
		if is := &s.next.Dragons[drawn.Seat]; is.ID != id || is.Status != game.StatusAlive || is.Jumps != drawn.Sim.Jumps {
			// A death or a warp is shown in its own time.
			*l = lead{offset: l.offset.Mul(m.fade)}
		} else {
			if changed || !l.followed {
				next.follow(&l.path, bodyOf(drawn.Sim), bodyOf(is), !l.followed)
			}
			l.path.relax(newSpring(tuning.Decay, m.dt))
			change := m.dt / leadTicks
			if s.view.crowds(drawn, m.ring) {
				change = -change
			}
			l.followed, l.share = true, min(max(l.share+change, 0), 1)
			l.offset = m.ring.Between(drawn.Pos, l.path.at(Ahead, frame.Alpha)).Mul(l.share)
		}
		drawn.Pos = m.ring.Wrap(drawn.Pos.Add(l.offset))
	}
}

// crowds reports whether another dragon is near one.
func (v *View) crowds(d *Dragon, ring geom.Ring) bool {
	for i := range v.Dragons {
		if other := &v.Dragons[i]; other.ID != d.ID && ring.Between(d.Pos, other.Pos).Len() < nearRival {
			return true
		}
	}
	return false
}
