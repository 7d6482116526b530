package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"wyrmlance/cmd/internal/cli"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/netcode/replay"
)

// maxRollback keeps the saved worlds to some tens of megabytes.
const maxRollback = 1200

type simulateCommand struct {
	Riders   cli.Seats  `default:"16" placeholder:"N" help:"How many bots play (default: 16)."`
	Skill    *cli.Skill `placeholder:"SKILL" help:"How well they fly: squire, knight, champion or legend (default: each in turn)."`
	Ticks    int        `default:"4000" placeholder:"N" help:"How many ticks to run; 20 make a second (default: 4000)."`
	Seed     uint64     `default:"1" placeholder:"N" help:"Seed the match's random numbers (default: 1)."`
	Mode     cli.Mode   `default:"melee" placeholder:"MODE" help:"melee, teams, waves, crowns, team-crowns, heist or quest (default: melee)."`
	Arena    string     `default:"caldera" placeholder:"NAME_OR_FILE" help:"Where to play (default: caldera)."`
	Round    cli.Round  `default:"3m" placeholder:"3m" help:"The length of a round (default: 3m)."`
	Rollback int        `placeholder:"K" help:"After each tick, go back K ticks, redo them and compare."`
	Replay   string     `placeholder:"FILE" help:"Also write the match to this new .wyrm file."`
	Data     string     `placeholder:"DIR" help:"Look for arenas/ in this folder, not with the saved data."`
	cli.RuleFlags
}

// Validate is called by kong, which reports its error as wrong usage.
func (c *simulateCommand) Validate() error {
	if c.Ticks < 0 {
		return fmt.Errorf("--ticks: %d is negative", c.Ticks)
	}
	if c.Rollback < 0 || c.Rollback > maxRollback {
		return fmt.Errorf("--rollback: %d is not from 0 to %d", c.Rollback, maxRollback)
	}
	return nil
}

func (c *simulateCommand) Run() error { return c.run(os.Stdout) }

func (c *simulateCommand) run(out io.Writer) (err error) {
	arena, err := storage.Open(c.Data).Arenas().Load(c.Arena)
	if err != nil {
		return err
	}
	config := bot.MatchConfig{
		Arena: arena, Mode: game.Mode(c.Mode), Length: uint32(time.Duration(c.Round) / game.TickLength), Seed: c.Seed,
		Rules: c.Over(game.Rules{}),
	}
	skills := game.Skills()
	slices.Reverse(skills)
	for seat := range int(c.Riders) {
		skill := skills[seat%len(skills)]
		if c.Skill != nil {
			skill = bot.Mix(*c.Skill).Skill(seat)
		}
		config.Skills = append(config.Skills, skill)
	}
	match := bot.NewMatch(config)
	rewinder := newRewinder(&match.World, c.Rollback)
	var recording *replay.Writer
	if c.Replay != "" {
		file, createErr := os.OpenFile(c.Replay, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if createErr != nil {
			return createErr
		}
		recording = replay.NewWriter(file, time.Now())
		defer func() { err = cmp.Or(err, recording.Close(), file.Close()) }()
	}

	var counts [game.EventKinds]int
	began := time.Now()
	for range c.Ticks {
		in := match.Step()
		if err := rewinder.check(&match.World, in); err != nil {
			return err
		}
		if recording != nil {
			if err := recording.Add(&match.World, in); err != nil {
				return err
			}
		}
		for _, event := range match.World.Events() {
			counts[event.Kind]++
		}
	}
	_, err = fmt.Fprintf(out, "%d ticks of %s on %s in %v\nriders %d, deaths %d, items used %d, rounds ended %d\nhash %016x\n",
		c.Ticks, config.Mode, arena.Name, time.Since(began).Round(time.Millisecond),
		c.Riders, counts[game.EventDeath], counts[game.EventCharge], counts[game.EventRoundEnd], match.World.Hash())
	return err
}

// rewinder keeps the last few ticks, to roll them back as a client would.
type rewinder struct {
	worlds []game.World // by tick, in a ring
	inputs []game.Input // what led to each
}

func newRewinder(start *game.World, depth int) *rewinder {
	r := &rewinder{worlds: make([]game.World, depth+1), inputs: make([]game.Input, depth+1)}
	r.worlds[0] = *start
	return r
}

// check stores the newest tick, then redoes all that it holds and compares each.
func (r *rewinder) check(newest *game.World, in *game.Input) error {
	size := game.Tick(len(r.worlds))
	if size == 1 {
		return nil
	}
	slot := &r.inputs[newest.Tick%size]
	slot.Commands, slot.Changes = in.Commands, append(slot.Changes[:0], in.Changes...)
	r.worlds[newest.Tick%size] = *newest

	redone := r.worlds[max(newest.Tick-size+1, 0)%size]
	for tick := redone.Tick + 1; tick <= newest.Tick; tick++ {
		redone.Step(&r.inputs[tick%size])
		if first := &r.worlds[tick%size]; redone.State != first.State {
			return fmt.Errorf("tick %d came out differently after a rollback: %v", tick, game.Diff(&first.State, &redone.State)[0])
		}
	}
	return nil
}
