package pilot

import (
	"math/rand/v2"

	"wyrmlance/game"
	"wyrmlance/game/trial"
)

// Late is how many ticks old the picture is that FlyLate goes by: 250 ms.
const Late = 5

// FlyLate has a number of goes at a trial with no rehearsal, and returns the best.
// The pilot takes rivals to have flown straight on since it saw them. It reckons its
// own dragon from the keys that it has pressed since, as if there were no rock or wind.
func FlyLate(t *trial.Trial, goes int) (best trial.Run) {
	chart := newChart(t.Arena)
	for attempt := range goes {
		// After a first go in the plain style, it tries others.
		p := pilot{chart: chart, style: plain, late: Late}
		if attempt > 0 {
			p.style = randomStyle(rand.New(rand.NewPCG(uint64(attempt), 0)))
			p.aim, p.wait = game.Vec{}, 0
		}
		run := p.flyLate(t)
		if attempt == 0 || run.End == trial.Finished && (best.End != trial.Finished || run.Ticks < best.Ticks) {
			best = run
		}
	}
	return best
}

func (p *pilot) flyLate(t *trial.Trial) trial.Run {
	run := trial.Start(t, game.Profile{})
	seen, tuning := run, run.World.Round.Tuning()
	var unseen []game.Command
	p.run = &seen
	for tick := 0; run.End == trial.Flying && tick < 2*t.Times[trial.Bronze]; tick++ {
		p.me = *seen.Rider()
		for _, command := range unseen {
			p.reckon(seen.Allowed(command), &tuning)
		}
		command := p.command()
		run.Step(command)
		if unseen = append(unseen, command); len(unseen) > Late {
			seen.Step(unseen[0])
			unseen = unseen[1:]
		}
	}
	return run
}

func (p *pilot) reckon(command game.Command, tuning *game.Tuning) {
	me := &p.me
	if me.Waiting = me.Waiting && command == (game.Command{}); me.Waiting {
		return
	}
	if me.FlyWith(command, tuning); me.Perch != 0 && me.Vel.Y >= 0 {
		me.Vel.Y = 0
	} else {
		me.Perch = 0
	}
	me.Pos = add(me.Pos, me.Vel, 1)
	if command.Buttons&(game.PressFire|game.PressItem) != 0 {
		me.Shot.Age, me.Use.Age = 1, 1
	}
}
