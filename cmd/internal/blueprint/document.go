package blueprint

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"

	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game/arenafile"
	"wyrmlance/game/tomlfile"
)

const byteOrderMark = "\ufeff"

// codeBlock is how a text is sent through a chat.
var codeBlock = regexp.MustCompile("(?s)^\\s*```(?:toml)?\\s*(.*)```\\s*$")

// ErrMistakes says why an arena is not saved: the other programs would refuse its file.
var ErrMistakes = errors.New("an arena with mistakes cannot be saved")

// Document is a history, and the file that it belongs in.
type Document struct {
	History
	Path string // empty until it is first saved

	store    *storage.Store
	base     []byte // what was opened or last saved
	baseText string // the plan's text then
	autosave autosave
}

// Copy returns a document that begins as some text, and has no file yet.
func Copy(store *storage.Store, data []byte) (*Document, error) {
	plan, err := Read(data)
	if err != nil {
		return nil, err
	}
	return &Document{History: History{plan: plan}, store: store, base: data, baseText: plan.text}, nil
}

// Pasted is Copy for a text that is kept nowhere else, and so is unsaved from the start.
func Pasted(store *storage.Store, data []byte) (*Document, error) {
	if block := codeBlock.FindSubmatch(data); block != nil {
		data = block[1]
	}
	d, err := Copy(store, data)
	if err == nil {
		d.base, d.baseText = nil, ""
	}
	return d, err
}

// Open returns the document of a file. One that is not there yet begins blank.
func Open(store *storage.Store, path string) (*Document, error) {
	data, err := tomlfile.ReadFile(path, arenafile.MaxBytes)
	text := data
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(data) == 0 {
		data, text, err = nil, []byte(Blank), nil
	}
	var d *Document
	if err = storage.Cause(err); err == nil {
		d, err = Copy(store, text)
	}
	if err == nil {
		d.base = data
		d.Path, err = filepath.Abs(path)
	}
	if err != nil {
		return nil, fmt.Errorf("arena %q: %w", path, err)
	}
	return d, nil
}

// Unsaved reports whether there is work that only the autosave has.
func (d *Document) Unsaved() bool { return d.plan.text != d.baseText }

// Bytes returns the file's next contents, with the line endings and the mark that it had.
func (d *Document) Bytes() []byte {
	text := d.plan.text
	if !d.Unsaved() && d.base != nil {
		return d.base
	}
	if bytes.Contains(d.base, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if bytes.HasPrefix(d.base, []byte(byteOrderMark)) {
		text = byteOrderMark + text
	}
	if len(text) > arenafile.MaxBytes {
		text = d.plan.text
	}
	return []byte(text)
}

// Save writes the document's file. If another program has changed that, the error is storage.ErrChanged.
func (d *Document) Save() error { return d.saveOver(d.base) }

// Overwrite is Save for a player who has chosen to lose the other program's changes.
func (d *Document) Overwrite() error {
	now, _ := tomlfile.ReadFile(d.Path, arenafile.MaxBytes) // Rewrite meets the same error, and words it
	return d.saveOver(now)
}

func (d *Document) saveOver(was []byte) error {
	if d.Path == "" {
		return d.SaveAsNew()
	}
	return d.save(func(data []byte) (string, error) { return d.Path, d.store.Arenas().Rewrite(d.Path, was, data) })
}

// SaveAsNew writes a new file among the player's arenas, which is the document's from then on.
func (d *Document) SaveAsNew() error {
	return d.save(func(data []byte) (string, error) {
		path, err := d.store.Arenas().Add(d.plan.Name, data)
		if err != nil {
			return "", err
		}
		return filepath.Abs(path)
	})
}

func (d *Document) save(write func(data []byte) (path string, err error)) error {
	if d.plan.Arena == nil {
		return ErrMistakes
	}
	data := d.Bytes()
	path, err := write(data)
	if err == nil {
		d.Path, d.base, d.baseText = path, data, d.plan.text
	}
	return err
}
