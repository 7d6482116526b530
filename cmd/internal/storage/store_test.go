package storage

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestItemIsSavedAndLoaded(t *testing.T) {
	store := Open(filepath.Join(t.TempDir(), "not", "made yet"))
	must(t, store.Save("item", []byte("data")))
	if data, err := store.Load("item"); err != nil || string(data) != "data" || !store.Exists("item") {
		t.Fatalf("loaded %q, %v", data, err)
	}
	if _, err := store.Load("other"); !errors.Is(err, fs.ErrNotExist) || store.Exists("other") {
		t.Fatalf("a missing item gave %v", err)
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
			defer store.Retry(nil)()
			for range 4 {
				_ = store.Update("count", func(old []byte) ([]byte, error) { return append(old, 'x'), nil })
			}
		})
	}
	copies.Wait()
	if data, _ := Open(dir).Load("count"); len(data) != 12 {
		t.Errorf("count is %s", data)
	}
}

func TestSetAsideOverwritesNothing(t *testing.T) {
	store := Open(t.TempDir())
	kept := map[string]string{"first": "a.unreadable-1.toml", "second": "a.unreadable-2.toml"}
	for _, text := range []string{"first", "second"} {
		must(t, store.Save("a.toml", []byte(text)))
		err := store.Update("a.toml", func(old []byte) ([]byte, error) {
			if len(old) > 0 {
				return nil, Unusable(errors.New("nonsense"))
			}
			return nil, nil
		})
		if err == nil || !strings.Contains(err.Error(), kept[text]+": nonsense") {
			t.Errorf("the notice is %v", err)
		}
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

func TestALinkToADriveThatIsAwayIsNotCut(t *testing.T) {
	store, target := Open(t.TempDir()), filepath.Join(t.TempDir(), "dotfile")
	must(t, os.Symlink(target, store.Path("item")))
	if err := store.Save("item", []byte("new")); err == nil {
		t.Error("the link was replaced")
	}
	must(t, os.WriteFile(target, nil, 0o600))
	store.Retry(nil)()
	if data, _ := os.ReadFile(target); string(data) != "new" {
		t.Errorf("the link's target holds %q", data)
	}
}

func TestAnEditWaitsForABusyItemAndHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := Open(t.TempDir())
		other := Open(store.dir)
		defer store.Retry(nil)()
		unlock, err := other.lock("item", 0)
		must(t, err)
		if err := store.Save("item", []byte("new")); !errors.Is(Cause(err), errBusy) {
			t.Errorf("Save gave %v", err)
		}
		must(t, store.Save("another", nil))
		if data, _ := store.Load("item"); string(data) != "new" || other.Exists("item") {
			t.Errorf("while it waits, Load gives %q", data)
		}
		unlock()
		time.Sleep(2 * retryEvery)
		if data, _ := other.Load("item"); string(data) != "new" {
			t.Errorf("the disk holds %q", data)
		}
	})
}

func TestAStartRemovesTemporaryFilesButNoBackupAndNoneInUse(t *testing.T) {
	store := Open(t.TempDir())
	stays := map[string]bool{
		".bans.toml.wyrmlance-saving-1": false, ".bans.toml.wyrmlance-saving-22": false,
		".busy.wyrmlance-saving-3": true, "bans.toml2": true, "bans.toml20260102": true, ".bans.toml.swp": true,
	}
	for name := range stays {
		must(t, os.WriteFile(store.Path(name), nil, 0o600))
	}
	unlock, err := Open(store.dir).lock("busy", 0)
	must(t, err)
	defer unlock()
	store.Retry(nil)()
	for name, want := range stays {
		if store.Exists(name) != want {
			t.Errorf("%s: there is %v", name, !want)
		}
	}
}
