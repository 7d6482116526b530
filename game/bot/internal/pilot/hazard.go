package pilot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

// A hazard is given this much more room than it needs.
const berth = 6

// hazard is a box that kills whatever has its centre in it between two ticks.
type hazard struct {
	at, speed, half Point
	from, until     int
	parried         bool // by a dash that meets it
}

func (h *hazard) covers(at Point, tick int) bool {
	return tick >= h.from && tick <= h.until &&
		chart.Abs(h.at.Y+h.speed.Y*tick-at.Y) < h.half.Y && chart.Abs(h.at.X+h.speed.X*tick-at.X) < h.half.X
}

// attack is a hazard and whose it is.
type attack struct {
	hazard
	owner *game.Dragon
}

// watchAttacks lists every bolt, bomb and charging rail. Each counts only
// Reaction ticks after its press: a player's could not have been known sooner.
func (c *crowd) watchAttacks(w *game.World) {
	body := chart.At(game.Vec{X: game.BodyWidth / 2, Y: game.BodyHeight / 2})
	c.attacks = c.attackPool[:0]
	add := func(owner game.DragonID, h hazard) {
		if seat, ok := w.Find(owner); ok {
			h.half = h.half.Plus(body)
			c.attacks = append(c.attacks, attack{h, &w.Dragons[seat]})
		}
	}
	for i := range w.Bolts {
		if bolt := &w.Bolts[i]; bolt.Owner != 0 && game.ShotWindUp+bolt.Age >= Reaction {
			owner, speed := bolt.Owner, whole(game.BoltSpeed)
			if bolt.Turned != 0 {
				owner = w.Dragons[bolt.Turned-1].ID
			}
			add(owner, hazard{
				at: chart.At(bolt.Pos), speed: Point{X: int(bolt.Dir) * speed}, half: Point{X: speed / 2, Y: berth},
				until: game.BoltTicks - int(bolt.Age), parried: true,
			})
		}
	}
	for i := range w.Bombs {
		if bomb := &w.Bombs[i]; bomb.Owner != 0 {
			add(bomb.Owner, bombHazard(bomb))
		}
	}
	for i := range w.Dragons {
		if h, ok := chargeHazard(&w.Dragons[i]); ok {
			add(w.Dragons[i].ID, h)
		}
		if d := &w.Dragons[i]; d.Using == game.ItemRail && d.Use.Age >= Reaction {
			half, due := whole(game.RailRange)/2, game.ItemRail.WindUp()+1-int(d.Use.Age)
			add(d.ID, hazard{
				at: Point{X: whole(d.Pos.X) + int(d.Facing)*half, Y: whole(d.LanceY())}, half: Point{X: half, Y: berth},
				from: due, until: due,
			})
		}
	}
}

// bombHazard takes the next stretch of an arc for a straight line.
func bombHazard(bomb *game.Bomb) hazard {
	const ticks = 9
	now, then := chart.At(bomb.At(game.Fixed(bomb.Age)*game.Unit)), chart.At(bomb.At((game.Fixed(bomb.Age)+ticks)*game.Unit))
	h := hazard{at: now, speed: Point{X: (then.X - now.X) / ticks, Y: (then.Y - now.Y) / ticks}, half: Point{X: 20, Y: 20}, until: ticks}
	if radius := whole(game.FireRadius); bomb.Burn > 0 {
		h.half, h.until = Point{X: radius, Y: radius}, int(bomb.Burn)
	}
	return h
}

// spotHazards fills a list with the nearby bolts, beams and fires of opponents.
func spotHazards(s *Self, hazards []hazard) []hazard {
	for i := range s.crowd.attacks {
		h := s.crowd.attacks[i].hazard
		middle := Point{X: h.speed.X * s.Style.Foresight / 2, Y: h.speed.Y * s.Style.Foresight / 2}
		way := s.Chart.Between(s.At, h.at.Plus(middle))
		if chart.Abs(way.Y) > h.half.Y+chart.Abs(middle.Y)+100 || chart.Abs(way.X) > h.half.X+chart.Abs(middle.X)+150 {
			continue
		}
		if s.opposes(s.crowd.attacks[i].owner) && len(hazards) < cap(hazards) {
			h.at = s.At.Plus(way).Minus(middle)
			hazards = append(hazards, h)
		}
	}
	return hazards
}
