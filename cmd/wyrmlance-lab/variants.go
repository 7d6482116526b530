package main

import (
	"fmt"
	"io"
	"os"
	"text/tabwriter"

	"wyrmlance/game"
)

type variantsCommand struct {
	Presets bool `help:"List the presets instead."`
}

func (c *variantsCommand) Run() error { return c.run(os.Stdout) }

func (c *variantsCommand) run(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if c.Presets {
		for _, preset := range game.Presets() {
			_, _ = fmt.Fprintf(table, "%s\t%s\t%s\n", preset.Name, preset.About, preset.Variants) // Flush reports a failure.
		}
	} else {
		for variant := range game.EveryVariant.All() {
			_, _ = fmt.Fprintf(table, "%s\t%s\n", variant, variant.About())
		}
	}
	return table.Flush()
}
