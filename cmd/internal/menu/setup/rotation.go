package setup

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/menu/picker"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/game"
	"wyrmlance/netcode"
)

// Rotation is the arenas that a match plays in turn. It implements picker.Rotation.
type Rotation struct {
	Arenas []*game.Arena // not empty

	stored *settings.Rotation
	apply  func([]*game.Arena)
}

// SavedRotation returns the rotation that was last chosen in a menu. An arena that
// has broken since is left out with a notice, and one that was deleted without.
func SavedRotation(m *menu.Menus) []*game.Arena {
	stored := m.Saved.Settings.Rotation
	rotation := slices.DeleteFunc(arenas.All(), func(arena *game.Arena) bool { return slices.ContainsFunc(stored.Skips, named(arena.Name)) })
	for _, name := range stored.Adds {
		switch file, found := m.Saved.Store.Arenas().Find(name); {
		case file.Arena != nil:
			rotation = append(rotation, file.Arena)
		case found:
			m.UI.Notices.Warn(fmt.Errorf("the rotation goes without %s, which has a mistake: see the list of arenas", file.Name))
		}
	}
	if len(rotation) == 0 {
		return arenas.All()
	}
	return rotation[:min(len(rotation), netcode.MaxRotation)]
}

func named(name string) func(string) bool {
	return func(other string) bool { return strings.EqualFold(other, name) }
}

// adopt takes the choices' own copies of the arenas, so that Has is quick.
func (r *Rotation) adopt(choices []picker.Choice) {
	r.Arenas = slices.Clone(r.Arenas)
	for i, arena := range r.Arenas {
		r.Arenas[i] = choices[picker.Index(choices, arena)].Arena
	}
}

// Has implements picker.Rotation.
func (r *Rotation) Has(choice picker.Choice) bool { return slices.Contains(r.Arenas, choice.Arena) }

// Toggle implements picker.Rotation.
func (r *Rotation) Toggle(choice picker.Choice) error {
	others := slices.DeleteFunc(slices.Clone(r.Arenas), func(arena *game.Arena) bool { return arena == choice.Arena })
	adding := !r.Has(choice)
	switch {
	case len(others) == 0:
		return errors.New("the rotation needs one arena at least")
	case len(others) >= netcode.MaxRotation:
		return fmt.Errorf("the rotation holds %d arenas, which is the limit", netcode.MaxRotation)
	case adding:
		others = append(others, choice.Arena)
	}
	r.Arenas = others
	r.apply(others)

	names, listed := &r.stored.Skips, !adding
	if choice.File != nil {
		names, listed = &r.stored.Adds, adding
	}
	if name := storedName(choice); name != "" {
		if *names = slices.DeleteFunc(*names, named(name)); listed {
			*names = append(*names, name)
		}
	}
	return nil
}
