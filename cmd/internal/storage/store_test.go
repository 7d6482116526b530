package storage

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestItemIsSavedLoadedAndDeleted(t *testing.T) {
	store := Open(filepath.Join(t.TempDir(), "not", "made yet"))
	must(t, store.Save("item", []byte("data")))
	if data, err := store.Load("item"); err != nil || string(data) != "data" || !store.Exists("item") {
		t.Fatalf("loaded %q, %v", data, err)
	}
	must(t, store.Delete("item"))
	must(t, store.Delete("item"))
	if _, err := store.Load("item"); !errors.Is(err, fs.ErrNotExist) || store.Exists("item") {
		t.Fatalf("after Delete, Load gave %v", err)
	}
}

func TestDefaultFolderIsWhereGdataKeepsIt(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the path is another on Windows")
	}
	t.Setenv("HOME", "/home/rider")
	if got := Open("").Path("key"); got != "/home/rider/.local/share/wyrmlance/key" {
		t.Errorf("path is %s", got)
	}
	t.Setenv("HOME", "")
	if err := Open("").Save("key", nil); err == nil || !strings.Contains(err.Error(), "--data") {
		t.Errorf("with no home, Save gave %v", err)
	}
}

func TestKeyCannotLeaveTheFolder(t *testing.T) {
	store := Open(filepath.Join(t.TempDir(), "data"))
	for _, key := range []string{"", ".", "..", "../beside", `a\b`} {
		if err := store.Save(key, nil); err == nil || !strings.Contains(err.Error(), "cannot name") {
			t.Errorf("Save(%q) gave %v", key, err)
		}
	}
}

func TestHugeItemIsRefused(t *testing.T) {
	store := Open(t.TempDir())
	must(t, os.WriteFile(store.Path("huge"), make([]byte, maxItemBytes+1), 0o600))
	if _, err := store.Load("huge"); err == nil || !strings.Contains(err.Error(), "1024 KiB") {
		t.Errorf("Load gave %v", err)
	}
}

func TestReaderNeverSeesHalfAWrite(t *testing.T) {
	const size = 1 << 18
	store := Open(t.TempDir())
	must(t, store.Save("item", make([]byte, size)))
	var copies sync.WaitGroup
	for fill := range byte(3) {
		copies.Go(func() {
			for range 10 {
				saveErr := store.Save("item", bytes.Repeat([]byte{fill}, size))
				data, err := store.Load("item")
				if saveErr != nil || err != nil || len(data) != size || bytes.Count(data, data[:1]) != size {
					t.Errorf("read %d mixed bytes: %v, %v", len(data), saveErr, err)
				}
			}
		})
	}
	copies.Wait()
}

func TestLockedUpdatesAreAllKept(t *testing.T) {
	dir := t.TempDir()
	var copies sync.WaitGroup
	for range 3 {
		copies.Go(func() {
			store := Open(dir)
			for range 4 {
				unlock, err := store.Lock("count")
				if err != nil {
					t.Error(err)
					return
				}
				data, _ := store.Load("count")
				count, _ := strconv.Atoi(string(data))
				_ = store.Save("count", []byte(strconv.Itoa(count+1)))
				unlock()
			}
		})
	}
	copies.Wait()
	if data, _ := Open(dir).Load("count"); string(data) != "12" {
		t.Errorf("count is %s", data)
	}
}

func TestSetAsideOverwritesNothing(t *testing.T) {
	store := Open(t.TempDir())
	kept := map[string]string{}
	for _, text := range []string{"first", "second"} {
		must(t, store.Save("a.toml", []byte(text)))
		aside, err := store.SetAside("a.toml")
		must(t, err)
		kept[text] = aside
	}
	for text, aside := range kept {
		if data, _ := store.Load(aside); string(data) != text {
			t.Errorf("%s holds %q, want %q", aside, data, text)
		}
	}
}

func TestSaveFollowsALink(t *testing.T) {
	store, target := Open(t.TempDir()), filepath.Join(t.TempDir(), "dotfile")
	must(t, os.WriteFile(target, nil, 0o600))
	must(t, os.Symlink(target, store.Path("item")))
	must(t, store.Save("item", []byte("new")))
	if data, _ := os.ReadFile(target); string(data) != "new" {
		t.Errorf("the link's target holds %q", data)
	}
}

func TestFailedSaveNamesTheFolderAndLeavesNothingBehind(t *testing.T) {
	dir := t.TempDir()
	must(t, os.MkdirAll(filepath.Join(dir, "item", "in the way"), 0o755))
	err := Open(dir).Save("item", []byte("data"))
	if err == nil || !strings.HasPrefix(err.Error(), dir+": ") || strings.Count(err.Error(), dir) != 1 {
		t.Errorf("got %v, want the folder and a cause", err)
	}
	if files, _ := os.ReadDir(dir); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}
