package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/netcode"
)

func (r *rig) drop(paths ...string) {
	r.next.Dropped = paths
	r.frame()
	r.frame()
}

func download(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestDroppedArenaIsSavedBesideOneOfTheSameName(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		own := r.shelve("moat", ownArena("Moat"))
		theirs := append(ownArena("Moat"), "# theirs\n"...)
		r.drop(download(t, "MOAT.TOML", theirs))
		r.sees("editor")
		r.shortcut(ebiten.KeyS)
		r.sees("editor save")
		r.press(ebiten.KeyEnter)
		files, _ := r.Saved.Store.Arenas().List()
		if len(files) != 2 || string(files[0].Text) != string(theirs) || string(files[1].Text) != string(ownArena("Moat")) {
			t.Fatalf("the shelf holds %+v", files)
		}

		r.drop(own)
		r.shortcut(ebiten.KeyS)
		r.frame()
		if r.traced[0] != "editor" {
			t.Errorf("saving one's own arena led to %q", r.traced)
		}
	})
}

func TestDroppedReplayAsksBeforeItEndsAMatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		replay := r.recorded().Path
		r.Title.Play(netcode.HostConfig{Match: netcode.Match{Bots: 1}})
		r.until("play", r.inPlay)
		r.drop(replay)
		r.looks("drop", "You leave the match.")
		r.choose("Go back")
		r.sees("match")
		r.drop(replay)
		r.choose("Leave and open it")
		r.sees("replay")
	})
}

func TestDroppedReplayClosesThePagesThatWereOpen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		replay := r.recorded().Path
		r.choose("Join")
		r.drop(replay)
		r.sees("replay")
		r.showTitle(nil)
		r.wait(time.Second)
		if r.traced[0] != "title" {
			t.Errorf("the replay led back to %q", r.traced)
		}
	})
}

func TestDroppedFileThatCannotBeOpenedChangesNothing(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "folder.toml")
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	for path, cause := range map[string]string{
		download(t, "cat\x1b[2J.png", nil):              "neither an arena",
		download(t, "torn.toml", []byte("name = \"a")):  "line 1",
		download(t, "huge.toml", make([]byte, 1<<20)):   "too large",
		download(t, "text.wyrm", []byte("not a round")): "not a",
		filepath.Join(t.TempDir(), "gone.toml"):         "no such file",
		folder:                                          "folder",
	} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t)
			r.choose("Play")
			page := r.top()
			r.drop(path)
			if said := r.stderr.String(); r.top() != page || !strings.Contains(said, cause) || strings.Contains(said, "\x1b") {
				t.Errorf("%q led to %q, and to the line %q", path, r.traced, said)
			}
		})
	}
}
