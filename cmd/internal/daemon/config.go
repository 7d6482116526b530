// Package daemon is what the game server and the meeting server share: the
// reading of a config file, a log, health and metrics, and the way they stop.
package daemon

import (
	"bytes"
	"cmp"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"

	"wyrmlance/game/tomlfile"
)

const maxConfigBytes = 64 << 10

// Flags are those that both servers have.
type Flags struct {
	Config  string `placeholder:"FILE" help:"Read settings from this TOML file. Flags override it."`
	Example bool   `name:"example-config" help:"Print a commented config file and exit."`
	Metrics string `placeholder:"ADDR" help:"Serve /healthz and /metrics over HTTP. A bare port is on loopback."`
}

// Config is the [log] and [metrics] tables of a config file.
type Config struct {
	JSONLog  bool
	LogLevel slog.Level
	Metrics  string
}

// Load gives parse the file that the flags name and its folder, or no text if they name none.
func Load[T any](f Flags, parse func(data []byte, dir string) (T, error)) (config T, err error) {
	var data []byte
	if f.Config != "" {
		if data, err = tomlfile.ReadFile(f.Config, maxConfigBytes); err != nil {
			return config, fmt.Errorf("cannot read the config: %w", err)
		}
		// A failed save leaves one, and the defaults would open a locked server to all.
		if len(bytes.TrimSpace(data)) == 0 {
			return config, fmt.Errorf("%s is empty: --example-config prints one to start from", f.Config)
		}
	}
	if config, err = parse(data, filepath.Dir(f.Config)); err != nil {
		return config, fmt.Errorf("%s: %w", f.Config, err)
	}
	return config, nil
}

// Parse reads the shared keys of a config file of at most the given version.
// The caller reads its own, and then asks the file for its faults.
func Parse(data []byte, newest int) (*tomlfile.File, Config, error) {
	file, err := tomlfile.Parse(data, maxConfigBytes)
	if err != nil {
		return nil, Config{}, err
	}
	if version := file.Get("version").Int(1, 1<<30, newest); version > newest {
		return nil, Config{}, fmt.Errorf("it has version %d, from a newer release; this one reads version %d", version, newest)
	}
	c := Config{
		JSONLog: file.Get("log").Get("format").Choice([]string{"text", "json"}, "text") == "json",
		Metrics: Trimmed(file.Get("metrics").Get("listen"), ""),
	}
	level := file.Get("log").Get("level").Choice([]string{"debug", "info", "warn", "error"}, "info")
	err = c.LogLevel.UnmarshalText([]byte(level))
	return file, c, err
}

// Apply puts the flags over the file's values.
func (c *Config) Apply(f Flags) { c.Metrics = cmp.Or(f.Metrics, c.Metrics) }

// FailOn records an error, if there is one, as a fault of a value.
func FailOn(value *tomlfile.Value, err error) {
	if err != nil {
		value.Fail("cannot be used: " + err.Error())
	}
}

// Trimmed returns a string without the spaces round it.
func Trimmed(value *tomlfile.Value, fallback string) string {
	return strings.TrimSpace(value.Text(fallback))
}
