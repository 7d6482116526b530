package settings

import (
	"errors"
	"fmt"
	"io/fs"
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

// update lets edit change the file while no other copy of the game can. A file
// that cannot be read is set aside first, which the error then tells.
func (s sheet) update(edit func(*document) error) (saved bool, err error) {
	unlock, err := s.store.Lock(s.key)
	if err != nil {
		return false, s.notSaved(err)
	}
	defer unlock()

	var notice error
	d, unreadable := s.read()
	if unreadable != nil && !errors.Is(unreadable, fs.ErrNotExist) {
		aside, err := s.store.SetAside(s.key)
		if err != nil {
			return false, fmt.Errorf("%s cannot be read (%w) or set aside: %w", s.key, unreadable, err)
		}
		notice = fmt.Errorf("%s cannot be read and is kept as %s: %w", s.key, aside, unreadable)
	}
	if err = edit(d); err == nil {
		err = s.store.Save(s.key, []byte(d.text))
	}
	if err != nil {
		return false, errors.Join(notice, s.notSaved(err))
	}
	return true, notice
}

func (s sheet) notSaved(cause error) error { return fmt.Errorf("%s cannot be saved: %w", s.key, cause) }

// complaints says what could not be used of a document whose fields have been read.
func (s sheet) complaints(d *document) (notices []string) {
	version := d.values.Get("version").Int(1, math.MaxInt32, formatVersion)
	for _, fault := range d.values.Faults() {
		notices = append(notices, fmt.Sprintf("%s %v; the default is used", s.key, fault))
	}
	// In a newer release's file a strange key is no slip of the hand.
	if version <= formatVersion {
		for _, unknown := range d.values.Unknown() {
			key := game.CleanText(unknown.Key(), maxShownKeyRunes)
			notices = append(notices, fmt.Sprintf("%s line %d: unknown key %s is kept but not used", s.key, unknown.Line(), key))
		}
	}
	return notices[:min(len(notices), maxNotices)]
}
