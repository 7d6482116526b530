package setup

import (
	"slices"

	"wyrmlance/assets/arenas"
	"wyrmlance/assets/quest"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/menu/picker"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/game/arenafile"
)

// Keeper offers to save an arena that came from another machine. The zero value is ready.
type Keeper struct {
	arena   *game.Arena // that was last asked about
	foreign bool        // it is neither the game's nor on the shelf
	kept    bool
}

// Items returns the row that keeps the arena in play, or none if the player had it already.
func (k *Keeper) Items(m *menu.Menus, arena *game.Arena) []widget.Item {
	if arena != k.arena {
		*k = Keeper{arena: arena, foreign: foreign(m, arena)}
	}
	if !k.foreign {
		return nil
	}
	item := widget.Item{ID: "keep arena", Label: "Keep this arena", Help: "Saves " + arena.Name + " among your own, to host or to edit.", Press: func() { k.keep(m) }}
	if k.kept { // the row stays, or the focus would fall on another
		item.Value = "Kept"
	}
	return []widget.Item{item}
}

func foreign(m *menu.Menus, arena *game.Arena) bool {
	_, stage := quest.Find(arena)
	return !stage && !slices.ContainsFunc(arenas.All(), picker.Of(arena).Is) && picker.Index(picker.List(m), arena) < 0
}

func (k *Keeper) keep(m *menu.Menus) {
	if k.kept {
		return
	}
	k.kept = true
	arena, shelf := k.arena, m.Saved.Store.Arenas()
	m.UI.Tasks.Go(func() func() {
		path, err := shelf.Add(arena.Name, arenafile.Text(arena))
		if err == nil {
			return func() { m.UI.Notices.Tell("Kept as " + path) }
		}
		return func() {
			k.kept = k.kept && k.arena != arena
			m.UI.Notices.Warn(err)
		}
	})
}
