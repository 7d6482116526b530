// Wyrmlance-lab measures and checks the game without a window.
package main

import "wyrmlance/cmd/internal/cli"

type grammar struct {
	cli.Common
	Verify   verifyCommand   `cmd:"" help:"Simulate a replay again and compare each tick."`
	Diff     diffCommand     `cmd:"" help:"Compare two saved states or two replays, field by field."`
	Simulate simulateCommand `cmd:"" help:"Let bots play as fast as the processor allows, and print the final hash."`
	Swarm    swarmCommand    `cmd:"" help:"Join a match with many players who have no windows."`
	Proxy    proxyCommand    `cmd:"" help:"Stand before a host, and give its guests the links that homes have."`
	Report   reportCommand   `cmd:"" help:"Measure from traces what players saw and heard."`

	Variants variantsCommand `cmd:"" help:"List the variants of the rules."`
	Check    checkCommand    `cmd:"" help:"Validate an arena and print it in a normal form."`
	Balance  balanceCommand  `cmd:"" help:"Play seeded rounds of bots and print how fair the game is."`
	Trials   trialsCommand   `cmd:"" help:"Fly a solution to every trial, and fail if one misses gold."`
}

func main() {
	cli.Run("wyrmlance-lab", "Measure and check Wyrmlance without a window.", &grammar{})
}
