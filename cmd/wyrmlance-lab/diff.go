package main

import (
	"fmt"
	"io"
	"os"
	"text/tabwriter"

	"wyrmlance/game"
	"wyrmlance/netcode/replay"
)

type diffCommand struct {
	A string `arg:"" help:"A saved state, or a replay."`
	B string `arg:"" help:"Another. Replays are compared at the first shared tick on which they differ."`
}

// Run fails when the states differ, as diff does.
func (c *diffCommand) Run() error { return c.run(os.Stdout) }

func (c *diffCommand) run(out io.Writer) error {
	a, err := replay.Open(c.A)
	if err != nil {
		return err
	}
	defer a.Close()
	b, err := replay.Open(c.B)
	if err != nil {
		return err
	}
	defer b.Close()

	compared, err := replay.Compare(a, b)
	if err != nil {
		return err
	}
	if len(compared.Differences) == 0 {
		fmt.Fprintf(out, "no difference in %d ticks\n", compared.Ticks)
		return nil
	}
	printDifferences(out, compared.Differences)
	return fmt.Errorf("the states differ at tick %d, in %d of %d fields", compared.Tick, len(compared.Differences), len(game.Fields()))
}

func printDifferences(out io.Writer, differences []game.Difference) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "field\tA\tB")
	for _, d := range differences {
		fmt.Fprintf(table, "%s\t%d\t%d\n", d.Name, d.A, d.B)
	}
	table.Flush()
}
