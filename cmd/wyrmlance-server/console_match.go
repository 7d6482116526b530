package main

import (
	"fmt"
	"strings"

	"wyrmlance/cmd/internal/cli"
	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/netcode"
)

// setNext changes what waits for the next round or match.
func (c *console) setNext(match netcode.Match) error {
	c.host.SetMatch(match)
	fmt.Fprintln(c.out, "from the next round on; type next to start it now")
	return nil
}

func (c *console) arena(name string) (err error) {
	match := c.host.Match()
	if strings.EqualFold(name, "rotate") {
		match.Arena = nil
	} else if match.Arena, err = c.arenas.Load(name); err != nil {
		return err
	}
	return c.setNext(match)
}

func (c *console) mode(name string) (err error) {
	match := c.host.Match()
	if match.Mode, err = game.ParseMode(name); err != nil {
		return err
	}
	if people := c.host.Info().Riders; people > match.Mode.Seats() {
		return fmt.Errorf("%v seats %d riders, and %d are here", match.Mode, match.Mode.Seats(), people)
	}
	c.host.SetModes(nil)
	return c.setNext(match)
}

func (c *console) crowns(count string) error {
	match := c.host.Match()
	if err := (*cli.Crowns)(&match.Rules.Crowns).UnmarshalText([]byte(count)); err != nil {
		return err
	}
	return c.setNext(match)
}

func (c *console) variants(names string) (err error) {
	match := c.host.Match()
	if match.Rules.Variants, err = game.ParseVariants(words(names)...); err != nil {
		return err
	}
	return c.setNext(match)
}

func (c *console) bots(count string) error {
	match := c.host.Match()
	if err := (*cli.Bots)(&match.Bots).UnmarshalText([]byte(count)); err != nil {
		return err
	}
	c.host.SetMatch(match)
	return nil
}

func (c *console) skill(names string) error {
	skills, err := bot.ParseMix(strings.Join(words(names), ","))
	if err == nil {
		c.host.SetMatch(c.host.Match().WithSkills(skills))
	}
	return err
}

// words splits a list at spaces and commas.
func words(list string) []string { return strings.Fields(strings.ReplaceAll(list, ",", " ")) }

func (c *console) next(string) error {
	c.host.StartRound()
	return nil
}
