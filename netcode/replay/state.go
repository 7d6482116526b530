package replay

import (
	"errors"
	"fmt"
	"os"
	"time"

	"wyrmlance/game"
)

// A saved state is a replay of one tick with no arena, so Open reads it.
const stateExtension = ".wyrmstate"

// ErrSavedState is returned when a saved state is played or verified.
var ErrSavedState = errors.New("this is a saved state, not a replay: compare it with wyrmlance-lab diff")

// SaveMismatch writes the two sides of a hash mismatch to new files in dir,
// and returns their paths.
func SaveMismatch(dir string, ours, hosts *game.State) (ourPath, hostPath string, err error) {
	now := time.Now()
	stem := fmt.Sprintf("mismatch_%s_tick%d_", now.Format(stampLayout), ours.Tick)
	if ourPath, err = saveState(dir, stem+"ours", ours, now); err == nil {
		hostPath, err = saveState(dir, stem+"host", hosts, now)
	}
	return ourPath, hostPath, err
}

func saveState(dir, stem string, state *game.State, now time.Time) (string, error) {
	file, err := createNew(dir, stem, stateExtension)
	if err != nil {
		return "", err
	}
	writer := NewWriter(file, now)
	if err := errors.Join(writer.Add(&game.World{State: *state}, &game.Input{}), writer.Close(), file.Close()); err != nil {
		os.Remove(file.Name())
		return "", err
	}
	return file.Name(), nil
}
