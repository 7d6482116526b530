package pilot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

// stale is the age of the newest tick that has really been run, in a world that a host shows its pilots.
const stale = min(Reaction, game.PastTicks) - 1

// seemsAlive is also true of a dragon whose death is too fresh to be known. In a
// host's guess at the future, it may never happen.
func seemsAlive(d *game.Dragon) bool {
	return d.Status == game.StatusAlive || d.Status == game.StatusDead && !d.IsFoe() && d.Respawn > game.RespawnTicks-stale
}

// shelter returns for how many more ticks a dragon can neither hurt nor be hurt, with a rival near.
func shelter(d *game.Dragon) int {
	if d.Safe == 0 {
		return 0
	}
	return int(d.Safe) + int(d.Grace)
}

// Sighting is where the pilots believe a dragon to be.
type Sighting struct {
	*game.Dragon // a copy; a Facing of 0 is either way
	// Seen is where it really was at the last tick that has been run, and Speed how it was moving.
	Seen, Speed Point
	Now         Point // where that would have taken it by now

	bulk   Point // how near a body's centre can come without touching it
	appeal int   // how much farther it is worth going for this one
	bound  bool  // by a lunge that has been seen, or by being open: its flight is not its own
}

// drift returns how far the dragon is expected to move in some ticks from when it
// was seen. A climb or a fall seldom lasts.
func (s *Sighting) drift(ticks int) Point {
	return Point{X: s.Speed.X * ticks, Y: max(s.Speed.Y*ticks*4/(2+ticks), min(highestSky-10-s.Seen.Y, 0))}
}

// Ahead returns how far the dragon is expected to move in the next ticks.
func (s *Sighting) Ahead(ticks int) Point {
	if !s.bound {
		return s.drift(stale + ticks).Minus(s.drift(stale))
	}
	d, moved := *s.Dragon, game.Vec{}
	for range min(ticks, s.helpless()) {
		d.Fly(game.Command{})
		moved = game.Vec{X: moved.X + d.Vel.X, Y: moved.Y + d.Vel.Y}
	}
	return chart.At(moved)
}

// helpless returns about how long it is until the rider can steer again.
func (s *Sighting) helpless() int {
	const recovery = 10
	if s.bound && s.Open == 0 {
		return game.LungeTicks - int(s.Lunge.Age) + recovery
	}
	return int(s.Open)
}

// believe returns the dragon without what its rider has done since it was seen.
func (s *Sighting) believe(d game.Dragon, arena *chart.Chart) game.Dragon {
	if s.bound {
		return d
	}
	if d.Lunge.Age != 0 {
		d.Lunge.Age, d.Winded = 0, 0
	}
	if d.Using == game.ItemShield && d.Use.Age < Reaction {
		d.Shield = 0
	}
	// A bulwark and a boss turn so slowly that their facing is no secret.
	if d.Breed != game.BreedBulwark && !d.Breed.IsBoss() {
		d.Facing = int8(sign(s.Speed.X))
	}
	d.Turn, d.Dazed, d.Perch = 0, 0, 0
	if s.Speed.Y == 0 && !arena.Clear(s.Seen, Point{Y: 8}) {
		d.Perch = 1
	}
	return d
}

// crowd is every living dragon as the pilots see it on one tick.
type crowd struct {
	seen     []Sighting
	pool     [game.MaxDragons]Sighting
	believed [game.MaxDragons]game.Dragon

	attacks    []attack
	attackPool [game.MaxBolts + game.MaxBombs + game.MaxDragons]attack
}

// watch judges each dragon by where it was at the last tick that has really
// been run, and how it was moving. The future's own idea of a player is that
// they have stopped flapping; and of another bot, better than a person's could be.
func (c *crowd) watch(w *game.World, arena *chart.Chart) {
	c.seen = c.pool[:0]
	for seat := range w.Dragons {
		d := &w.Dragons[seat]
		if !seemsAlive(d) {
			continue
		}
		s := Sighting{Dragon: &c.believed[seat], Seen: pointOf(w.Past[stale-1][seat])}
		s.Speed = arena.Between(pointOf(w.Past[stale][seat]), s.Seen)
		s.Now = s.Seen.Plus(s.drift(stale))
		if s.bound = d.Lunge.Age >= Reaction || d.Open > 0 && d.Move != game.MoveRest; s.bound {
			s.Now = chart.At(d.Pos)
		}
		*s.Dragon = s.believe(*d, arena)
		s.appeal = appeal(w, &s)
		s.bulk = chart.At(game.Vec{X: (d.Size().X + game.BodyWidth) / 2, Y: (d.Size().Y + game.BodyHeight) / 2})
		c.seen = append(c.seen, s)
	}
	c.watchAttacks(w)
}

// appeal is what the mode and a dragon's state make of it as a target.
func appeal(w *game.World, s *Sighting) int {
	d := s.Dragon
	worth := 12*int(d.Open) - 12*shelter(d)
	switch {
	case d.Armoured():
		worth -= 600
	case d.ID == w.Round.Leader:
		worth += 120
	case d.Role == game.RoleBoss || d.Raid > 0 || d.Laden:
		worth += 300
	case d.Role == game.RoleHunter:
		worth -= 300
	case d.Role == game.RolePlayer && w.Round.Mode == game.ModeWaves:
		worth += 500 // or a person could leave the fighting to their bots
	}
	if post, ok := postOf(w); ok && (d.Role == game.RoleEnemy || w.Round.Mode == game.ModeHeist) {
		worth -= chart.At(w.Arena.Between(post, vecOf(s.Now))).Length()
	}
	if d.Shield > 0 {
		worth -= 150
	}
	return worth
}
