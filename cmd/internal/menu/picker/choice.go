// Package picker is the grid in which an arena is chosen, among the game's and the
// player's own. What the choice is for is its caller's business.
package picker

import (
	"reflect"
	"slices"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/game"
)

// Choice is one tile.
type Choice struct {
	Label, About string
	Arena        *game.Arena        // nil for a broken file, and for a tile that is only words
	File         *storage.ArenaFile // nil unless it is on the player's shelf
}

// Of returns the choice of an arena that has no file on the shelf.
func Of(arena *game.Arena) Choice { return Choice{Label: arena.Name, About: arena.About, Arena: arena} }

// Broken reports whether the choice is a file that cannot be played.
func (c Choice) Broken() bool { return c.File != nil && c.Arena == nil }

// Is reports whether the choice is an arena, which may have been read again or have crossed the wire.
func (c Choice) Is(arena *game.Arena) bool { return reflect.DeepEqual(c.Arena, arena) }

// List reads the shelf, and returns the player's arenas and then the game's, and then
// any of also that are neither.
func List(m *menu.Menus, also ...*game.Arena) (choices []Choice) {
	files, notice := m.Saved.Store.Arenas().List()
	m.Saved.WarnOnce(notice)
	for _, file := range files {
		choice := Choice{Label: game.CleanText(file.Name, maxLabelRunes)}
		if file.Arena != nil {
			choice = Of(file.Arena)
		} else {
			choice.About = ui.Describe(file.Problem)
		}
		choice.File = &file
		choices = append(choices, choice)
	}
	for _, arena := range arenas.All() {
		choices = append(choices, Of(arena))
	}
	for _, arena := range also {
		if arena != nil && Index(choices, arena) < 0 {
			choices = append(choices, Of(arena))
		}
	}
	return choices
}

// Index returns the place of an arena among choices, or -1. An untouched copy of one
// of the game's arenas equals it, so the very same arena comes first.
func Index(choices []Choice, arena *game.Arena) int {
	if at := slices.IndexFunc(choices, func(c Choice) bool { return c.Arena == arena && !c.Broken() }); at >= 0 || arena == nil {
		return at
	}
	return slices.IndexFunc(choices, func(c Choice) bool { return c.Is(arena) })
}
