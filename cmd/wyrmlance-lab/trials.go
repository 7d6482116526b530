package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"wyrmlance/assets/trials"
	"wyrmlance/game/trial"
	"wyrmlance/game/trial/pilot"
)

// lateGoes is how many goes the late pilot has at each trial.
const lateGoes = 10

type trialsCommand struct {
	Files []string `arg:"" optional:"" help:"Trial files to fly in place of the built-in ones."`
	Late  bool     `help:"Also let a pilot who sees 250 ms late have ten goes at each."`
	Best  bool     `help:"Look hard for the fastest flight, and do not stop at gold. For choosing the medals' times."`
}

func (c *trialsCommand) Run() error { return c.run(os.Stdout) }

func (c *trialsCommand) run(out io.Writer) error {
	all, err := c.load()
	if err != nil {
		return err
	}
	var missed []string
	var late [trial.Gold + 1]int
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, t := range all {
		run := c.solve(t)
		if run.End != trial.Finished || !t.Lesson && run.Medal() != trial.Gold {
			missed = append(missed, t.ID)
		}
		row := fmt.Sprintf("%s\tgold %s\tsolution %s", t.ID, trial.Seconds(t.Times[trial.Gold]), outcome(&run))
		if c.Late {
			run = pilot.FlyLate(t, lateGoes)
			late[run.Medal()]++
			row += "\tlate " + outcome(&run)
		}
		_, _ = fmt.Fprintln(table, row) // Flush reports a failure.
	}
	if c.Late {
		_, _ = fmt.Fprintf(table, "250 ms late, best of %d goes: %d gold, %d silver, %d bronze, %d without a medal\n",
			lateGoes, late[trial.Gold], late[trial.Silver], late[trial.Bronze], late[trial.NoMedal])
	}
	if err := table.Flush(); err != nil {
		return err
	}
	if missed != nil {
		return fmt.Errorf("the solution misses gold in %s", strings.Join(missed, ", "))
	}
	_, err = fmt.Fprintf(out, "ok %d trials\n", len(all))
	return err
}

func (c *trialsCommand) load() (all []*trial.Trial, err error) {
	if len(c.Files) == 0 {
		return trials.All(), nil
	}
	for _, path := range c.Files {
		t, err := trials.Load(path)
		if err != nil {
			return nil, err
		}
		all = append(all, t)
	}
	return all, nil
}

// solve judges the commands alone, on a run of their own.
func (c *trialsCommand) solve(t *trial.Trial) trial.Run {
	if c.Best {
		return pilot.Replay(t, pilot.Rehearse(t, slices.Max(pilot.Efforts)))
	}
	return pilot.Replay(t, pilot.Solve(t))
}

func outcome(run *trial.Run) string {
	if run.End != trial.Finished {
		return "did not finish"
	}
	return trial.Seconds(run.Ticks) + " " + run.Medal().String()
}
