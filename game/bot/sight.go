package bot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

// sighting is where the pilots believe a dragon to be.
type sighting struct {
	*game.Dragon
	at, speed point
	reach     point // how near a body's centre can come without touching it
	appeal    int   // how much farther it is worth going for this one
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

	hazards    []attack
	hazardPool [game.MaxBolts + game.MaxBombs + game.MaxDragons]attack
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
		s := sighting{Dragon: d, at: pointOf(w.Past[age-1][seat])}
		s.speed = arena.Between(pointOf(w.Past[age][seat]), s.at)
		s.at = s.at.Plus(s.ahead(age))
		s.reach = chart.At(game.Vec{X: (d.Size().X + game.BodyWidth) / 2, Y: (d.Size().Y + game.BodyHeight) / 2})
		s.appeal = appeal(w, d)
		c.seen = append(c.seen, s)
	}
	c.watchAttacks(w)
}

// appeal is what the mode makes of a dragon as a target.
func appeal(w *game.World, d *game.Dragon) int {
	worth := -12 * int(d.Safe)
	switch {
	case d.ID == w.Round.Leader:
		worth += 120
	case d.Role == game.RoleBoss || d.Raid > 0:
		worth += 300
	case d.Role == game.RoleHunter:
		worth -= 300
	case d.Role == game.RoleEnemy && w.Wave.Objective == game.ObjectiveDefend:
		worth -= chart.At(w.Arena.Between(w.Arena.Nest, d.Pos)).Length()
	}
	if d.Shield > 0 {
		worth -= 150
	}
	return worth
}

// rival is an opponent as one pilot sees it, with that pilot's error of judgement.
type rival struct {
	*sighting
	way      point
	distance int
}

// view is whom one pilot minds.
type view struct {
	target  rival    // whom it would attack; its sighting is nil if there is nobody
	nearest [3]rival // those within fightRange, nearest first
	near    int
	lapsed  bool // its mind is elsewhere just now
}

const (
	// Within this distance a rival is fought, and beyond it approached.
	fightRange = 330
	lapseTicks = 16
)

func (p *pilot) lookAround() {
	v := &p.view
	v.lapsed = p.whim(forLapse, lapseTicks, 100) < p.style.lapses
	slip := p.whim(forError, lapseTicks, 2*p.style.misjudge+1) - p.style.misjudge
	best := 1 << 30
	for i := range p.crowd.seen {
		other := &p.crowd.seen[i]
		way := p.chart.Between(p.at, other.at)
		way.Y += slip
		r := rival{other, way, way.Length()}
		// One who is below is easier prey.
		cost := r.distance + max(-way.Y, 0) - other.appeal
		if p.Role == game.RoleHunter && other.ID == p.Rival {
			cost = -1 << 30
		}
		if cost >= best && r.distance >= fightRange || !p.opposes(other.Dragon) {
			continue
		}
		// Someone who has yet to move may still be reading the keys.
		if reading := other.Waiting && other.Deaths == 0 && p.spares(other.Dragon); cost < best && !reading {
			best, v.target = cost, r
		}
		if r.distance < fightRange {
			v.notice(r)
		}
	}
}

// spares reports whether it goes easy on someone: a squire does, on a person who
// has yet to make more kills than they have had deaths.
func (p *pilot) spares(other *game.Dragon) bool {
	return p.Role == game.RoleBot && p.Skill == game.SkillSquire && other.Role == game.RolePlayer && other.Kills <= other.Deaths
}

// opposes is true of everyone else in the lobby, where there are no sides.
func (p *pilot) opposes(other *game.Dragon) bool {
	return p.Opposes(other, p.world.Round.Mode) || p.world.Round.Phase == game.PhaseLobby && other.ID != p.ID
}

func (v *view) notice(r rival) {
	v.near = min(v.near+1, len(v.nearest))
	for i := range v.near {
		if v.nearest[i].sighting == nil || r.distance < v.nearest[i].distance {
			v.nearest[i], r = r, v.nearest[i]
		}
	}
}
