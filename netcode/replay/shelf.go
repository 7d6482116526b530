package replay

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"wyrmlance/game"
)

// RecentRounds is how many rounds a Shelf holds besides the kept ones.
const RecentRounds = 10

// A marker beside a replay keeps it. Renaming the replay instead would fail on
// Windows while it is being written or watched.
const keptMarker = ".keep"

const automaticPrefix = "auto_"

var automaticName = regexp.MustCompile(`^` + automaticPrefix + `\d{4}-\d\d-\d\d_\d{6}_[a-z0-9-]+_round\d+(_\d+)?\.wyrm$`)

// Shelf is the folder where the game records by itself. Unasked, it deletes only
// files that it named and that nobody has kept. Several processes may share it.
type Shelf struct{ dir string }

// NewShelf returns the shelf in dir, which is made when it is first needed.
func NewShelf(dir string) *Shelf { return &Shelf{dir} }

// Recorder starts recording onto the shelf. A folder that cannot be written
// costs a Notice.
func (s *Shelf) Recorder() *Recorder {
	return startRecorder(&scribe{create: createIn(s.dir, automaticPrefix), shelf: s})
}

// Entry describes a replay for a list.
type Entry struct {
	Path     string
	Size     int64
	Recorded time.Time
	Kept     bool
	Err      error // why it cannot be played; the fields below are then unset

	Arena  string
	Mode   game.Mode
	Length time.Duration
	Riders int
	Winner string // a rider's or a side's name; empty if there is none
}

// List returns the shelf's replays, newest first. It reads every file, so a
// screen should call it in the background.
func (s *Shelf) List() ([]Entry, error) {
	entries, err := s.files()
	for i := range entries {
		entries[i].Err = entries[i].describe()
	}
	return entries, err
}

func (s *Shelf) files() ([]Entry, error) {
	found, err := os.ReadDir(s.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var entries []Entry
	for _, file := range found {
		path := filepath.Join(s.dir, file.Name())
		if !strings.EqualFold(filepath.Ext(path), Extension) {
			continue
		}
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			entries = append(entries, Entry{Path: path, Size: info.Size(), Recorded: info.ModTime(), Kept: isKept(path)})
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(b.Recorded.Compare(a.Recorded), cmp.Compare(b.Path, a.Path)) })
	return entries, err
}

// isKept errs on the side of keeping.
func isKept(path string) bool {
	_, err := os.Lstat(path + keptMarker)
	return !errors.Is(err, fs.ErrNotExist) || !automaticName.MatchString(filepath.Base(path))
}

func (e *Entry) describe() error {
	f, err := open(e.Path)
	if err != nil {
		return withoutPath(err)
	}
	defer f.Close()
	if f.arena == nil {
		return ErrSavedState
	}
	first, last := f.Span()
	world := new(game.World)
	if err := f.Read(last, world, new(game.Input)); err != nil {
		return err
	}
	e.Recorded, e.Arena, e.Mode = f.Recorded(), f.arena.Name, world.Round.Mode
	e.Length = time.Duration(last-first+1) * game.TickLength
	e.Riders = len(world.Standings(nil))
	if world.Round.Winner != 0 {
		e.Winner = world.Round.WinnerName.String()
	} else if world.Round.WinningTeam != game.TeamNone {
		e.Winner = world.Round.WinningTeam.String()
	}
	return nil
}

// SetKept keeps a replay for good, or lets it go with the other recent rounds.
func (s *Shelf) SetKept(path string, kept bool) error {
	if !kept {
		if err := os.Remove(path + keptMarker); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("the replay stays kept: %w", withoutPath(err))
		}
		if isKept(path) {
			return errors.New("the replay stays kept: the game never deletes a file that it did not name")
		}
		return nil
	}
	err := os.WriteFile(path+keptMarker, nil, 0o644)
	if err == nil {
		if _, err = os.Stat(path); errors.Is(err, fs.ErrNotExist) {
			os.Remove(path + keptMarker)
		}
	}
	if err != nil {
		return fmt.Errorf("the replay could not be kept: %w", withoutPath(err))
	}
	return nil
}

// Delete removes a replay, kept or not. One that is already gone is no error.
func (s *Shelf) Delete(path string) error {
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the replay could not be deleted: %w", withoutPath(err))
	}
	os.Remove(path + keptMarker)
	return nil
}

// prune deletes the oldest recent rounds. What it cannot delete waits for the next time.
func (s *Shelf) prune() {
	entries, _ := s.files()
	recent := slices.DeleteFunc(entries, func(e Entry) bool { return e.Kept })
	for _, e := range recent[min(len(recent), RecentRounds):] {
		os.Remove(e.Path)
	}
}
