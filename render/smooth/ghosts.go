package smooth

import (
	"slices"

	"wyrmlance/game"
)

// haunt moves a ghost's path on to a span. A ghost shows only once the host
// has confirmed the death, since until then its dragon is still on screen.
func (d *dragon) haunt(next *span, seat game.Seat, confirmed *game.State) {
	was, is := &next.before.Dragons[seat], &next.after.Dragons[seat]
	if !isGhost(is) || aliveIn(confirmed, seat, is.ID) {
		d.visible = false
		return
	}
	fresh := !d.visible || d.id != is.ID
	if fresh {
		*d = dragon{id: is.ID, visible: true}
		d.appear(is)
	}
	before, after := bodiesOf(was, is)
	d.snap = next.follow(&d.path, before, after, fresh) || d.snap
}

func isGhost(d *game.Dragon) bool { return d.Ghost && d.Status == game.StatusDead }

func (s *Smoother) drawGhosts(m *moment) {
	view := &s.view
	view.Ghosts = view.Ghosts[:0]
	for seat := range s.ghosts {
		d, sim := &s.ghosts[seat], &view.State.Dragons[seat]
		if !d.visible || d.id != sim.ID || !isGhost(sim) {
			continue
		}
		d.drawn.ID, d.drawn.Seat, d.drawn.Sim, d.drawn.Own = d.id, game.Seat(seat), sim, slices.Contains(view.Own, d.id)
		d.drawn.Pos = m.ring.Wrap(m.position(&d.path))
		d.drawn.Snap, d.snap = d.snap, false
		d.animate(sim, m)
		view.Ghosts = append(view.Ghosts, d.drawn)
	}
}
