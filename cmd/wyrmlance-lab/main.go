// Wyrmlance-lab measures and checks the game without a window.
package main

import "wyrmlance/cmd/internal/cli"

type grammar struct {
	cli.Common
	Swarm  swarmCommand  `cmd:"" help:"Join a match with many players who have no windows."`
	Report reportCommand `cmd:"" help:"Measure from traces what players saw and heard."`
}

func main() {
	cli.Run("wyrmlance-lab", "Measure and check Wyrmlance without a window.", &grammar{})
}
