package screens

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
	"wyrmlance/netcode/replay"
)

// load puts the saved data into use. Whatever is wrong with it costs a notice.
func (a *App) load() {
	var faults []string
	a.settings, faults = settings.Load(a.store)
	for _, fault := range faults {
		a.warn(errors.New(fault))
		a.diskCauses = append(a.diskCauses, rootCause(fault))
	}
	a.smoothing = a.settings.Smoothing
	if a.config.Smoothing != nil {
		a.smoothing = *a.config.Smoothing
	}
	a.setUpRiders(a.config.Name)
	a.applySettings()
	a.applyFullscreen()
	a.applyControls()
	a.settingsChanged = false

	var err error
	if a.claim, err = a.store.ClaimToken(a.riders[0].Name.String()); err != nil {
		a.warnOfDisk(fmt.Errorf("cannot save in the data folder: %w", err))
		return
	}
	if folder, err := a.store.Folder(storage.Replays); err != nil {
		a.warnOfDisk(fmt.Errorf("rounds will not be recorded: %w", err))
	} else {
		a.shelf = replay.NewShelf(folder)
	}
}

// saveSettings waits for the disk, so it holds back while a round is on screen.
func (a *App) saveSettings() {
	if flying := a.match != nil && a.top() == nil && a.match.inPlay(); !a.settingsChanged || flying {
		return
	}
	a.settingsChanged = false
	if err := a.settings.Save(); err != nil {
		a.warnOfDisk(err)
	}
}

// warnOfDisk tells of each cause once. A full disk fails the settings, the bests
// and every round's replay, and the player needs to hear of only the first.
func (a *App) warnOfDisk(err error) {
	if cause := rootCause(err.Error()); !slices.Contains(a.diskCauses, cause) {
		a.diskCauses = append(a.diskCauses, cause)
		a.warn(err)
	}
}

// rootCause finds it in "what failed: cause; what follows". It goes by the
// words, because an atomic write does not wrap its errors.
func rootCause(failure string) string {
	cause, _, _ := strings.Cut(failure[strings.LastIndex(failure, ":")+1:], ";")
	return cause
}

// saveMismatch keeps both sides of a hash mismatch, which is a bug, for a report.
func (a *App) saveMismatch(ours, hosts *game.State) {
	const mostInOneMatch = 3
	a.match.mismatches++
	if a.match.mismatches > mostInOneMatch {
		return
	}
	states := [2]game.State{*ours, *hosts}
	a.errand(func() func() {
		var path string
		folder, err := a.store.Folder(storage.Mismatches)
		if err == nil {
			path, _, err = replay.SaveMismatch(folder, &states[0], &states[1])
		}
		if err == nil {
			err = fmt.Errorf("the match went out of step and was repaired; both states are saved beside %s", path)
		}
		return func() { a.warn(err) }
	})
}
