// Package storage keeps the player's saved data as named items in one folder.
//
// It stands in for quasilyte/gdata and uses the same paths. No other package
// may know them. Unlike gdata it writes atomically, and several running
// programs can share one folder: see [Store.Update].
package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"wyrmlance/game/tomlfile"
	"wyrmlance/netcode/replay"
)

// The folders for files that are written as streams.
const (
	Replays    = "replays"
	Mismatches = "mismatches"
	Clips      = "clips"
)

const (
	maxItemBytes = 1 << 20
	lockFolder   = "locks"
	recentFolder = "recent"
)

// Store is a folder of saved items. It is safe for concurrent use.
type Store struct {
	dir string
	err error // why there is no folder

	flushing sync.Mutex // held while waiting for the disk, which mu never is
	mu       sync.Mutex
	pending  map[string][]Edit
	claim    atomic.Pointer[Claim] // the newest, until it is released
	claimed  sync.Map              // the keys whose locks a Claim holds
}

// Open returns the store in dir, or in the user's data folder if dir is empty.
// It touches no file, so a folder that cannot be used shows in later errors.
func Open(dir string) *Store {
	if dir != "" {
		return &Store{dir: dir}
	}
	dir, err := defaultDir()
	if err != nil { // then nothing may be made in the working directory either
		return &Store{dir: os.DevNull, err: fmt.Errorf("no folder for saved data (name one with --data): %w", err)}
	}
	return &Store{dir: dir}
}

func defaultDir() (string, error) {
	if runtime.GOOS == "windows" {
		appData, err := os.UserConfigDir()
		return filepath.Join(appData, "wyrmlance"), err
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share", "wyrmlance"), err
}

// Path says where an item is kept, for telling the player.
func (s *Store) Path(key string) string { return filepath.Join(s.dir, key) }

// Shelf returns the folder of replays. Like Open, it touches no file.
func (s *Store) Shelf() *replay.Shelf {
	return replay.NewShelfWithIndex(s.Path(Replays), s.Path(recentFolder))
}

// Load returns an item of at most 1 MiB, with the edits that still wait for
// the disk. A missing one gives fs.ErrNotExist.
func (s *Store) Load(key string) ([]byte, error) {
	edits := s.waiting(key) // before the file, or a flush could slip between the two
	data, err := s.read(key)
	if err == nil && len(data) > maxItemBytes {
		return nil, s.tooLarge(key)
	} else if err != nil && (len(edits) == 0 || !errors.Is(err, fs.ErrNotExist)) {
		return nil, err
	}
	return apply(edits, data)
}

func (s *Store) read(key string) ([]byte, error) {
	if err := s.check(key); err != nil {
		return nil, err
	}
	return tomlfile.ReadFile(s.Path(key), maxItemBytes)
}

// Exists reports whether an item is on the disk.
func (s *Store) Exists(key string) bool {
	_, err := os.Stat(s.Path(key))
	return err == nil && s.check(key) == nil
}

// Cause returns the innermost error, which one fault of the disk gives to every file that it fails.
func Cause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

func (s *Store) check(key string) error {
	if !filepath.IsLocal(key) || key == "." || strings.ContainsAny(key, `/\`) {
		return fmt.Errorf("%q cannot name a saved item", key)
	}
	return s.err
}

func (s *Store) tooLarge(key string) error {
	return fmt.Errorf("%s is larger than the limit of %d KiB", s.Path(key), maxItemBytes>>10)
}
