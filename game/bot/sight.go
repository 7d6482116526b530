package bot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

// sighting is where the pilots believe a dragon to be.
type sighting struct {
	*game.Dragon
	at, speed point
}

// ahead returns how far the dragon is expected to move in some ticks. A climb
// or a fall seldom lasts, so it counts for less.
func (s *sighting) ahead(ticks int) point {
	return point{X: s.speed.X * ticks, Y: s.speed.Y * ticks * 12 / (12 + ticks)}
}

// crowd is every living dragon as the pilots see it on one tick.
type crowd struct {
	seen []sighting
	pool [game.MaxDragons]sighting
}

// watch judges each dragon by where it was at the last tick that has really
// been run, and how it was moving. The future's own idea of a player is that
// they have stopped flapping; and of another bot, better than a person's could be.
func (c *crowd) watch(w *game.World, arena *chart.Chart) {
	const age = min(Lead, game.PastTicks) - 1
	c.seen = c.pool[:0]
	for seat := range w.Dragons {
		d := &w.Dragons[seat]
		if d.Status != game.StatusAlive {
			continue
		}
		s := sighting{Dragon: d, at: wide(w.Past[age-1][seat])}
		s.speed = arena.Between(wide(w.Past[age][seat]), s.at)
		s.at = s.at.Plus(s.ahead(age))
		c.seen = append(c.seen, s)
	}
}

func wide(p game.Point) point { return point{X: int(p.X), Y: int(p.Y)} }

func whole(f game.Fixed) int { return int(f / game.Unit) }

// view is whom one pilot minds.
type view struct {
	target *sighting // whom it would attack, or nil
	way    point     // to the target
}

func (p *pilot) lookAround() {
	best := 1 << 30
	for i := range p.crowd.seen {
		other := &p.crowd.seen[i]
		if !p.Opposes(other.Dragon, p.world.Round.Mode) {
			continue
		}
		way := p.chart.Between(p.at, other.at)
		// One who is below is easier prey, and one who is safe is none yet.
		cost := way.Length() + max(-way.Y, 0) + 12*int(other.Safe)
		if cost < best {
			best, p.view.target, p.view.way = cost, other, way
		}
	}
	p.view.way.Y += p.whim(forError, 15, 2*p.style.misjudge+1) - p.style.misjudge
}
