package storage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

// A copy that is suspended while it holds a lock must not hang the others.
const lockPatience = 2 * time.Second

var errBusy = errors.New("another copy of the game is holding it")

// temporaryName is unlike any name that a player gives to a backup.
var temporaryName = regexp.MustCompile(`^\.(.+)\.wyrmlance-saving-\d+$`)

// write needs the item's lock. A reader sees the old data or the new, never a mix.
func (s *Store) write(key string, data []byte) error {
	if len(data) > maxItemBytes {
		return s.tooLarge(key)
	}
	return replaceTarget(s.Path(key), data)
}

// replaceTarget writes through a link. People link their files in from elsewhere, and a rename would cut it.
func replaceTarget(path string, data []byte) error {
	if _, err := os.Readlink(path); err == nil {
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return fmt.Errorf("it is a link to nothing: %w", err)
		}
	}
	if err := replace(path, data); err != nil {
		// Its path is a temporary file's, which means nothing to a player.
		return fmt.Errorf("%s: %w", filepath.Dir(path), Cause(err))
	}
	return nil
}

// replace is atomic.WriteFile with a temporary file that can be told from the
// player's own, and with errors that keep their cause.
func replace(path string, data []byte) error {
	dir, name := filepath.Dir(path), filepath.Base(path)
	for _, left := range temporaries(dir)[name] {
		os.Remove(left)
	}
	file, err := os.CreateTemp(dir, "."+name+".wyrmlance-saving-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if old, err := os.Stat(path); err == nil {
		_ = file.Chmod(old.Mode()) // some file systems have no modes
	}
	_, err = file.Write(data)
	if err := cmp.Or(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return atomic.ReplaceFile(file.Name(), path)
}

// temporaries lists a folder's temporary files under the names that they were to take.
func temporaries(dir string) map[string][]string {
	found := map[string][]string{}
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		if match := temporaryName.FindStringSubmatch(file.Name()); match != nil {
			found[match[1]] = append(found[match[1]], filepath.Join(dir, file.Name()))
		}
	}
	return found
}

// sweep removes the temporary files of every item that nobody is writing.
func (s *Store) sweep() {
	for key, paths := range temporaries(s.dir) {
		if unlock, err := s.lock(key, 0); err == nil {
			for _, path := range paths {
				os.Remove(path)
			}
			unlock()
		}
	}
}

// lock keeps other callers, in any process, from locking key until unlock is called.
func (s *Store) lock(key string, patience time.Duration) (unlock func(), err error) {
	if _, ours := s.claimed.Load(key); ours {
		return func() {}, nil
	}
	return s.lockFile(key, patience)
}

func (s *Store) lockFile(key string, patience time.Duration) (unlock func(), err error) {
	if err := os.MkdirAll(s.Path(lockFolder), 0o755); err != nil {
		return nil, cmp.Or(s.err, fmt.Errorf("%s: %w", s.dir, Cause(err)))
	}
	lock := flock.New(filepath.Join(s.Path(lockFolder), key+".lock"))
	held, err := lock.TryLock()
	if !held && err == nil {
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		defer cancel()
		held, _ = lock.TryLockContext(ctx, 2*time.Millisecond)
	}
	if !held {
		return nil, cmp.Or(err, errBusy)
	}
	return func() { _ = lock.Close() }, nil
}
