package main

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/cli"
	"wyrmlance/cmd/internal/daemon"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/game/tomlfile"
	"wyrmlance/netcode"
	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/reach"
	"wyrmlance/netcode/transport"
)

// The limits of a config file.
const (
	configVersion = 1
	maxRotation   = netcode.MaxRotation
	maxSpectators = 128
)

//go:embed server.toml
var exampleConfig []byte

// config is what the file and the flags together ask for.
type config struct {
	daemon.Config
	host     netcode.HostConfig
	invite   inviteConfig
	listen   string
	announce bool
	record   string
	console  string
}

func loadConfig(f *flags) (config, error) {
	own := storage.Open(f.Data).Arenas()
	c, err := daemon.Load(f.Flags, func(data []byte, dir string) (config, error) { return parseConfig(data, dir, own) })
	if err != nil {
		return config{}, err
	}
	c.Apply(f.Flags)
	c.listen = cmp.Or(f.Listen, c.listen)
	c.record = cmp.Or(f.Record, c.record)
	c.console = cmp.Or(f.Console, c.console)
	c.host.Name = cmp.Or(f.Name, c.host.Name)
	if c.invite, err = c.invite.with(f); err != nil {
		return config{}, err
	}
	c.host, err = f.Apply(c.host, own)
	return c, err
}

// parseConfig reads a config whose paths are relative to dir.
func parseConfig(data []byte, dir string, own storage.ArenaShelf) (config, error) {
	file, shared, err := daemon.Parse(data, configVersion)
	if err != nil {
		return config{}, err
	}
	c := config{
		Config:   shared,
		listen:   daemon.Trimmed(file.Get("listen"), fmt.Sprint(":", transport.DefaultPort)),
		announce: file.Get("announce").Bool(true),
		console:  within(dir, daemon.Trimmed(file.Get("console"), "")),
		record:   within(dir, daemon.Trimmed(file.Get("match").Get("record"), "")),
	}
	if _, err := transport.ParseListenAddress(c.listen); err != nil {
		file.Get("listen").Fail("is no address: " + err.Error())
	}
	c.host.Name = cmp.Or(daemon.Trimmed(file.Get("name"), ""), "Wyrmlance server")
	c.host.Password = file.Get("password").Text("")
	c.host.MaxPlayers = file.Get("limits").Get("players").Int(1, game.MaxRiders, game.MaxRiders)
	c.host.MaxSpectators = cmp.Or(file.Get("limits").Get("spectators").Int(0, maxSpectators, 16), -1)
	c.invite = readInvite(file.Get("invite"))
	readMatch(&c.host, file.Get("match"), dir, own)
	return c, file.Strict()
}

// inviteConfig is the [invite] table.
type inviteConfig struct {
	stun   stunServer
	meet   meet.Server
	listed bool
}

func (c inviteConfig) enabled() bool { return c.stun != "" || !c.meet.IsZero() }

func readInvite(table *tomlfile.Value) (c inviteConfig) {
	daemon.FailOn(table.Get("stun"), c.stun.UnmarshalText([]byte(table.Get("stun").Text(""))))
	daemon.FailOn(table.Get("meet"), c.meet.UnmarshalText([]byte(table.Get("meet").Text(""))))
	c.listed = table.Get("listed").Bool(false)
	return c
}

// with puts the flags over the file's values.
func (c inviteConfig) with(f *flags) (inviteConfig, error) {
	c = inviteConfig{*cmp.Or(f.STUN, &c.stun), *cmp.Or(f.Meet, &c.meet), *cmp.Or(f.Listed, &c.listed)}
	if c.listed && c.meet.IsZero() {
		return c, errors.New("only a meeting server has a public list: name one with --meet or invite.meet")
	}
	return c, nil
}

// stunServer is a checked address, reach.NoSTUN or empty.
type stunServer string

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *stunServer) UnmarshalText(text []byte) (err error) {
	if *s = stunServer(strings.ToLower(strings.TrimSpace(string(text)))); *s != "" && *s != reach.NoSTUN {
		_, err = reach.ParseSTUN(string(*s))
	}
	return err
}

func readMatch(host *netcode.HostConfig, match *tomlfile.Value, dir string, own storage.ArenaShelf) {
	host.Bots = match.Get("bots").Int(0, game.MaxRiders, 0)
	skills, err := bot.ParseMix(match.Get("skill").Text("knight"))
	daemon.FailOn(match.Get("skill"), err)
	host.Match = host.WithSkills(skills)
	host.Rules.Crowns = uint8(match.Get("crowns").Int(1, game.MaxCrowns, game.DefaultCrowns))
	for _, value := range match.Get("variants").List(maxRotation) {
		variants, err := game.ParseVariants(value.Text(""))
		daemon.FailOn(value, err)
		host.Rules.Variants |= variants
	}
	host.Round, err = cli.ParseDuration(match.Get("round").Text("3m"), netcode.MinRound, netcode.MaxRound)
	daemon.FailOn(match.Get("round"), err)
	for _, value := range match.Get("modes").List(maxRotation) {
		mode, err := game.ParseMode(value.Text(""))
		daemon.FailOn(value, err)
		host.Modes = append(host.Modes, mode)
	}
	for _, value := range match.Get("rotation").List(maxRotation) {
		arena, err := loadArena(daemon.Trimmed(value, ""), dir, own)
		daemon.FailOn(value, err)
		host.Rotation = append(host.Rotation, arena)
	}
}

// loadArena finds an arena by its name, as a file relative to dir, or on the shelf.
func loadArena(name, dir string, own storage.ArenaShelf) (*game.Arena, error) {
	if arena := arenas.Named(name); arena != nil {
		return arena, nil
	}
	arena, err := arenas.Load(within(dir, name))
	if file, shelved := own.Find(name); shelved && errors.Is(err, fs.ErrNotExist) {
		return own.Load(file.Path)
	}
	return arena, err
}

func within(dir, path string) string {
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}
