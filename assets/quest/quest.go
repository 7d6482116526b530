// Package quest holds the stages of the quest, and chooses where its endless runs
// are flown. Each stage is a file here, and their names give their order.
package quest

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/game/arenafile"
	"wyrmlance/game/tomlfile"
)

//go:embed *.toml
var files embed.FS

// Stage is one step of the quest.
type Stage struct {
	ID    string      // players' progress is stored under it
	Arena *game.Arena // with the stage's name, about and waves; nobody may change it
	Boss  bool
	Outro string // for those who win it; the last stage's is the ending
}

var stages = sync.OnceValue(func() (all []Stage) {
	names, _ := fs.Glob(files, "*.toml") // The pattern is well formed.
	for _, name := range names {
		stage, err := read(name)
		if err != nil {
			panic(fmt.Sprintf("built-in stage %s: %v", name, err))
		}
		all = append(all, stage)
	}
	return all
})

func read(name string) (Stage, error) {
	text, err := files.ReadFile(name)
	if err != nil {
		return Stage{}, err
	}
	file, err := tomlfile.Parse(text, arenafile.MaxBytes)
	if err != nil {
		return Stage{}, err
	}
	place, err := arenas.Load(file.Need("arena").Text(""))
	if err != nil {
		return Stage{}, err
	}
	arena := *place
	arena.Name, arena.About, arena.Waves = file.Need("name").Text(""), file.Need("about").Text(""), arenafile.Waves(file.Need("wave"))
	stage := Stage{ID: file.Need("id").Text(""), Arena: &arena, Outro: file.Need("outro").Text("")}
	stage.Boss = slices.ContainsFunc(arena.Waves, func(wave game.StageWave) bool { return slices.ContainsFunc(wave.Foes, game.Breed.IsBoss) })
	return stage, file.Strict()
}

// Stages returns the stages in order.
func Stages() []Stage { return slices.Clone(stages()) }

// Find returns the stage that an arena is, even if it has crossed the wire.
func Find(arena *game.Arena) (Stage, bool) {
	same := func(a, b game.StageWave) bool { return a.AtOnce == b.AtOnce && slices.Equal(a.Foes, b.Foes) }
	for _, stage := range stages() {
		if stage.Arena.Name == arena.Name && slices.EqualFunc(stage.Arena.Waves, arena.Waves, same) {
			return stage, true
		}
	}
	return Stage{}, false
}

// LoadArena is arenas.Load that also knows the stages, by ID in any letter case.
func LoadArena(nameOrFile string) (*game.Arena, error) {
	if arena := named(nameOrFile); arena != nil {
		return arena, nil
	}
	return arenas.Load(nameOrFile)
}

// Knows reports whether LoadArena takes a name for one of the game's own.
func Knows(name string) bool { return named(name) != nil }

func named(name string) *game.Arena {
	for _, stage := range stages() {
		if strings.EqualFold(stage.ID, strings.TrimSpace(name)) {
			return stage.Arena
		}
	}
	return arenas.Named(name)
}

// Endless returns the arena of the endless run.
func Endless() *game.Arena { return arenas.All()[0] }

// dailyArenas have room for a boss to charge.
var dailyArenas = []string{"caldera", "eyrie", "ferry", "kettle", "gale", "tide", "crust"}

// Daily returns the arena and the Rules.Seed of a day's run. The day is that of UTC,
// so it is the same one for everybody.
func Daily(now time.Time) (arena *game.Arena, seed uint32) {
	year, month, day := now.UTC().Date()
	arena, _ = arenas.Load(dailyArenas[now.UTC().YearDay()%len(dailyArenas)]) // They are built in.
	return arena, uint32(year*10000 + int(month)*100 + day)
}
