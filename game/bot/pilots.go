// Package bot flies every dragon that no person steers: the bots, and the
// enemies, hunters and boss that the rules bring in.
//
// A pilot remembers nothing. Each command is a function of the seed and the
// world that it is shown, with moods and whims drawn from a hash of the tick.
// So a wrong guess about a player, a seat that changes hands and a rewind need
// no handling. As in package game there is no float and no map, and every
// processor gives the same commands. docs/bots.md describes the behaviour.
package bot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

// Lead is how many ticks ahead a host decides for bots, so that their commands
// reach every client in time. It is also their reaction time.
const Lead = 6

// Pilots decides for all the bots and foes of one match. It is not safe for
// use by two goroutines at once.
type Pilots struct {
	seed      uint64
	chart     chart.Chart
	bossChart chart.Chart // the boss does not fit where others do
	crowd     crowd
}

// NewPilots returns pilots whose tempers and whims follow from a seed.
func NewPilots(seed uint64) *Pilots { return &Pilots{seed: seed} }

// Decide writes the command for tick future.Tick+1 of every seat that holds a
// bot or a foe, and leaves the others alone. It allocates nothing.
func (p *Pilots) Decide(future *game.World, commands *game.Commands) {
	surveyed := false
	for seat := range future.Dragons {
		d := &future.Dragons[seat]
		if d.Status == game.StatusEmpty || d.Role == game.RolePlayer {
			continue
		}
		commands[seat] = game.Command{}
		// Clients guess that a seat's last command goes on, so a foe's last is none.
		if d.Status != game.StatusAlive || d.Respawn == 1 {
			continue
		}
		if !surveyed {
			p.chart.Update(future, game.Vec{X: game.BodyWidth, Y: game.BodyHeight})
			p.crowd.watch(future, &p.chart)
			surveyed = true
		}
		one := pilot{Dragon: d, world: future, chart: &p.chart, crowd: &p.crowd, seed: p.seed, at: chart.At(d.Pos)}
		if d.Role == game.RoleBoss {
			one.chart = &p.bossChart
			one.chart.Update(future, d.Size())
		}
		commands[seat] = one.decide()
	}
}

// pilot is one dragon's mind for one tick.
type pilot struct {
	*game.Dragon
	world *game.World
	chart *chart.Chart
	crowd *crowd
	seed  uint64

	at     point
	style  style
	view   view
	lifted bool // by an updraught, so that diving is the only way down
}

func (p *pilot) decide() game.Command {
	if p.Waiting {
		return p.takeOff()
	}
	p.style = p.chooseStyle()
	p.style.sky = min(p.style.sky, p.chart.Floor()/3)
	p.lifted = p.inUpdraught()
	p.lookAround()
	if p.restless() {
		return p.fly(p.Dragon, p.breakOff(), 0)
	}
	command := p.fly(p.Dragon, p.thinkTwice(p.chooseCourse()), 0)
	p.useWeapons(&command)
	return command
}
