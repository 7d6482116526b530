package pilot

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"wyrmlance/game"
	"wyrmlance/game/trial"
)

// Efforts are what Solve tries in turn, until one wins gold.
var Efforts = []int{2, 4, 8, 12}

// goalTicks is how long a rehearsal spends on one goal.
const goalTicks = 8 * game.TicksPerSecond

// attempt is a run so far, and the commands that flew it.
type attempt struct {
	run      trial.Run
	commands []game.Command
	cost     int
}

// Solve returns the commands of a flight that wins gold, or else of the best that it found.
func Solve(t *trial.Trial) (commands []game.Command) {
	for _, effort := range Efforts {
		found := Rehearse(t, effort)
		if found != nil && (commands == nil || len(found) < len(commands)) {
			commands = found
		}
		if commands != nil && (t.Lesson || t.Medal(len(commands)) == trial.Gold) {
			break
		}
	}
	return commands
}

// Rehearse flies to each goal from the best few flights to the one before, in many
// styles. Its work grows as the square of effort. It returns nil if none finishes.
func Rehearse(t *trial.Trial, effort int) []game.Command {
	chart, dice := newChart(t.Arena), rand.New(rand.NewPCG(uint64(effort), 0))
	best := []*attempt{{run: trial.Start(t, game.Profile{})}}
	for goal := range t.Goals() {
		var next []*attempt
		for try := range 6 * effort * effort {
			a, deadline := *best[try%len(best)], trial.MaxTicks
			if len(next) == effort {
				deadline = next[effort-1].cost
			}
			if !a.flyTo(goal+1, &pilot{chart: chart, style: randomStyle(dice)}, min(deadline, a.run.Ticks+goalTicks)) {
				continue
			}
			// One of each cost keeps the few that go on from being all alike.
			if at, taken := slices.BinarySearchFunc(next, a.cost, func(b *attempt, cost int) int { return cmp.Compare(b.cost, cost) }); !taken {
				next = slices.Insert(next, at, &a)
				next = next[:min(len(next), effort)]
			}
		}
		if best = next; len(best) == 0 {
			return nil
		}
	}
	return best[0].commands
}

// flyTo reports whether so many goals are done by a deadline.
func (a *attempt) flyTo(goals int, p *pilot, deadline int) bool {
	const ticksPerFlap = 6 // what a flap is worth where they are counted
	run := &a.run
	a.commands, p.run = slices.Clip(a.commands), run
	for ; run.Done < goals && run.End == trial.Flying && len(a.commands) < deadline; p.wait-- {
		p.me = *run.Rider()
		command := p.command()
		if run.Ticks == 0 && command == (game.Command{}) {
			command.Buttons = game.HoldDive // to start the clock
		}
		a.commands = append(a.commands, command)
		run.Step(command)
	}
	if a.cost = run.Ticks; run.Trial.Flaps > 0 && run.End == trial.Flying {
		a.cost += ticksPerFlap * run.Flaps
	}
	return run.Done >= goals && run.End <= trial.Finished
}

// Replay flies commands from the start.
func Replay(t *trial.Trial, commands []game.Command) trial.Run {
	run := trial.Start(t, game.Profile{})
	for _, command := range commands {
		run.Step(command)
	}
	return run
}
