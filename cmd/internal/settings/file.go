package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"

	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
	"wyrmlance/game/tomlfile"
)

const (
	settingsKey      = "settings.toml"
	maxNotices       = 3
	maxShownKeyRunes = 40
)

const settingsHeading = `# Wyrmlance settings. Edit them here or in the game; your comments are kept.
# Delete a line, or the whole file, to get the default back.
`

// File is settings.toml as one running copy sees it. Change the Settings, then
// call Save. It is not safe for concurrent use.
type File struct {
	Settings

	item        storedItem
	saved       map[string]string // each field's encoding when last loaded or saved
	savedRecent []string
	savedSets   Sets
}

// Open reads the settings, or writes the defaults on a first run. It always
// gives a usable File; the notices are for the player.
func Open(store *storage.Store) (file *File, notices []error) {
	file = &File{Settings: Default(), item: storedItem{store, settingsKey, settingsHeading}}
	text, unreadable := file.item.read(file.fields())
	if unreadable == nil {
		file.Controls.placeNewActions(text)
	} else if errors.Is(unreadable, fs.ErrNotExist) {
		file.Settings = firstRun()
	}
	file.markSaved()
	if unreadable == nil {
		return file, unusedValues(text)
	}
	switch err := file.Save(); {
	case err == nil:
		return file, nil
	case errors.Is(unreadable, fs.ErrNotExist):
		return file, []error{err}
	default:
		return file, []error{fmt.Errorf("%w; the defaults are used", err)}
	}
}

// Save writes what has changed since the last Open or Save, and leaves the rest
// of the file alone. An error is a notice for the player; the store goes on trying.
func (f *File) Save() error {
	before, recentBefore, setsBefore := f.saved, f.savedRecent, f.savedSets
	f.markSaved()
	now, recentNow, setsNow := f.saved, f.savedRecent, f.savedSets
	return f.item.update(func(text *tomlfile.File) error {
		var theirs Settings
		decode(text, theirs.fields())
		theirs.Recent = mergeAddresses(recentNow, theirs.Recent, recentBefore)
		theirs.Sets = mergeSets(setsNow, theirs.Sets, setsBefore)
		for _, field := range theirs.fields() {
			value := now[field.path]
			if field.path == recentPath || field.path == setsPath && value != before[setsPath] {
				value = field.encode()
			}
			if now[field.path] != before[field.path] {
				if err := text.Set(field.path, value, field.note()); err != nil {
					return err
				}
			} else if !text.At(field.path).Present() {
				_ = text.Set(field.path, value, field.note()) // only so that the file lists every choice
			}
		}
		return nil
	})
}

// mergeAddresses takes in the addresses that another copy has joined since both knew the old ones.
func mergeAddresses(ours, theirs, old []string) []string {
	added := slices.DeleteFunc(theirs, func(address string) bool { return slices.Contains(old, address) })
	newest := min(1, len(ours))
	return cleanAddresses(slices.Concat(ours[:newest], added, ours[newest:]))
}

func (f *File) markSaved() {
	f.saved, f.savedRecent, f.savedSets = map[string]string{}, slices.Clone(f.Recent), slices.Clone(f.Sets)
	for _, field := range f.fields() {
		f.saved[field.path] = field.encode()
	}
}

// unusedValues says what could not be used of a file whose fields have been read.
func unusedValues(text *tomlfile.File) (notices []error) {
	version := text.Get("version").Int(1, math.MaxInt32, formatVersion)
	for _, fault := range text.Faults() {
		notices = append(notices, fmt.Errorf("%s %w; the default is used", settingsKey, fault))
	}
	// In a newer release's file a strange key is no slip of the hand.
	if version <= formatVersion {
		for _, unknown := range text.Unknown() {
			key := game.CleanText(unknown.Key(), maxShownKeyRunes)
			notices = append(notices, fmt.Errorf("%s line %d: unknown key %s is kept but not used", settingsKey, unknown.Line(), key))
		}
	}
	return notices[:min(len(notices), maxNotices)]
}
