package blueprint

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game/arenafile"
)

func newStore(t *testing.T) *storage.Store { return storage.Open(t.TempDir()) }

// opened returns the document of a new file that holds a text.
func opened(t *testing.T, store *storage.Store, text string) *Document {
	path := filepath.Join(t.TempDir(), "perch.toml")
	must(0, os.WriteFile(path, []byte(text), 0o644))
	d := must(Open(store, path))
	t.Cleanup(func() { _ = d.Close() })
	return d
}

func (d *Document) rename(name string) { d.Push(d.Plan().with(func(h *Heading) { h.Name = name }), "") }

func (d *Document) onDisk() string { return string(must(os.ReadFile(d.Path))) }

func TestEveryBuiltInArenaOpenedAndSavedIsTheSameArena(t *testing.T) {
	store := newStore(t)
	for _, arena := range arenas.All() {
		for _, text := range [][]byte{arenas.Text(arena), arenafile.Text(arena)} {
			d := must(Copy(store, text))
			agreesWithTheChecks(t, d.Plan())
			for _, thing := range d.Plan().Things { // or saving would only copy the bytes
				d.Push(must(d.Plan().Put(thing)), "")
			}
			must(0, d.Save())
			if saved, err := arenas.Load(d.Path); !reflect.DeepEqual(saved, arena) || filepath.Dir(d.Path) != store.Arenas().Dir() {
				t.Errorf("%s was saved in %s as %+v, %v", arena.Name, d.Path, saved, err)
			}
		}
	}
}

func TestAFileKeepsTheFormThatItWasSavedIn(t *testing.T) {
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	same := func(text string) string { return text }
	for name, c := range map[string]struct{ before, after func(string) string }{
		"plain":       {before: same},
		"CRLF":        {before: crlf},
		"BOM":         {before: func(text string) string { return byteOrderMark + text }},
		"Notepad":     {before: func(text string) string { return byteOrderMark + crlf(strings.TrimSpace(text)) }},
		"spaces":      {before: strings.NewReplacer("\n", " \t\n  ").Replace},
		"letter case": {before: strings.NewReplacer("mirror", "MIRROR", "[ledge]", "[Ledge]", "x =", "X =").Replace},
		"CR":          {strings.NewReplacer("\n", "\r").Replace, same},
		"UTF-16": {func(text string) string {
			return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf(text)))
		}, same},
	} {
		d := opened(t, newStore(t), c.before(byHand))
		if must(0, d.Save()); d.onDisk() != c.before(byHand) {
			t.Errorf("%s: unchanged, it was saved as %q", name, d.onDisk())
		}
		d.Push(d.Plan().moved(d.Plan().thing(Ledge, 1), 20, 0), "")
		if must(0, d.Save()); c.after == nil {
			c.after = c.before
		}
		if want := c.after(strings.NewReplacer("x = 170", "x = 190", "[250,", "[270,").Replace(byHand)); d.onDisk() != want || d.Unsaved() {
			t.Errorf("%s: it was saved as %q", name, d.onDisk())
		}
	}
}

func TestAFileThatChangedMeanwhileIsReplacedOnlyWhenAsked(t *testing.T) {
	d := opened(t, newStore(t), byHand)
	d.rename("Mine")
	theirs := byHand + "# theirs\n"
	must(0, os.WriteFile(d.Path, []byte(theirs), 0o644))
	if err := d.Save(); !errors.Is(err, storage.ErrChanged) || d.onDisk() != theirs || !d.Unsaved() {
		t.Fatalf("got %v, and the file holds\n%s", err, d.onDisk())
	}
	if must(0, d.Overwrite()); d.onDisk() != d.Plan().Text() {
		t.Fatalf("the file holds\n%s", d.onDisk())
	}
	d.rename("Mine again")
	must(0, d.Save())
	must(0, os.Remove(d.Path))
	if err := d.Save(); !errors.Is(err, storage.ErrChanged) {
		t.Errorf("saving over a deleted file: %v", err)
	}
}

func TestANewFileDoesNotReplaceOneThatAppearedMeanwhile(t *testing.T) {
	d := must(Open(newStore(t), filepath.Join(t.TempDir(), "new.toml")))
	d.Push(read(bare), "")
	must(0, os.WriteFile(d.Path, []byte(byHand), 0o644))
	if err := d.Save(); !errors.Is(err, storage.ErrChanged) || d.onDisk() != byHand {
		t.Errorf("got %v, and the file holds\n%s", err, d.onDisk())
	}
}

func TestAnArenaWithMistakesIsNotSaved(t *testing.T) {
	d := opened(t, newStore(t), byHand)
	d.rename("")
	for _, save := range []func() error{d.Save, d.Overwrite, d.SaveAsNew} {
		if err := save(); !errors.Is(err, ErrMistakes) || d.onDisk() != byHand {
			t.Errorf("got %v, and the file holds\n%s", err, d.onDisk())
		}
	}
}

func TestAPastedNameChoosesNoPathAndReplacesNoFile(t *testing.T) {
	store, saved := newStore(t), map[string][]byte{}
	for _, name := range []string{"Moat", "moat", "../moat", "/moat", `..\settings`, "moat.toml", ".", "C:moat", "caldera", "a\x1b[2Jb", "\u202etaom"} {
		d := must(Pasted(store, []byte(read(bare).with(func(h *Heading) { h.Name = name }).Text())))
		if must(0, d.Save()); filepath.Dir(d.Path) != store.Arenas().Dir() || saved[d.Path] != nil || strings.ContainsAny(filepath.Base(d.Path), "\\:\x1b\u202e") {
			t.Errorf("%q was saved as %q", name, d.Path)
		}
		saved[d.Path] = d.Bytes()
	}
	for path, text := range saved {
		if !bytes.Equal(must(os.ReadFile(path)), text) {
			t.Errorf("%s was replaced", path)
		}
	}
}
