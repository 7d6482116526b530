package replay

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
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

// Shelf is the folder where the game records by itself. Unasked, it deletes only
// what it recorded and nobody has kept. Several processes may share it.
type Shelf struct {
	dir    string
	recent recentIndex
}

// NewShelf returns the shelf in dir, which is made when it is first needed.
func NewShelf(dir string) *Shelf { return NewShelfWithIndex(dir, filepath.Join(dir, ".recent")) }

// NewShelfWithIndex is NewShelf with the list of its own recordings in another
// folder, where it does not travel with a copy of dir.
func NewShelfWithIndex(dir, indexDir string) *Shelf { return &Shelf{dir, recentIndex{indexDir, dir}} }

// Recorder starts recording onto the shelf. A folder that cannot be written
// costs a Notice.
func (s *Shelf) Recorder() *Recorder {
	return startRecorder(&roundWriter{create: createIn(s.dir, automaticPrefix), shelf: s})
}

// Entry describes a replay for a list.
type Entry struct {
	Path     string
	Size     int64
	Recorded time.Time
	Kept     bool
	Round    int   // shared by the files of one round; 0 if the shelf did not record it
	Err      error // why it cannot be played; the fields below are then unset

	Arena  string // the first
	Bouts  int    // 0 in a mode without them
	Mode   game.Mode
	Length time.Duration
	Riders int
	Winner string // a rider's or a side's name; empty if there is none
}

// List is Scan with every entry described, which reads every file.
func (s *Shelf) List() ([]Entry, error) {
	entries, err := s.Scan()
	for i := range entries {
		entries[i].Describe()
	}
	return entries, err
}

// Scan returns the shelf's replays, newest first, with only what the folder
// tells. It is quick however many there are; Describe gives the rest. The first
// file of a Series stands for all of it.
func (s *Shelf) Scan() ([]Entry, error) {
	found, err := os.ReadDir(s.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	own := map[string]indexed{}
	recent, _ := s.recent.entries()
	for _, e := range slices.Backward(recent) {
		own[e.name] = e
	}
	follows := map[string]bool{}
	for _, file := range found {
		follows[nextPart(file.Name())] = true
	}
	var entries []Entry
	for _, file := range found {
		path := filepath.Join(s.dir, file.Name())
		if !strings.EqualFold(filepath.Ext(path), Extension) || follows[file.Name()] {
			continue
		}
		info, err := os.Stat(path)
		if err != nil || info.IsDir() {
			continue
		}
		entry := Entry{Path: path, Size: info.Size(), Recorded: info.ModTime(), Kept: true}
		if e, listed := own[file.Name()]; listed {
			if expires, stale := s.recent.expires(e); !stale {
				entry.Kept, entry.Round = !expires, e.group
			}
		}
		entries = append(entries, entry)
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(b.Recorded.Compare(a.Recorded), cmp.Compare(b.Path, a.Path)) })
	return entries, err
}

// Describe reads the replay, and sets Err or the fields below it.
func (e *Entry) Describe() { e.Err = e.describe() }

func (e *Entry) describe() error {
	series, err := openSeries(e.Path)
	if err != nil {
		return withoutPath(err)
	}
	defer series.Close()
	if err := series.turnTo(e.Path); err != nil {
		return err
	}
	opening := series.file
	first, last := series.Span()
	world := new(game.World)
	if err := series.Read(last, world, new(game.Input)); err != nil {
		return err
	}
	e.Recorded, e.Arena, e.Mode = opening.Recorded(), opening.arena.Name, world.Round.Mode
	if e.Mode.HasBouts() {
		e.Bouts = int(world.Round.Bout) + 1
	}
	e.Length = time.Duration(last-first+1) * game.TickLength
	e.Riders = len(world.Standings(nil))
	if world.Round.GoesOn {
		return nil // a bout's winner has not won the match
	}
	if world.Round.Winner != 0 {
		e.Winner = world.Round.WinnerName.String()
	} else if world.Round.WinningTeam != game.TeamNone {
		e.Winner = world.Round.WinningTeam.String()
	}
	return nil
}

// SetKept keeps a replay for good, with the other files of its round, or lets
// them go with the recent rounds.
func (s *Shelf) SetKept(path string, kept bool) error {
	err := s.recent.locked(func() error {
		_, err := os.Stat(path)
		entry, round := s.recent.find(path)
		if id, _ := recordingID(path); err == nil && (round == nil || id != entry.id) {
			if !kept {
				return errors.New("the game deletes only what it recorded here, unless you press Delete")
			}
			return setKeptMarker(path, true)
		}
		for _, e := range round {
			if err == nil {
				err = setKeptMarker(s.recent.replayPath(e), kept)
			}
		}
		return err
	})
	switch {
	case err == nil:
		return nil
	case kept:
		return fmt.Errorf("the replay could not be kept: %w", withoutPath(err))
	}
	return fmt.Errorf("the replay stays kept: %w", withoutPath(err))
}

// hasKeptMarker errs on the side of keeping.
func hasKeptMarker(path string) bool {
	_, err := os.Lstat(path + keptMarker)
	return !errors.Is(err, fs.ErrNotExist)
}

func setKeptMarker(path string, kept bool) error {
	if kept {
		return os.WriteFile(path+keptMarker, nil, 0o644)
	}
	return removeIfThere(path + keptMarker)
}

func removeIfThere(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Delete removes a replay and its later parts, kept or not, unless it is being
// recorded. One that is already gone is no error. It writes nothing, so it
// works on a full disk.
func (s *Shelf) Delete(path string) error {
	// The last goes first, since only it can be in use.
	for _, part := range slices.Backward(partsFrom(path)) {
		if err := s.deleteFile(part); err != nil {
			return err
		}
	}
	return nil
}

func (s *Shelf) deleteFile(path string) error {
	if entry, round := s.recent.find(path); round != nil {
		if s.recent.isWriting(entry) {
			return errors.New("the replay could not be deleted: it is still being recorded")
		}
		os.Remove(s.recent.entryPath(entry))
	}
	if err := removeIfThere(path); err != nil {
		return fmt.Errorf("the replay could not be deleted: %w", withoutPath(err))
	}
	os.Remove(path + keptMarker)
	return nil
}
