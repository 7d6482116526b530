// Wyrmlance-lab measures and checks the game without a window.
package main

import "wyrmlance/cmd/internal/cli"

type grammar struct {
	cli.Common
}

func main() {
	cli.Run("wyrmlance-lab", "Measure and check Wyrmlance without a window.", &grammar{})
}
