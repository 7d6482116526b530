package settings

import (
	"cmp"
	"fmt"

	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game/tomlfile"
)

const (
	formatVersion = 1
	maxFileBytes  = 64 << 10
)

// storedItem is a versioned TOML file in the store. It is edited in place, so
// that whatever this release does not understand stays as it was written.
type storedItem struct {
	store   *storage.Store
	key     string
	heading string // the comment that a new file starts with
}

func (s storedItem) parse(data []byte) (*tomlfile.File, error) {
	if len(data) == 0 {
		data = fmt.Appendf(nil, "%s\nversion = %d\n", s.heading, formatVersion)
	}
	return tomlfile.Parse(data, maxFileBytes)
}

// read fills the fields. After an error they are as they were.
func (s storedItem) read(fields []field) (*tomlfile.File, error) {
	data, loadErr := s.store.Load(s.key)
	file, err := s.parse(data)
	if err = cmp.Or(loadErr, err); err == nil {
		decode(file, fields)
	}
	return file, err
}

// update gives edit to the store, which may run it later. A file that cannot be
// parsed or cannot take the edit is set aside, which the error then tells.
func (s storedItem) update(edit func(*tomlfile.File) error) error {
	return s.store.Update(s.key, func(old []byte) ([]byte, error) {
		file, err := s.parse(old)
		if err == nil {
			err = edit(file)
		}
		if err != nil {
			return nil, storage.Unusable(err)
		}
		return []byte(file.Source()), nil
	})
}
