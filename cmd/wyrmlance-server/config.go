package main

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/cli"
	"wyrmlance/game"
	"wyrmlance/game/tomlfile"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

// The limits of a config file.
const (
	configVersion  = 1
	maxConfigBytes = 64 << 10
	maxRotation    = 64
	maxSpectators  = 128
)

//go:embed server.toml
var exampleConfig []byte

// config is what the file and the flags together ask for.
type config struct {
	host     netcode.HostConfig
	listen   string
	announce bool
	record   string
	metrics  string
	console  string
	jsonLog  bool
	logLevel slog.Level
}

func loadConfig(f *flags) (config, error) {
	var data []byte
	var err error
	if f.Config != "" {
		if data, err = tomlfile.ReadFile(f.Config, maxConfigBytes); err != nil {
			return config{}, fmt.Errorf("cannot read the config: %w", err)
		}
		// A failed save leaves one, and the defaults would open a locked server to all.
		if len(bytes.TrimSpace(data)) == 0 {
			return config{}, fmt.Errorf("%s is empty: --example-config prints one to start from", f.Config)
		}
	}
	c, err := parseConfig(data, filepath.Dir(f.Config))
	if err != nil {
		return config{}, fmt.Errorf("%s: %w", f.Config, err)
	}
	c.listen = cmp.Or(f.Listen, c.listen)
	c.record = cmp.Or(f.Record, c.record)
	c.metrics = cmp.Or(f.Metrics, c.metrics)
	c.console = cmp.Or(f.Console, c.console)
	c.host.Name = cmp.Or(f.Name, c.host.Name)
	c.host, err = f.Apply(c.host)
	return c, err
}

// parseConfig reads a config whose paths are relative to dir.
func parseConfig(data []byte, dir string) (config, error) {
	file, err := tomlfile.Parse(data, maxConfigBytes)
	if err != nil {
		return config{}, err
	}
	if version := file.Get("version").Int(1, 1<<30, configVersion); version > configVersion {
		return config{}, fmt.Errorf("it has version %d, from a newer release; this one reads version %d", version, configVersion)
	}
	c := config{
		listen:   trimmed(file.Get("listen"), fmt.Sprint(":", transport.DefaultPort)),
		announce: file.Get("announce").Bool(true),
		console:  within(dir, trimmed(file.Get("console"), "")),
		record:   within(dir, trimmed(file.Get("match").Get("record"), "")),
		metrics:  trimmed(file.Get("metrics").Get("listen"), ""),
		jsonLog:  file.Get("log").Get("format").Choice([]string{"text", "json"}, "text") == "json",
	}
	if _, err := transport.ParseListenAddress(c.listen); err != nil {
		file.Get("listen").Fail("is no address: " + err.Error())
	}
	level := file.Get("log").Get("level").Choice([]string{"debug", "info", "warn", "error"}, "info")
	if err := c.logLevel.UnmarshalText([]byte(level)); err != nil {
		return config{}, err
	}
	c.host.Name = cmp.Or(trimmed(file.Get("name"), ""), "Wyrmlance server")
	c.host.Password = file.Get("password").Text("")
	c.host.MaxPlayers = file.Get("limits").Get("players").Int(1, game.MaxRiders, game.MaxRiders)
	c.host.MaxSpectators = cmp.Or(file.Get("limits").Get("spectators").Int(0, maxSpectators, 16), -1)
	readMatch(&c.host, file.Get("match"), dir)
	return c, file.Strict()
}

func readMatch(host *netcode.HostConfig, match *tomlfile.Value, dir string) {
	var err error
	host.Bots = match.Get("bots").Int(0, game.MaxRiders, 0)
	host.Skill, err = game.ParseSkill(match.Get("skill").Text("knight"))
	failOn(match.Get("skill"), err)
	host.Round, err = cli.ParseDuration(match.Get("round").Text("3m"), netcode.MinRound, netcode.MaxRound)
	failOn(match.Get("round"), err)
	for _, value := range match.Get("modes").List(maxRotation) {
		mode, err := game.ParseMode(value.Text(""))
		failOn(value, err)
		host.Modes = append(host.Modes, mode)
	}
	for _, value := range match.Get("rotation").List(maxRotation) {
		arena, err := loadArena(trimmed(value, ""), dir)
		failOn(value, err)
		host.Rotation = append(host.Rotation, arena)
	}
}

// loadArena finds an arena by its name, or as a file relative to dir.
func loadArena(name, dir string) (*game.Arena, error) {
	for _, arena := range arenas.All() {
		if strings.EqualFold(arena.Name, name) {
			return arena, nil
		}
	}
	return arenas.Load(within(dir, name))
}

func failOn(value *tomlfile.Value, err error) {
	if err != nil {
		value.Fail("cannot be used: " + err.Error())
	}
}

func trimmed(value *tomlfile.Value, fallback string) string {
	return strings.TrimSpace(value.Text(fallback))
}

func within(dir, path string) string {
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}
