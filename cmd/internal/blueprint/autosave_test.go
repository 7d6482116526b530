package blueprint

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game/arenafile"
)

// crash ends a document as the death of its process would: the lock goes, and nothing more is written.
func (d *Document) crash() {
	d.autosave.slot.Release()
	d.autosave.slot = nil
}

func onlyLeftover(t *testing.T, store *storage.Store) *Document {
	t.Helper()
	left := Leftovers(store)
	if len(left) != 1 || left[0].Problem != nil {
		t.Fatalf("the leftovers are %+v", left)
	}
	d := must(Recover(store, left[0].Key))
	t.Cleanup(func() { _ = d.Close() })
	return d
}

func TestWorkWithMistakesSurvivesACrashAndGoesBackToItsFile(t *testing.T) {
	store, notepad := newStore(t), func(text string) string { return byteOrderMark + strings.ReplaceAll(text, "\n", "\r\n") }
	d := opened(t, store, notepad(byHand))
	d.rename("")
	must(0, d.Autosave()())
	if left := Leftovers(store); len(left) > 0 {
		t.Fatalf("a second editor is offered the first one's work: %+v", left)
	}
	d.crash()

	again := onlyLeftover(t, store)
	if again.Plan().Text() != d.Plan().Text() || !again.Unsaved() {
		t.Fatalf("it came back as\n%s", again.Plan().Text())
	}
	again.rename("Roost")
	must(0, errors.Join(again.Save(), again.Close()))
	if want := notepad(strings.Replace(byHand, "'The Perch'", `"Roost"`, 1)); d.onDisk() != want || len(Leftovers(store)) > 0 {
		t.Errorf("the file holds %q, and the leftovers are %+v", d.onDisk(), Leftovers(store))
	}
}

func TestRecoveredWorkKnowsThatItsFileHasChanged(t *testing.T) {
	store := newStore(t)
	d := opened(t, store, byHand)
	d.rename("Mine")
	must(0, d.Close())
	must(0, os.WriteFile(d.Path, []byte(bare), 0o644))
	if err := onlyLeftover(t, store).Save(); !errors.Is(err, storage.ErrChanged) {
		t.Errorf("got %v", err)
	}
}

func TestNothingIsLeftOfWorkThatIsUndoneOrThrownAway(t *testing.T) {
	for name, end := range map[string]func(*Document){"undone": func(d *Document) { must(0, d.Undo()) }, "thrown away": (*Document).Discard} {
		store := newStore(t)
		d := opened(t, store, byHand)
		d.rename("Mine")
		must(0, d.Keep())
		d.rename("Mine")
		end(d)
		if must(0, d.Close()); len(Leftovers(store)) > 0 {
			t.Errorf("%s: the leftovers are %+v", name, Leftovers(store))
		}
	}
}

func TestALateWriteDoesNotBringBackOlderWork(t *testing.T) {
	store := newStore(t)
	d := opened(t, store, byHand)
	d.rename("Older")
	late := d.Autosave()
	d.rename("Newer")
	must(0, errors.Join(d.Close(), late()))
	if name := onlyLeftover(t, store).Plan().Name; name != "Newer" {
		t.Errorf("it came back as %s", name)
	}
}

func TestTheLargestArenaFitsInAnAutosave(t *testing.T) {
	store := newStore(t)
	d := opened(t, store, bare+"#"+strings.Repeat("\t", arenafile.MaxBytes-len(bare)-1))
	d.rename("Full")
	if must(0, d.Close()); onlyLeftover(t, store).Plan().Text() != d.Plan().Text() {
		t.Error("it came back changed")
	}
}

func TestPastTheLimitNoOlderWorkIsLostAndTheNewIsKeptOnceThereIsRoom(t *testing.T) {
	store := newStore(t)
	for n := range storage.MaxAutosaves {
		must(0, os.WriteFile(store.Path(fmt.Sprintf("unsaved-arena-%d.toml", n+1)), work{text: bare}.encode(), 0o644))
	}
	d := must(Pasted(store, []byte(byHand)))
	if err := d.Keep(); err == nil || !strings.Contains(err.Error(), "32 unsaved arenas") {
		t.Errorf("got %v", err)
	}
	must(0, os.Remove(store.Path("unsaved-arena-7.toml")))
	must(0, errors.Join(d.Flush(), d.Close()))
	names := map[string]int{}
	for _, l := range Leftovers(store) {
		names[l.Plan.Name]++
	}
	if names["Bare"] != storage.MaxAutosaves-1 || names["The Perch"] != 1 {
		t.Errorf("the leftovers are %v", names)
	}
}

const fixture = "testdata/unsaved-arena-v1.toml"

func TestAnAutosaveOfVersionOneOpens(t *testing.T) {
	store := newStore(t)
	must(0, os.WriteFile(store.Path("unsaved-arena-1.toml"), must(os.ReadFile(fixture)), 0o644))
	d := onlyLeftover(t, store)
	if p := d.Plan(); d.Path != "/home/ada/perch.toml" || string(d.base) != bare || p.Name != `Zoë's "perch"` || p.thing(Spawn, 1).At.Y != 700 || len(p.Mistakes) != 1 {
		t.Errorf("it opened for %s, once %q, as\n%s", d.Path, d.base, p.Text())
	}
}

func TestAnAutosaveThatCannotBeReadIsListedWithItsCauseAndLeftAlone(t *testing.T) {
	whole := string(must(os.ReadFile(fixture)))
	for text, cause := range map[string]string{
		strings.Replace(whole, "version = 1", "version = 2", 1): "newer release",
		whole[:len(whole)-20]:                   "not valid TOML",
		"":                                      "version is missing",
		strings.Repeat("#", maxAutosaveBytes+1): "limit",
	} {
		store := newStore(t)
		path := store.Path("unsaved-arena-1.toml")
		must(0, os.WriteFile(path, []byte(text), 0o644))
		if left := Leftovers(store); len(left) != 1 || !strings.Contains(fmt.Sprint(left[0].Problem), cause) {
			t.Errorf("want %q, got %+v", cause, left)
		}
		if must(0, must(Pasted(store, []byte(bare))).Close()); string(must(os.ReadFile(path))) != text {
			t.Errorf("%s: other work took its place", cause)
		}
	}
}

// FuzzAutosave holds that whatever is read can be written and read again unchanged.
func FuzzAutosave(f *testing.F) {
	f.Add(must(os.ReadFile(fixture)))
	f.Add(work{`C:\a "b"`, "\xff\xfe", "\n\"\"\"\\\n\t\r\u2028'''\""}.encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		w, err := decode(data)
		if err != nil || len(data) > arenafile.MaxBytes {
			return
		}
		if again, err := decode(w.encode()); again != w || err != nil {
			t.Fatalf("%q came back as %q, %v", w, again, err)
		}
	})
}
