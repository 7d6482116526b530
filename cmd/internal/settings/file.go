package settings

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"wyrmlance/cmd/internal/storage"
)

const settingsHeading = `# Wyrmlance settings. Edit them here or in the game; your comments are kept.
# Delete a line, or the whole file, to get the default back.
`

// File is settings.toml as one running copy sees it. Change the Settings, then
// call Save. It is not safe for concurrent use.
type File struct {
	Settings

	sheet       sheet
	saved       map[string]string // each field's encoding when last loaded or saved
	savedRecent []string
}

// Load reads the settings, or writes the defaults on a first run. It always
// gives a usable File; the notices are lines to show to the player.
func Load(store *storage.Store) (file *File, notices []string) {
	file = &File{Settings: Default(), sheet: sheet{store, "settings.toml", settingsHeading}}
	d, unreadable := file.sheet.read()
	d.get(file.fields())
	file.markSaved()
	if unreadable == nil {
		return file, file.sheet.complaints(d)
	}
	if err := file.Save(); err != nil {
		notices = strings.Split(err.Error(), "\n")
	}
	if !errors.Is(unreadable, fs.ErrNotExist) && len(notices) > 0 {
		notices[0] += "; the defaults are used"
	}
	return file, notices
}

// Save writes what has changed since the last Load or Save, and leaves the rest
// of the file alone. An error is a notice for the player; what was not written
// is tried again by the next Save.
func (f *File) Save() error {
	saved, err := f.sheet.update(f.writeChanges)
	if saved {
		f.markSaved()
	}
	return err
}

func (f *File) writeChanges(d *document) error {
	f.adoptAddresses(d)
	for _, field := range f.fields() {
		if field.encode() != f.saved[field.path] {
			if err := d.set(field); err != nil {
				return err
			}
		} else if _, found := d.find(field.path); !found {
			_ = d.set(field) // only so that the file lists every choice
		}
	}
	return nil
}

// adoptAddresses takes in the addresses that another copy has joined meanwhile.
func (f *File) adoptAddresses(d *document) {
	if slices.Equal(f.Recent, f.savedRecent) {
		return
	}
	var theirs Settings
	d.get(theirs.fields())
	added := slices.DeleteFunc(theirs.Recent, func(address string) bool { return slices.Contains(f.savedRecent, address) })
	newest := min(1, len(f.Recent))
	f.Recent = tidyAddresses(slices.Concat(f.Recent[:newest], added, f.Recent[newest:]))
}

func (f *File) markSaved() {
	f.saved, f.savedRecent = map[string]string{}, slices.Clone(f.Recent)
	for _, field := range f.fields() {
		f.saved[field.path] = field.encode()
	}
}
