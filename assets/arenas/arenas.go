// Package arenas holds the arenas that come with the game, and loads a player's own.
package arenas

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"wyrmlance/game"
	"wyrmlance/game/arenafile"
	"wyrmlance/game/tomlfile"
)

//go:embed *.toml
var files embed.FS

// names is the order of All, which programs may index: a new arena goes last.
var names = []string{
	"caldera", "spire", "tide", "ruins", "chimney", "forge", "expanse",
	"eyrie", "kettle", "crucible", "crust", "bellows", "hourglass", "fangs",
	"gates", "vault", "ferry", "ziggurat", "gale", "orrery", "cloister",
	"belfry", "cascade", "hive",
}

var builtIn = sync.OnceValue(func() []*game.Arena {
	all := make([]*game.Arena, len(names))
	for i, name := range names {
		text, err := files.ReadFile(name + ".toml")
		if err == nil {
			all[i], err = arenafile.Parse(text)
		}
		if err != nil {
			panic(fmt.Sprintf("built-in arena %s: %v", name, err))
		}
	}
	return all
})

// All returns the built-in arenas, Caldera first. Every call gives the same
// pointers, and nobody may change what they point to.
func All() []*game.Arena { return slices.Clone(builtIn()) }

// Named returns the built-in arena with a name, in any letter case, or nil.
func Named(name string) *game.Arena {
	if i := slices.Index(names, strings.ToLower(strings.TrimSpace(name))); i >= 0 {
		return builtIn()[i]
	}
	return nil
}

// Text returns an arena as TOML: a built-in one as its file has it, with mirror and comments.
func Text(arena *game.Arena) []byte {
	if i := slices.Index(builtIn(), arena); i >= 0 {
		text, _ := files.ReadFile(names[i] + ".toml") // builtIn has read it
		return text
	}
	return arenafile.Text(arena)
}

// Load returns the built-in arena with a name, or else the arena in a file.
func Load(nameOrFile string) (*game.Arena, error) {
	if arena := Named(nameOrFile); arena != nil {
		return arena, nil
	}
	text, err := tomlfile.ReadFile(nameOrFile, arenafile.MaxBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, missing(nameOrFile)
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	var arena *game.Arena
	if err == nil {
		arena, err = arenafile.Parse(text)
	}
	if err != nil {
		return nil, fmt.Errorf("arena %q: %w", nameOrFile, err)
	}
	return arena, nil
}

// missing is an fs.ErrNotExist that says which names would do.
type missing string

func (m missing) Error() string {
	return fmt.Sprintf("arena %q: no such file, and the built-in arenas are %s", string(m), strings.Join(names, ", "))
}

func (missing) Unwrap() error { return fs.ErrNotExist }
