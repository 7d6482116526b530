package storage

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	maxPending  = 1000 // edits to one item
	maxSetAside = 1000
	retryEvery  = 2 * time.Second
)

// Edit makes an item's next contents from those that it has, which are empty if
// it is missing. It may run later, on another goroutine and more than once, so
// it must change nothing else, and twice must give the same as once.
type Edit func(old []byte) ([]byte, error)

// UnusableError is how an Edit asks for an item's contents to be moved to a
// free name, and to be run again on none. After any other error they stay.
type UnusableError struct{ error }

// Unusable wraps the reason in an UnusableError.
func Unusable(reason error) error { return UnusableError{reason} }

// Update is the one way to change an item. Under a lock that every program
// takes, it applies edit to what is on the disk now, and replaces the file
// atomically. If that fails, the edit waits: Load shows it, and the next Update
// of the item or Retry writes it. An error is a notice for the player.
func (s *Store) Update(key string, edit Edit) error {
	if err := s.check(key); err != nil {
		return notSaved(key, err)
	}
	s.mu.Lock()
	if s.pending == nil {
		s.pending = map[string][]Edit{}
	}
	full := len(s.pending[key]) == maxPending
	if !full {
		s.pending[key] = append(s.pending[key], edit)
	}
	s.mu.Unlock()
	if full {
		return notSaved(key, fmt.Errorf("%d changes are waiting already", maxPending))
	}
	return s.flush(key, lockPatience)
}

// Save is Update with contents that do not depend on the old.
func (s *Store) Save(key string, data []byte) error {
	return s.Update(key, func([]byte) ([]byte, error) { return data, nil })
}

// Retry removes what killed programs left half written. Then, every two seconds
// and once more on stop, it writes the edits that wait and calls after, if not nil.
func (s *Store) Retry(after func()) (stop func()) {
	s.sweep()
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for tick := time.Tick(retryEvery); ; {
			select {
			case <-stopping:
				s.flushAll(lockPatience)
				return
			case <-tick:
				if s.flushAll(0); after != nil {
					after()
				}
			}
		}
	}()
	return func() {
		close(stopping)
		<-stopped
	}
}

func (s *Store) flushAll(patience time.Duration) {
	if claim := s.claim.Load(); claim != nil {
		claim.retry()
	}
	s.mu.Lock()
	keys := slices.Collect(maps.Keys(s.pending))
	s.mu.Unlock()
	for _, key := range keys {
		_ = s.flush(key, patience) // Update has told the player
	}
}

func (s *Store) waiting(key string) []Edit {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.pending[key]
}

func (s *Store) flush(key string, patience time.Duration) (notice error) {
	s.flushing.Lock()
	defer s.flushing.Unlock()
	edits := s.waiting(key)
	if len(edits) == 0 {
		return nil
	}
	unlock, err := s.lock(key, patience)
	if err != nil {
		return notSaved(key, err)
	}
	defer unlock()

	// A file that cannot be opened just now says nothing of its contents.
	data, err := s.read(key)
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		data, err = apply(edits, data)
	}
	if unusable, ok := errors.AsType[UnusableError](err); ok {
		var aside string
		if aside, err = s.setAside(key); err == nil {
			notice = fmt.Errorf("%s cannot be read and is kept as %s: %w", key, aside, unusable.error)
			data, err = apply(edits, nil)
		}
	}
	if err == nil {
		err = s.write(key, data)
	}
	if err != nil {
		return cmp.Or(notice, notSaved(key, err))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pending[key] = s.pending[key][len(edits):]
	return notice
}

func apply(edits []Edit, data []byte) (_ []byte, err error) {
	for _, edit := range edits {
		if data, err = edit(data); err != nil {
			return nil, err
		}
	}
	return data, nil
}

func notSaved(key string, cause error) error { return fmt.Errorf("%s cannot be saved: %w", key, cause) }

func (s *Store) setAside(key string) (string, error) {
	extension := filepath.Ext(key)
	for n := 1; n <= maxSetAside; n++ {
		aside := fmt.Sprintf("%s.unreadable-%d%s", strings.TrimSuffix(key, extension), n, extension)
		if _, err := os.Lstat(s.Path(aside)); errors.Is(err, fs.ErrNotExist) {
			return aside, os.Rename(s.Path(key), s.Path(aside))
		}
	}
	return "", fmt.Errorf("%d copies of %s are already set aside", maxSetAside, s.Path(key))
}
