package settings

import (
	"fmt"
	"math"

	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
)

const (
	formatVersion    = 1
	maxNotices       = 3
	maxShownKeyRunes = 40
)

// sheet is a versioned TOML file in the store.
type sheet struct {
	store   *storage.Store
	key     string
	heading string // the comment that a new file starts with
}

func (s sheet) blank() *document {
	d, _ := parseDocument(fmt.Appendf(nil, "%s\nversion = %d\n", s.heading, formatVersion))
	return d
}

// read returns the file, or a blank one with an error that says why not.
func (s sheet) read() (*document, error) {
	data, err := s.store.Load(s.key)
	if err != nil {
		return s.blank(), err
	}
	d, err := parseDocument(data)
	if err != nil {
		return s.blank(), err
	}
	return d, nil
}

// update gives edit to the store, which may run it later. A file that cannot be
// parsed or cannot take the edit is set aside, which the error then tells.
func (s sheet) update(edit func(*document) error) error {
	return s.store.Update(s.key, func(old []byte) ([]byte, error) {
		d, err := s.blank(), error(nil)
		if len(old) > 0 {
			d, err = parseDocument(old)
		}
		if err == nil {
			err = edit(d)
		}
		if err != nil {
			return nil, storage.Unusable(err)
		}
		return []byte(d.text), nil
	})
}

// complaints says what could not be used of a document whose fields have been read.
func (s sheet) complaints(d *document) (notices []error) {
	version := d.values.Get("version").Int(1, math.MaxInt32, formatVersion)
	for _, fault := range d.values.Faults() {
		notices = append(notices, fmt.Errorf("%s %w; the default is used", s.key, fault))
	}
	// In a newer release's file a strange key is no slip of the hand.
	if version <= formatVersion {
		for _, unknown := range d.values.Unknown() {
			key := game.CleanText(unknown.Key(), maxShownKeyRunes)
			notices = append(notices, fmt.Errorf("%s line %d: unknown key %s is kept but not used", s.key, unknown.Line(), key))
		}
	}
	return notices[:min(len(notices), maxNotices)]
}
