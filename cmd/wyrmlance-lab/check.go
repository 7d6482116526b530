package main

import (
	"os"

	"wyrmlance/assets/arenas"
	"wyrmlance/game/arenafile"
)

type checkCommand struct {
	File string `arg:"" help:"An arena file, or the name of a built-in arena."`
}

// Run prints the arena in its normal form.
func (c *checkCommand) Run() error {
	arena, err := arenas.Load(c.File)
	if err != nil {
		return err
	}
	_, err = os.Stdout.Write(arenafile.Text(arena))
	return err
}
