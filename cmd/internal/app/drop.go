package app

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"wyrmlance/cmd/internal/scene/match"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/game/arenafile"
	"wyrmlance/game/tomlfile"
	"wyrmlance/netcode/replay"
)

// openDropped opens the first of the files that were dropped on the window.
func (a *App) openDropped(paths []string) {
	notices, path := &a.env.Notices, paths[0]
	var opener func(path string) error
	switch strings.ToLower(filepath.Ext(path)) {
	case replay.Extension:
		opener = a.Watch
	case storage.ArenaExtension:
		opener = a.editDropped
	default:
		notices.Warn(fmt.Errorf("%q is neither an arena (%s) nor a replay (%s)", filepath.Base(path), storage.ArenaExtension, replay.Extension))
		return
	}
	if len(paths) > 1 {
		notices.Tell("Only the first file is opened")
	}
	open := func() {
		left := a.scene
		if err := opener(path); err != nil {
			notices.Warn(err)
			return
		}
		// Closing the pages ends what they wait for, such as a join, and keeps what was set on them.
		left.Pages().Clear()
		a.Title.Pages().Clear()
		a.env.Saved.Changed = true
	}
	if _, flying := a.scene.(*match.Scene); flying {
		ui.Confirm(a.scene.Pages(), "Open the dropped file?", "You leave the match.", "Leave and open it", open)
	} else {
		open()
	}
}

// editDropped opens one of the player's own arenas in place. Any other is copied, so that saving puts it among them.
func (a *App) editDropped(path string) error {
	if own, found := a.env.Saved.Store.Arenas().Find(filepath.Base(path)); found && sameFile(own.Path, path) {
		return a.Edit(path)
	}
	text, err := tomlfile.ReadFile(path, arenafile.MaxBytes)
	if err == nil {
		err = a.EditText(text)
	}
	if err != nil {
		return fmt.Errorf("arena %q: %w", filepath.Base(path), storage.Cause(err))
	}
	return nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
