package screens

import (
	"errors"
	"fmt"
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
	}
	if a.smoothing = a.settings.Smoothing; a.config.Smoothing != nil {
		a.smoothing = *a.config.Smoothing
	}
	a.setUpRiders(a.config.Name)
	a.applySettings()
	a.applyFullscreen()
	a.applyControls()
	a.settingsChanged = false

	var err error
	if a.claim, err = a.store.ClaimToken(a.riders[0].Name.String()); err != nil {
		// One cause is told once, and the settings may have met it first.
		cause := err.Error()[strings.LastIndex(err.Error(), ":")+1:]
		if a.saveFailed = true; !strings.Contains(strings.Join(faults, ""), cause) {
			a.warn(fmt.Errorf("cannot save in the data folder: %w", err))
		}
		return
	}
	if folder, err := a.store.Folder(storage.Replays); err != nil {
		a.warn(fmt.Errorf("rounds will not be recorded: %w", err))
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
	err := a.settings.Save()
	if err != nil && !a.saveFailed {
		a.warn(err)
	}
	a.saveFailed = err != nil
}

// saveMismatch keeps both sides of a hash mismatch, which is a bug, for a report.
func (a *App) saveMismatch(ours, hosts *game.State) {
	const mostInOneMatch = 3
	if a.match.mismatches++; a.match.mismatches > mostInOneMatch {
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

func (a *App) recordBest(mode game.Mode, round settings.Best) {
	a.errand(func() func() {
		before, err := settings.RecordBest(a.store, mode, round)
		return func() {
			switch {
			case err != nil:
				a.warn(err)
			case a.match == nil:
			case round.Wave > before.Wave:
				a.match.best = fmt.Sprintf("New best: wave %d", round.Wave)
			case round.Score > before.Score:
				a.match.best = fmt.Sprintf("New best: score %d", round.Score)
			case round.Streak > before.Streak && round.Streak > 1:
				a.match.best = fmt.Sprintf("New best: %d in a row", round.Streak)
			}
		}
	})
}
