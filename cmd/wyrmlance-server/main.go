// Wyrmlance-server hosts a match with no window, round after round.
package main

import (
	"os"

	"wyrmlance/cmd/internal/cli"
)

type flags struct {
	cli.Common
	Listen  string `placeholder:"ADDR" help:"The address and UDP port to serve (default: every address, port 7420)."`
	Config  string `placeholder:"FILE" help:"Read settings from this TOML file. Flags override it."`
	Name    string `placeholder:"NAME" help:"The name that players see in their list."`
	Data    string `placeholder:"DIR" help:"Keep the bans in this folder, not with the saved data."`
	Metrics string `placeholder:"ADDR" help:"Serve /healthz and /metrics over HTTP. A bare port is on loopback."`
	Console string `placeholder:"SOCKET" help:"Also take commands on this local socket, from this user and group only."`
	Attach  string `placeholder:"SOCKET" help:"Start no server: pass standard input to the console of the one at this socket."`
	Example bool   `name:"example-config" help:"Print a commented config file and exit."`

	cli.MatchFlags `embed:""`
}

func main() {
	cli.Run("wyrmlance-server", "Host a Wyrmlance match with no window. Type help for the console's commands.", &flags{})
}

// Run serves until a signal or the console stops it.
func (f *flags) Run() error {
	if f.Example {
		_, err := os.Stdout.Write(exampleConfig)
		return err
	}
	if f.Attach != "" {
		return attach(f.Attach, os.Stdin, os.Stdout)
	}
	ctx, _ := cli.UntilStopped()
	surviveTerminal()
	return serve(ctx, f, os.Stdin, os.Stdout, os.Stderr)
}
