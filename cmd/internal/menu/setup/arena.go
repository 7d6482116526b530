package setup

import (
	"slices"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/menu/picker"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
)

// readArenas reads the shelf again, since the editor or another program may have changed it.
func (e *Editor) readArenas() {
	e.arenas = picker.List(e.Menus, append(slices.Clip(e.Rotation.Arenas), e.began.Arena, e.Match.Arena)...)
}

// storedName returns what the settings call a choice, or nothing if only a flag or another host gave it.
func storedName(choice picker.Choice) string {
	switch {
	case choice.File != nil:
		return choice.File.Name
	case slices.Contains(arenas.All(), choice.Arena):
		return choice.Arena.Name
	}
	return ""
}

func (e *Editor) chooseArena(choice picker.Choice) {
	stored := storedName(choice)
	if stored == "" && choice.Arena != nil {
		stored = e.Saved.ArenaAtLaunch // a flag's file is not stored
	}
	e.Saved.Settings.Match.Arena, e.Match.Arena = stored, choice.Arena
	e.changed()
}

func (e *Editor) describeArena(arena *game.Arena) picker.Choice {
	switch {
	case arena != nil:
		return picker.Of(arena)
	case e.Match.Mode.HasBouts():
		return picker.Choice{Label: "Shuffled", About: "Each bout has another arena of the rotation that suits the number of riders."}
	}
	return picker.Choice{Label: "All in turn", About: "Each round has an arena of the rotation that suits the number of riders."}
}

func (e *Editor) arenaItem() widget.Item {
	chosen := e.describeArena(e.Match.Arena)
	return widget.Item{ID: "arena", Label: "Arena", Value: chosen.Label, Help: chosen.About, Press: e.openArenas, Step: func(by int) {
		if e.arenas == nil {
			e.readArenas()
		}
		choices := slices.DeleteFunc(append([]picker.Choice{{}}, e.arenas...), picker.Choice.Broken)
		e.chooseArena(choices[widget.Cycle(picker.Index(choices, e.Match.Arena), by, len(choices))])
	}}
}

func (e *Editor) openArenas() {
	e.readArenas()
	e.Rotation.adopt(e.arenas)
	picker.Open(e.Menus, picker.Config{
		Title: "Arena", First: e.describeArena(nil), Choices: e.arenas, Chosen: e.Match.Arena, Riders: e.Riders(),
		Rotation: &e.Rotation, Choose: e.chooseArena,
	})
}
