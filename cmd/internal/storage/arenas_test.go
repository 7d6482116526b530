package storage

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"wyrmlance/game/arenafile"
)

func arenaText(name string) []byte {
	return fmt.Appendf(nil, "version = 1\nname = %q\nwidth = 1280\nheight = 720\nspawns = [[200, 200], [900, 200]]\n", name)
}

func shelfWith(t *testing.T, files map[string]string) ArenaShelf {
	t.Helper()
	shelf := Open(t.TempDir()).Arenas()
	must(t, os.MkdirAll(shelf.Dir(), 0o755))
	for name, text := range files {
		must(t, os.WriteFile(filepath.Join(shelf.Dir(), name), []byte(text), 0o644))
	}
	return shelf
}

func TestBrokenArenaIsListedWithItsCauseBesideTheOthers(t *testing.T) {
	shelf := shelfWith(t, map[string]string{
		"b.toml": "version = 1\nname = 7\n", "C.TOML": "\ufeff" + strings.ReplaceAll(string(arenaText("Sea")), "\n", "\r\n"),
		"a.toml": strings.Repeat("#", arenafile.MaxBytes+1), "._C.toml": "", "notes.txt": "",
	})
	must(t, os.Mkdir(filepath.Join(shelf.Dir(), "d.toml"), 0o755))
	files, err := shelf.List()
	if err != nil || len(files) != 4 {
		t.Fatalf("listed %d: %v", len(files), err)
	}
	for i, want := range []string{"too large", "line ", "<nil>", "folder"} {
		if got := fmt.Sprint(files[i].Problem); !strings.Contains(got, want) || (files[i].Arena != nil) != (i == 2) {
			t.Errorf("%s: %s, want %q", files[i].Name, got, want)
		}
	}
}

func TestArenaIsFoundByItsFilesName(t *testing.T) {
	shelf := shelfWith(t, map[string]string{"Moat.toml": string(arenaText("Shelved")), "caldera.toml": string(arenaText("Mine")), "bad.toml": "["})
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("moat", 0o755))
	must(t, os.WriteFile("Moat.toml", arenaText("Here"), 0o644))
	const untidy = " MOAT "
	for name, want := range map[string]string{"moat": "Shelved", untidy: "Shelved", "Moat.toml": "Here", "caldera": "Caldera", "caldera.toml": "Mine"} {
		if arena, err := shelf.Load(name); err != nil || arena.Name != want {
			t.Errorf("%q gave %+v, %v; want %s", name, arena, err, want)
		}
	}
	for name, want := range map[string]string{"bad": "bad.toml\": line 1", "gone": shelf.Dir(), "../arenas/Moat": "no such file"} {
		if _, err := shelf.Load(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", name, err, want)
		}
	}
}

func TestStrangersNameChoosesNoPathAndReplacesNoFile(t *testing.T) {
	shelf := shelfWith(t, map[string]string{"MOAT.toml": "mine"})
	added := map[string]string{filepath.Join(shelf.Dir(), "MOAT.toml"): "mine"}
	names := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"moat", "../settings", "/etc/x", `..\x`, ".", "Caldera", strings.Repeat("龍", 300)}))
	rapid.Check(t, func(t *rapid.T) {
		text := fmt.Sprint(len(added))
		path, err := shelf.Add(names.Draw(t, "name"), []byte(text))
		if len(added) == MaxArenas {
			return
		}
		name := filepath.Base(path)
		if file, _ := shelf.Find(strings.TrimSuffix(name, ".toml")); err != nil || filepath.Dir(path) != shelf.Dir() || string(file.Text) != text || name == "caldera.toml" {
			t.Fatalf("added %q, which holds %q: %v", path, file.Text, err)
		}
		added[path] = text
	})
	if files, _ := shelf.List(); len(files) != len(added) {
		t.Errorf("%d files for %d arenas", len(files), len(added))
	}
	for path, want := range added {
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Errorf("%s holds %q, want %q", path, got, want)
		}
	}
}

func TestCopiesThatAddOneNameAtOnceKeepEveryArena(t *testing.T) {
	dir := t.TempDir()
	var copies sync.WaitGroup
	for n := range 8 {
		copies.Go(func() {
			if _, err := Open(dir).Arenas().Add("Moat", arenaText(fmt.Sprint(n))); err != nil {
				t.Error(err)
			}
		})
	}
	copies.Wait()
	if files, _ := Open(dir).Arenas().List(); len(files) != 8 {
		t.Errorf("%d of 8 are kept", len(files))
	}
}

func TestShelfStatesItsLimit(t *testing.T) {
	files := map[string]string{}
	for n := range MaxArenas + 1 {
		files[fmt.Sprint(n, ".toml")] = ""
	}
	shelf := shelfWith(t, files)
	listed, notice := shelf.List()
	_, err := shelf.Add("more", nil)
	if len(listed) != MaxArenas || !strings.Contains(fmt.Sprint(notice), "first 200") || !strings.Contains(fmt.Sprint(err), "limit") {
		t.Errorf("listed %d (%v), and adding gave %v", len(listed), notice, err)
	}
}

func TestFileThatChangedMeanwhileIsNotRewritten(t *testing.T) {
	shelf := shelfWith(t, map[string]string{"moat.toml": "theirs"})
	path := filepath.Join(shelf.Dir(), "moat.toml")
	err := shelf.Rewrite(path, []byte("as read"), []byte("ours"))
	if got, _ := os.ReadFile(path); !errors.Is(err, ErrChanged) || string(got) != "theirs" {
		t.Fatalf("%v, and the file holds %q", err, got)
	}
	must(t, shelf.Rewrite(path, []byte("theirs"), []byte("ours")))
	if got, _ := os.ReadFile(path); string(got) != "ours" {
		t.Errorf("the file holds %q", got)
	}
}
