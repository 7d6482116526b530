// Wyrmlance-server hosts a match with no window, round after round.
package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"wyrmlance/cmd/internal/cli"
	"wyrmlance/cmd/internal/daemon"
	"wyrmlance/netcode/meet"
)

// gcPercent collects the garbage of joins early. A running match makes none, so it costs no CPU.
const gcPercent = 15

type flags struct {
	cli.Common
	daemon.Flags
	Listen  string `placeholder:"ADDR" help:"The address and UDP port to serve (default: every address, port 7420)."`
	Name    string `placeholder:"NAME" help:"The name that players see in their list."`
	Data    string `placeholder:"DIR" help:"Keep the bans, the invite's key and arenas/ in this folder, not with the saved data."`
	Console string `placeholder:"SOCKET" help:"Also take commands on this local socket, from this user and group only."`
	Attach  string `placeholder:"SOCKET" help:"Start no server: pass standard input to the console of the one at this socket."`

	STUN   *stunServer  `name:"stun" group:"Invite" placeholder:"ADDR" help:"Print an invite, with the address that this STUN server reports; none asks nobody."`
	Meet   *meet.Server `group:"Invite" placeholder:"ADDR" help:"Print a short invite from this meeting server: host:port, or an https:// URL."`
	Listed *bool        `group:"Invite" help:"Be on that meeting server's public list."`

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
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(1) // a match is one goroutine, and a second thread would only be woken for each datagram
	}
	return serve(daemon.Detach(), f, os.Stdin, os.Stdout, os.Stderr)
}
