// Package storage keeps the player's saved data as named items in one folder.
//
// It stands in for quasilyte/gdata and uses the same paths. No other package
// may know them. Unlike gdata it writes atomically, and several running copies
// of the game can share one folder.
package storage

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"wyrmlance/game/regular"
)

// The folders for files that are written as streams.
const (
	Replays    = "replays"
	Mismatches = "mismatches"
)

const (
	maxItemBytes = 1 << 20
	maxSetAside  = 1000
	lockFolder   = "locks"
	// A copy that is suspended while it holds a lock must not hang the others.
	lockPatience = 2 * time.Second
)

// Store is a folder of saved items. It is safe for concurrent use.
type Store struct {
	dir string
	err error // why there is no folder
}

// Open returns the store in dir, or in the user's data folder if dir is empty.
// It touches no file, so a folder that cannot be used shows in later errors.
func Open(dir string) *Store {
	if dir != "" {
		return &Store{dir: dir}
	}
	dir, err := defaultDir()
	if err != nil {
		return &Store{err: fmt.Errorf("no folder for saved data (name one with --data): %w", err)}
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

// Save replaces an item. A reader sees the old data or the new, never a mix.
func (s *Store) Save(key string, data []byte) error {
	if err := s.check(key); err != nil {
		return err
	}
	if len(data) > maxItemBytes {
		return s.tooLarge(key)
	}
	if err := os.MkdirAll(s.dir, 0o755); err != nil {
		return err
	}
	path := s.Path(key)
	// People link their settings in from elsewhere; a rename would cut the link.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
		// Its text is about a temporary file, which means nothing to a player. The cause comes last.
		steps := strings.Split(err.Error(), ": ")
		return fmt.Errorf("%s: %s", filepath.Dir(path), steps[len(steps)-1])
	}
	return nil
}

// Load returns an item of at most 1 MiB. A missing one gives fs.ErrNotExist.
func (s *Store) Load(key string) ([]byte, error) {
	if err := s.check(key); err != nil {
		return nil, err
	}
	file, err := regular.Open(s.Path(key))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxItemBytes+1))
	if len(data) > maxItemBytes {
		return nil, s.tooLarge(key)
	}
	return data, err
}

// Exists reports whether an item is there.
func (s *Store) Exists(key string) bool {
	if s.check(key) != nil {
		return false
	}
	_, err := os.Stat(s.Path(key))
	return err == nil
}

// Delete removes an item. One that is not there is no error.
func (s *Store) Delete(key string) error {
	if err := s.check(key); err != nil {
		return err
	}
	if err := os.Remove(s.Path(key)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// SetAside gives an item a name that is free, and returns that name. The caller
// holds the item's lock.
func (s *Store) SetAside(key string) (string, error) {
	if err := s.check(key); err != nil {
		return "", err
	}
	extension := filepath.Ext(key)
	for n := 1; n <= maxSetAside; n++ {
		aside := fmt.Sprintf("%s.unreadable-%d%s", strings.TrimSuffix(key, extension), n, extension)
		if !s.Exists(aside) {
			return aside, os.Rename(s.Path(key), s.Path(aside))
		}
	}
	return "", fmt.Errorf("%d copies of %s are already set aside", maxSetAside, s.Path(key))
}

// Folder makes a folder inside the store, such as Replays, and returns its path.
func (s *Store) Folder(name string) (string, error) {
	if err := s.check(name); err != nil {
		return "", err
	}
	return s.Path(name), os.MkdirAll(s.Path(name), 0o755)
}

// Lock keeps other callers, in any process, from locking key until unlock is
// called. It makes a Load and the Save that follows it one step.
func (s *Store) Lock(key string) (unlock func(), err error) {
	lock, err := s.lockFor(key)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("another copy of the game is holding %s", s.Path(key))
	} else if err != nil {
		return nil, err
	}
	return func() { _ = lock.Close() }, nil
}

func (s *Store) lockFor(key string) (*flock.Flock, error) {
	if err := s.check(key); err != nil {
		return nil, err
	}
	folder, err := s.Folder(lockFolder)
	return flock.New(filepath.Join(folder, key+".lock")), err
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
