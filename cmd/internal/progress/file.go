package progress

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/pelletier/go-toml/v2"

	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game/tomlfile"
)

const (
	key           = "progress.toml"
	formatVersion = 1
	heading       = "# Wyrmlance progress. The game rewrites this file.\n"
)

var errNewer = errors.New("it is from a newer release, so what you achieve now is not saved")

// stored is the file. The store limits it to 1 MiB, which is some 10,000 results.
type stored struct {
	Version int `toml:"version"`
	Progress
}

// Load reads the progress. An error is a notice for the player; a damaged file has been set aside.
func Load(store *storage.Store) (Progress, error) {
	data, err := store.Load(key)
	if errors.Is(err, fs.ErrNotExist) {
		return Progress{}, nil
	}
	if err == nil {
		if p, err := parse(data); err == nil {
			return p, nil
		} else if errors.Is(err, errNewer) {
			return p, fmt.Errorf("%s: %w", key, err)
		}
	}
	return Save(store, Progress{})
}

// Save merges progress into the file, and returns what that holds now. After an
// error, which is a notice for the player, the store goes on trying.
func Save(store *storage.Store, ours Progress) (Progress, error) {
	err := store.Update(key, func(old []byte) ([]byte, error) {
		p, err := parse(old)
		if errors.Is(err, errNewer) {
			return nil, err
		} else if err != nil {
			return nil, storage.Unusable(err)
		}
		p.Merge(ours)
		text, err := toml.Marshal(stored{formatVersion, p})
		return append([]byte(heading), text...), err
	})
	data, _ := store.Load(key) // what cannot be read adds nothing, and Update has said why
	merged, _ := parse(data)
	return merged, err
}

// parse returns what it understands of a newer release's file, with errNewer.
func parse(data []byte) (p Progress, err error) {
	text, err := tomlfile.Clean(data)
	if err != nil || len(data) == 0 {
		return p, err
	}
	var head struct{ Version int }
	if err := toml.Unmarshal([]byte(text), &head); err != nil {
		return p, err
	}
	var file stored
	err = toml.Unmarshal([]byte(text), &file)
	p.Merge(file.Progress) // which puts it in order
	switch {
	case head.Version > formatVersion:
		return p, errNewer
	case head.Version < 1:
		return Progress{}, fmt.Errorf("it has no version, such as %d", formatVersion)
	}
	return p, err
}
