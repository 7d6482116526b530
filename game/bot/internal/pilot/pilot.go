// Package pilot is the mind of one rider for one tick. It never changes the world.
//
// A View says whom it minds, a tactician where it wants to go and a navigator by
// which way. Its foresight tries that course and others against a forecast of each
// rival; its wings and its gunner turn the best into a command.
package pilot

import (
	"iter"

	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

// Reaction is the ticks from what a pilot sees of a rival to its own command.
const Reaction = 6

// Field is what all the pilots of a match share: the map, and who is where.
type Field struct {
	Seed uint64

	world     *game.World
	surveyed  bool
	tuning    game.Tuning
	chart     chart.Chart
	bossChart chart.Chart // the boss does not fit where others do
	crowd     crowd
	pilot     Pilot // kept here so that it is not allocated
}

// Show gives the pilots the world in which they next decide.
func (f *Field) Show(w *game.World) { f.world, f.surveyed = w, false }

// Command returns what a way of flying makes of a seat on the next tick. The style
// is the seat's own unless restyle changes it.
func (f *Field) Command(seat game.Seat, restyle func(*Style), fly func(*Pilot) game.Command) game.Command {
	d := &f.world.Dragons[seat]
	// Clients guess that a seat's last command goes on, so a foe's last is none.
	if !seemsAlive(d) && !d.Ghost || d.IsFoe() && d.Respawn == 1 {
		return game.Command{}
	}
	if !f.surveyed {
		f.tuning, f.surveyed = f.world.Round.Tuning(), true
		f.chart.Update(f.world, game.Vec{X: game.BodyWidth, Y: game.BodyHeight})
		f.crowd.watch(f.world, &f.chart)
	}
	p := &f.pilot
	p.Self = Self{
		Dragon: d, World: f.world, Chart: &f.chart, At: chart.At(d.Pos), tuning: &f.tuning, crowd: &f.crowd,
		dice: dice{f.Seed, d.ID, f.world.Tick},
	}
	if d.Role == game.RoleBoss {
		p.Chart = &f.bossChart
		p.Chart.Update(f.world, d.Size())
	}
	if p.Style = styleOf(&p.Self); restyle != nil {
		restyle(&p.Style)
	}
	switch {
	case d.Ghost:
		return haunt(&p.Self)
	case d.Waiting:
		return takeOff(&f.world.Round)
	}
	p.Wings = wingsOf(&p.Self)
	p.View.look(&p.Self)
	return fly(p)
}

// Self is what a pilot knows of itself and its surroundings. None of it is late.
type Self struct {
	*game.Dragon
	World *game.World
	Chart *chart.Chart
	At    Point
	Style Style

	tuning *game.Tuning
	crowd  *crowd
	dice
}

// opposes is true of everyone else in the lobby, where there are no sides.
func (s *Self) opposes(other *game.Dragon) bool {
	return s.Opposes(other, s.World.Round.Mode) || s.World.Round.Phase == game.PhaseLobby && other.ID != s.ID
}

// Rivals yields every opponent in sight.
func (s *Self) Rivals() iter.Seq[*Sighting] {
	return func(yield func(*Sighting) bool) {
		for i := range s.crowd.seen {
			if other := &s.crowd.seen[i]; s.opposes(other.Dragon) && !yield(other) {
				return
			}
		}
	}
}

// spares reports whether it goes easy on someone: a squire does, on a person who
// has yet to make more kills than they have had deaths.
func (s *Self) spares(other *game.Dragon) bool {
	return s.Role == game.RoleBot && s.Skill == game.SkillSquire && other.Role == game.RolePlayer && other.Kills <= other.Deaths
}

// side returns the sign of an offset, or the way that the dragon faces for zero.
func (s *Self) side(offset int) int {
	if offset == 0 {
		return int(s.Facing)
	}
	return sign(offset)
}

// atPeace is true while nobody can be hurt.
func (s *Self) atPeace() bool {
	return s.World.Round.Phase == game.PhaseCountdown || s.World.Round.Phase == game.PhaseResults
}

// Pilot is a rider in the air, who has looked around.
type Pilot struct {
	Self
	View  View
	Wings Wings

	foresight foresight
}

// Decide returns a bot's command.
func (p *Pilot) Decide() game.Command {
	n := p.Navigator()
	if !n.restless() {
		return p.Follow(tactician{n, &p.View}.course())
	}
	if p.Camp > 2*restlessTicks || p.Role == game.RoleBoss {
		p.Style.Foresight = 0 // caution may be what holds it here
	}
	return p.Follow(n.breakOff())
}

// Follow returns the command for a course, or for a better one if that would end
// badly, with any weapon that would hit on the way.
func (p *Pilot) Follow(c Course) game.Command {
	p.Wings.speed, p.Wings.flapEvery = p.Style.Speed, min(p.Wings.flapEvery, p.Style.FlapEvery) // the course may ask for another manner
	best := p.foresight.choose(&p.Self, &p.View, &p.Wings, c)
	command := best.command(&p.Wings, p.Dragon, 0)
	if best.lunge == 0 {
		gunner{&p.Self, &p.View}.arm(&command)
	}
	return command
}

// Navigator returns what finds this pilot's way.
func (p *Pilot) Navigator() Navigator { return Navigator{&p.Self} }

// takeOff wakes a dragon that has just appeared, but not before a countdown's last second.
func takeOff(r *game.Round) game.Command {
	if r.Phase == game.PhaseCountdown && r.PhaseAge < game.CountdownTicks-game.TicksPerSecond {
		return game.Command{}
	}
	return game.Command{Buttons: game.PressFlap}
}
