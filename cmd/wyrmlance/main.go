// Command wyrmlance is the game.
package main

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"wyrmlance/cmd/internal/app"
	"wyrmlance/cmd/internal/cli"
	"wyrmlance/cmd/internal/desktop"
	"wyrmlance/cmd/internal/scene/title"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
	"wyrmlance/render/smooth"
)

// playBots is how many bots `play` has unless --bots says otherwise.
const playBots = 5

type commands struct {
	cli.Common
	Flags flags `embed:""`

	Menu   menuCommand   `cmd:"" default:"1" help:"Open the main menu (the default)."`
	Play   playCommand   `cmd:"" help:"Play offline against bots, at once."`
	Host   hostCommand   `cmd:"" help:"Host a match and play in it, at once."`
	Join   joinCommand   `cmd:"" help:"Join a match by its address or an invite."`
	Replay replayCommand `cmd:"" help:"Watch a recorded round."`
	Clip   clipCommand   `cmd:"" help:"Write a part of a replay as a GIF."`
	Edit   editCommand   `cmd:"" help:"Make or change an arena."`
}

// flags are those that every command takes.
type flags struct {
	Name      string              `placeholder:"NAME" help:"Ride under this name, without storing it."`
	Window    windowSize          `placeholder:"1280x720" help:"Open a window of this size."`
	Data      string              `placeholder:"DIR" help:"Keep settings and replays in this folder."`
	Smoothing *smooth.Mode        `placeholder:"MODE" help:"Draw between ticks with lerp, curve, ahead or raw."`
	Delay     *netcode.InputDelay `placeholder:"auto|0|1|2" help:"Hold your keys back by so many ticks. Less answers sooner; more shows rivals more truly."`
	Trace     string              `placeholder:"FILE" help:"Write what is simulated, drawn and heard, as JSON lines."`
	Link      cli.Link            `embed:""`

	servers serverFlags // of the commands that take them
}

func main() {
	var c commands
	os.Exit(cli.Execute(os.Args[1:], desktop.OpenConsole(), "wyrmlance", "Joust on dragons over lava, with up to 64 riders.", &c, kong.Bind(&c.Flags)))
}

type menuCommand struct{}

func (menuCommand) Run(f *flags) error {
	return f.run("", func(*app.App) error { return nil })
}

type playCommand struct {
	Match cli.MatchFlags `embed:""`
}

func (c playCommand) Run(f *flags) error {
	config, err := c.Match.Apply(netcode.HostConfig{Match: netcode.Match{Bots: playBots, Skill: game.SkillSquire}}, storage.Open(f.Data).Arenas())
	if err != nil {
		return err
	}
	return f.run(c.Match.Record, func(a *app.App) error {
		a.Title.Play(config)
		return nil
	})
}

type hostCommand struct {
	Listen  string         `default:":7420" placeholder:"ADDR" help:"Listen on this address (default: :7420, on every interface)."`
	Lobby   bool           `help:"Begin in the lobby, where Enter starts the round."`
	Servers serverFlags    `embed:""`
	Match   cli.MatchFlags `embed:""`
}

func (c hostCommand) Run(f *flags) error {
	if _, err := transport.ParseListenAddress(c.Listen); err != nil {
		return err
	}
	config, err := c.Match.Apply(netcode.HostConfig{Lobby: c.Lobby}, storage.Open(f.Data).Arenas())
	if err != nil {
		return err
	}
	f.servers = c.Servers
	return f.run(c.Match.Record, func(a *app.App) error {
		address, err := a.Title.Host(c.Listen, config)
		if err == nil {
			fmt.Println("listening on", address)
		}
		return err
	})
}

type joinCommand struct {
	Address  string      `arg:"" name:"addr" help:"An invite, or host, host:port, [v6]:port or a bare IPv6 address. The default port is 7420."`
	Password string      `placeholder:"P" help:"The match's password."`
	Spectate bool        `help:"Watch without taking a seat."`
	Record   string      `placeholder:"DIR" help:"Write a replay of each round into this folder."`
	Servers  serverFlags `embed:""`
}

func (c joinCommand) Run(f *flags) error {
	f.servers = c.Servers
	return f.run(c.Record, func(a *app.App) error {
		a.Title.Join(title.Destination{Address: c.Address, Password: c.Password, Spectate: c.Spectate})
		return nil
	})
}

type editCommand struct {
	File string `arg:"" optional:"" help:"A .toml file, which need not be there yet, or the name of an arena."`
}

func (c editCommand) Run(f *flags) error {
	return f.run("", func(a *app.App) error { return a.Edit(c.File) })
}

type replayCommand struct {
	File string `arg:"" help:"A .wyrm file."`
}

func (c replayCommand) Run(f *flags) error {
	return f.run("", func(a *app.App) error { return a.Watch(c.File) })
}
