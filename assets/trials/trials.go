// Package trials holds the trials that come with the game, and the first flight.
// A file here whose name begins with a number is a trial, listed in that order.
package trials

import (
	"embed"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/game/arenafile"
	"wyrmlance/game/tomlfile"
	"wyrmlance/game/trial"
)

//go:embed *.toml arenas/*.toml
var files embed.FS

// All returns the trials in their order. Nobody may change them.
var All = sync.OnceValue(func() (all []*trial.Trial) {
	names, _ := fs.Glob(files, "[0-9]*.toml") // the pattern is sound
	for _, name := range names {
		all = append(all, builtIn(name))
	}
	return all
})

// FirstFlight returns the lesson for a new player.
var FirstFlight = sync.OnceValue(func() *trial.Trial { return builtIn("first-flight.toml") })

func builtIn(name string) *trial.Trial {
	text, _ := files.ReadFile(name) // a missing one fails as an empty one does
	t, err := Parse(name, text)
	if err != nil {
		panic(fmt.Sprintf("built-in trial %s: %v", name, err))
	}
	return t
}

// Load reads a trial that is not built in.
func Load(path string) (*trial.Trial, error) {
	text, err := tomlfile.ReadFile(path, trial.MaxBytes)
	if err != nil {
		return nil, err
	}
	t, err := Parse(path, text)
	if err != nil {
		return nil, fmt.Errorf("trial %q: %w", path, err)
	}
	return t, nil
}

// Parse reads the text of a trial's file. The ID leaves out the name's number, so a new order loses no medal.
func Parse(path string, text []byte) (*trial.Trial, error) {
	return trial.Parse(strings.TrimLeft(strings.TrimSuffix(filepath.Base(path), ".toml"), "0123456789-"), text, findArena)
}

// findArena looks among the arenas that are for trials alone, and then as a match does.
func findArena(name string) (*game.Arena, error) {
	if text, err := files.ReadFile("arenas/" + strings.ToLower(name) + ".toml"); err == nil {
		return arenafile.Parse(text)
	}
	return arenas.Load(name)
}
