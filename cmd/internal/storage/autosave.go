package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"
)

// MaxAutosaves is how many pieces of unsaved work the editor can keep.
const MaxAutosaves = 32

// Autosave is one editor's hold on a file for its unsaved work. A crash ends the hold and leaves the file.
type Autosave struct {
	store  *Store
	key    string
	unlock func()
}

// AutosaveFile is an autosave that nobody holds. Load reads it.
type AutosaveFile struct {
	Key string
	At  time.Time
}

func autosaveKey(n int) string { return fmt.Sprintf("unsaved-arena-%d.toml", n) }

// Autosaves lists those that no running editor holds, newest first.
func (s *Store) Autosaves() (files []AutosaveFile) {
	for n := 1; n <= MaxAutosaves; n++ {
		key := autosaveKey(n)
		info, err := os.Stat(s.Path(key))
		if err != nil {
			continue
		}
		unlock, err := s.lockFile(key, 0)
		if err == nil {
			unlock()
		}
		if !errors.Is(err, errBusy) {
			files = append(files, AutosaveFile{key, info.ModTime()})
		}
	}
	slices.SortStableFunc(files, func(a, b AutosaveFile) int { return b.At.Compare(a.At) })
	return files
}

// TakeAutosave takes hold of one that Autosaves has listed.
func (s *Store) TakeAutosave(key string) (*Autosave, error) {
	unlock, err := s.lockFile(key, 0)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", key, err)
	}
	return &Autosave{s, key, unlock}, nil
}

// NewAutosave takes hold of a name that has no file.
func (s *Store) NewAutosave() (*Autosave, error) {
	for n := 1; n <= MaxAutosaves; n++ {
		a, err := s.TakeAutosave(autosaveKey(n))
		if errors.Is(err, errBusy) {
			continue
		} else if err != nil || !s.Exists(a.key) {
			return a, err
		}
		a.Release()
	}
	return nil, fmt.Errorf("there are %d unsaved arenas already, which is the limit", MaxAutosaves)
}

// Write replaces the file atomically.
func (a *Autosave) Write(data []byte) error { return a.store.write(a.key, data) }

// Remove deletes the file, if there is one.
func (a *Autosave) Remove() error {
	if err := os.Remove(a.store.Path(a.key)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Release lets another editor have the file.
func (a *Autosave) Release() { a.unlock() }
