package bot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

// hazard is a box that kills whatever has its centre in it between two ticks.
type hazard struct {
	at, speed, half point
	from, until     int
}

// attack is a hazard and whose it is.
type attack struct {
	hazard
	owner *game.Dragon
}

// watchAttacks lists every bolt, bomb and charging rail. A wind-up counts only
// once it has run for Lead ticks: a player's could not have been known sooner.
func (c *crowd) watchAttacks(w *game.World) {
	body := chart.At(game.Vec{X: game.BodyWidth / 2, Y: game.BodyHeight / 2})
	c.hazards = c.hazardPool[:0]
	add := func(owner game.DragonID, h hazard) {
		if seat, ok := w.Find(owner); ok {
			h.half = h.half.Plus(body)
			c.hazards = append(c.hazards, attack{h, &w.Dragons[seat]})
		}
	}
	for i := range w.Bolts {
		if bolt := &w.Bolts[i]; bolt.Owner != 0 {
			owner, speed := bolt.Owner, whole(game.BoltSpeed)
			if bolt.Turned != 0 {
				owner = w.Dragons[bolt.Turned-1].ID
			}
			add(owner, hazard{
				at: chart.At(bolt.Pos), speed: point{X: int(bolt.Dir) * speed}, half: point{X: speed / 2, Y: doubt},
				until: game.BoltTicks - int(bolt.Age),
			})
		}
	}
	for i := range w.Bombs {
		if bomb := &w.Bombs[i]; bomb.Owner != 0 {
			add(bomb.Owner, bombHazard(bomb))
		}
	}
	for i := range c.seen {
		if d := c.seen[i].Dragon; d.Using == game.ItemRail && d.Use.Age >= Lead {
			half, due := whole(game.RailRange)/2, game.ItemRail.WindUp()+1-int(d.Use.Age)
			add(d.ID, hazard{
				at: point{X: whole(d.Pos.X) + int(d.Facing)*half, Y: whole(d.LanceY())}, half: point{X: half, Y: doubt},
				from: due, until: due,
			})
		}
	}
}

// bombHazard takes the next stretch of an arc for a straight line.
func bombHazard(bomb *game.Bomb) hazard {
	now, then := chart.At(bomb.At(game.Fixed(bomb.Age)*game.Unit)), chart.At(bomb.At((game.Fixed(bomb.Age)+maxForesight)*game.Unit))
	h := hazard{
		at: now, speed: point{X: (then.X - now.X) / maxForesight, Y: (then.Y - now.Y) / maxForesight},
		half: point{X: 20, Y: 20}, until: maxForesight,
	}
	if radius := whole(game.FireRadius); bomb.Burn > 0 {
		h.half, h.until = point{X: radius, Y: radius}, int(bomb.Burn)
	}
	return h
}

// spotHazards gathers the nearby bolts, beams and fires of opponents.
func (p *pilot) spotHazards(o *outlook) {
	for i := range p.crowd.hazards {
		h := p.crowd.hazards[i].hazard
		middle := point{X: h.speed.X * maxForesight / 2, Y: h.speed.Y * maxForesight / 2}
		way := p.chart.Between(p.at, h.at.Plus(middle))
		if chart.Abs(way.Y) > h.half.Y+chart.Abs(middle.Y)+100 || chart.Abs(way.X) > h.half.X+chart.Abs(middle.X)+150 {
			continue
		}
		if p.opposes(p.crowd.hazards[i].owner) && o.count < len(o.hazards) {
			h.at = p.at.Plus(way).Plus(point{X: -middle.X, Y: -middle.Y})
			o.hazards[o.count] = h
			o.count++
		}
	}
}
