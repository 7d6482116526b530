package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/balance"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
)

type balanceCommand struct {
	Rounds *int          `placeholder:"N" help:"Rounds of each kind; by default four for each built-in arena."`
	Round  time.Duration `default:"3m" help:"Length of a round."`
	Seed   uint32        `default:"1" help:"Seed of the whole report."`
	Arena  string        `placeholder:"NAME_OR_FILE" help:"Play in this arena alone, not in all the built-in ones."`
	Data   string        `placeholder:"DIR" help:"Look for arenas/ in this folder, not with the saved data."`
	Only   []string      `placeholder:"PART" help:"Measure only these parts: skills, simple, twins, habits, lance, lives, waves, crowns, heist, field, quest."`
}

// Validate makes a number out of range a usage error.
func (c *balanceCommand) Validate() error {
	if c.Rounds == nil {
		c.Rounds = new(balance.RoundsPerArena * len(arenas.All()))
	}
	if *c.Rounds < 1 || *c.Rounds > 10000 {
		return errors.New("--rounds must be from 1 to 10000")
	}
	if c.Round < time.Second || c.Round > 20*time.Minute {
		return errors.New("--round must be from 1s to 20m")
	}
	for _, part := range c.Only {
		if !slices.Contains(balance.Parts(), part) {
			return fmt.Errorf("--only: there is no part %q; the parts are %s", part, strings.Join(balance.Parts(), ", "))
		}
	}
	return nil
}

// Run prints the measures as a Markdown table, and fails if one misses its target.
func (c *balanceCommand) Run() error {
	config := balance.Config{Arenas: arenas.All(), Rounds: *c.Rounds, Length: uint32(c.Round / game.TickLength), Seed: uint64(c.Seed), Only: c.Only}
	if c.Arena != "" {
		arena, err := storage.Open(c.Data).Arenas().Load(c.Arena)
		if err != nil {
			return err
		}
		config.Arenas = []*game.Arena{arena}
	}
	fmt.Printf("%d rounds of each kind, of %v, seed %d\n\n| Measure | Result | Target |\n|---|---|---|\n", config.Rounds, c.Round, c.Seed)
	missed := 0
	for row := range balance.Measure(config) {
		if row.Missed {
			row.Target += ": MISSED"
			missed++
		}
		fmt.Printf("| %s | %s | %s |\n", row.Measure, row.Result, row.Target)
	}
	if missed > 0 {
		return fmt.Errorf("targets missed: %d", missed)
	}
	return nil
}
