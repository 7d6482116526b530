package storage

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"wyrmlance/assets/quest"
	"wyrmlance/game"
	"wyrmlance/game/arenafile"
	"wyrmlance/game/tomlfile"
)

// MaxArenas is how many of the player's arenas are listed, and can be added.
const MaxArenas = 200

// ArenaExtension ends the name of every arena file.
const ArenaExtension = ".toml"

const (
	arenaFolder  = "arenas"
	maxStemRunes = 32
)

// ErrChanged says that a file no longer holds what was read from it.
var ErrChanged = errors.New("the file has been changed by another program")

// ArenaShelf is the folder of the player's own arenas.
type ArenaShelf struct{ store *Store }

// ArenaFile is one file on the shelf. It has an Arena or a Problem.
type ArenaFile struct {
	Name, Path string // Name has its extension, and Load takes it
	Text       []byte
	Arena      *game.Arena
	Problem    error
}

// Arenas returns the folder of arenas. Like Open, it touches no file.
func (s *Store) Arenas() ArenaShelf { return ArenaShelf{s} }

// Dir says where the shelf is, for telling the player.
func (s ArenaShelf) Dir() string { return s.store.Path(arenaFolder) }

// names returns the arena files' names, in order whatever their letter case.
func (s ArenaShelf) names() (names []string, err error) {
	entries, err := os.ReadDir(s.Dir())
	if errors.Is(err, fs.ErrNotExist) || s.store.err != nil {
		return nil, nil
	}
	for _, entry := range entries {
		// Editors' locks and macOS's resource forks are hidden files with the same extension.
		if name := entry.Name(); strings.EqualFold(filepath.Ext(name), ArenaExtension) && name[0] != '.' {
			names = append(names, name)
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return names, err
}

// List reads the arenas, broken ones too. An error is a notice for the player.
func (s ArenaShelf) List() (files []ArenaFile, err error) {
	names, err := s.names()
	if len(names) > MaxArenas {
		names, err = names[:MaxArenas], fmt.Errorf("only the first %d arenas in %s are listed", MaxArenas, s.Dir())
	}
	for _, name := range names {
		files = append(files, s.read(name))
	}
	return files, err
}

func (s ArenaShelf) read(name string) ArenaFile {
	file := ArenaFile{Name: name, Path: filepath.Join(s.Dir(), name)}
	text, err := tomlfile.ReadFile(file.Path, arenafile.MaxBytes)
	if file.Text, file.Problem = text, Cause(err); err == nil {
		file.Arena, file.Problem = arenafile.Parse(text)
	}
	return file
}

// Find returns the file that a name means, in any letter case and with or without its extension.
func (s ArenaShelf) Find(name string) (file ArenaFile, found bool) {
	names, _ := s.names() // what cannot be listed is not found
	name = strings.TrimSpace(name)
	at := slices.Index(names, name)
	if at < 0 {
		at = slices.IndexFunc(names, func(n string) bool { return strings.EqualFold(n, name) || strings.EqualFold(n, name+ArenaExtension) })
	}
	if at < 0 {
		return ArenaFile{}, false
	}
	return s.read(names[at]), true
}

// Load returns the arena or stage of the game's that has a name, or else the one at
// that path, or else the one of that name on the shelf.
func (s ArenaShelf) Load(nameOrFile string) (*game.Arena, error) {
	arena, err := quest.LoadArena(nameOrFile)
	if info, missing := os.Stat(nameOrFile); err == nil || missing == nil && !info.IsDir() {
		return arena, err
	}
	file, found := s.Find(nameOrFile)
	switch {
	case !found:
		return nil, fmt.Errorf("%w; your own are looked for in %s", err, s.Dir())
	case file.Problem != nil:
		return nil, fmt.Errorf("arena %q: %w", file.Path, file.Problem)
	}
	return file.Arena, nil
}

// Add saves an arena's text in a new file, and returns its path. The name may be a
// stranger's: only its letters and digits are used, and a number makes it free.
func (s ArenaShelf) Add(name string, text []byte) (path string, err error) {
	err = s.locked(s.Dir(), text, func() error {
		names, err := s.names()
		if err != nil {
			return err
		} else if len(names) >= MaxArenas {
			return fmt.Errorf("it holds %d arenas, which is the limit", MaxArenas)
		}
		path = filepath.Join(s.Dir(), freeName(fileStem(name), names))
		return replace(path, text)
	})
	return path, err
}

// Rewrite replaces an arena's file, on the shelf or anywhere else, if it still holds was.
// A missing file holds nothing. Otherwise the error is ErrChanged.
func (s ArenaShelf) Rewrite(path string, was, text []byte) error {
	return s.locked(filepath.Dir(path), text, func() error {
		now, err := tomlfile.ReadFile(path, arenafile.MaxBytes)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		} else if !bytes.Equal(now, was) {
			return ErrChanged
		}
		return replaceTarget(path, text)
	})
}

// locked keeps other copies of the game from saving an arena between write's check and its rename.
func (s ArenaShelf) locked(dir string, text []byte, write func() error) error {
	if len(text) > arenafile.MaxBytes {
		return fmt.Errorf("the arena is larger than the limit of %d KiB", arenafile.MaxBytes>>10)
	}
	unlock, err := s.store.lock(arenaFolder, lockPatience)
	if err == nil {
		defer unlock()
		if err = os.MkdirAll(dir, 0o755); err == nil {
			err = write()
		}
	}
	if err != nil {
		return fmt.Errorf("cannot save in %s: %w", dir, Cause(err))
	}
	return nil
}

func fileStem(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) })
	stem := []rune(strings.Join(words, "-"))
	return cmp.Or(string(stem[:min(len(stem), maxStemRunes)]), "arena")
}

// freeName passes over the game's own names, which Load would prefer, and Windows's devices.
func freeName(stem string, taken []string) string {
	for n, candidate := 2, stem; ; n, candidate = n+1, fmt.Sprint(stem, "-", n) {
		name := candidate + ArenaExtension
		if !quest.Knows(candidate) && filepath.IsLocal(candidate) && !slices.ContainsFunc(taken, func(t string) bool { return strings.EqualFold(t, name) }) {
			return name
		}
	}
}
