package app

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/devices"
	replayscene "wyrmlance/cmd/internal/scene/replay"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/replay"
)

// recorded plays a few seconds and returns the replay that they left.
func (r *rig) recorded(meanwhile ...ebiten.Key) replay.Entry {
	r.t.Helper()
	r.Title.Play(netcode.HostConfig{Match: netcode.Match{Bots: 2}, Seed: 1})
	r.until("play", r.inPlay)
	r.press(meanwhile...)
	r.wait(3 * time.Second)
	r.showTitle(nil)
	r.frame()
	entries, err := r.Saved.Shelf.List()
	if err != nil || len(entries) == 0 {
		r.t.Fatalf("the shelf holds %v: %v", entries, err)
	}
	return entries[0]
}

func (r *rig) openReplays(with hands) {
	r.t.Helper()
	r.chooseWith(with, "Replays")
	r.wait(time.Second)
}

func TestEachDeviceAloneKeepsAndWatchesARound(t *testing.T) {
	for name, with := range everyDevice {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t)
				r.plugIn()
				entry := r.recorded()
				r.openReplays(with)
				r.chooseWith(with, ui.When(entry.Recorded, r.Now), "Keep for good", "Watch")
				if now, _ := r.Saved.Shelf.List(); entry.Kept || !now[0].Kept {
					t.Errorf("kept before: %v; after: %v", entry.Kept, now[0].Kept)
				}
				r.frame()
				if r.traced[0] != "replay" {
					t.Fatalf("no replay runs on %q", r.traced)
				}
				if name == "mouse" {
					r.click(replayscene.LeaveButton)
				} else {
					with.back(r)
				}
				if r.top().Name != "round" {
					t.Errorf("leaving led to %q", r.traced)
				}
			})
		})
	}
}

func TestReplaysAreLegibleAndABrokenOneSaysWhy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.openReplays(byKeys)
		r.looks("empty", "No round")

		entry := r.recorded(ebiten.KeyF8)
		broken := filepath.Join(filepath.Dir(entry.Path), "notes.wyrm")
		long := time.Date(1999, 12, 28, 0, 0, 0, 0, time.Local)
		if err := os.WriteFile(broken, []byte("no replay"), 0o644); err != nil || os.Chtimes(broken, long, long) != nil {
			t.Fatal(err)
		}
		r.openReplays(byKeys)
		r.looks("list", "Kept for good", "Melee · Caldera", "Cannot be played")
		r.choose("28 Dec 1999, 00:00", "Watch")
		r.looks("broken", "ot a Wyrmlance replay")
		if !strings.Contains(r.stderr.String(), "not a Wyrmlance replay") {
			t.Errorf("standard error has %q", &r.stderr)
		}
		r.press(ebiten.KeyEscape, ebiten.KeyArrowUp, ebiten.KeyEnter, ebiten.KeyEnter)
		r.looks("watching", "Seek")
	})
}

func TestAReplayIsDeletedOnlyAfterAQuestion(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		kept := r.recorded(ebiten.KeyF8)
		r.recorded()
		left := func() int {
			files, _ := os.ReadDir(filepath.Dir(kept.Path))
			return len(files)
		}
		r.openReplays(byKeys)
		r.press(ebiten.KeyDelete, ebiten.KeyEnter)
		if left() != 3 {
			t.Fatalf("Delete and Enter left %d of two replays and a marker", left())
		}
		r.press(ebiten.KeyDelete)
		r.choose("Delete it")
		if _, err := os.Stat(kept.Path); err != nil || left() != 2 {
			t.Fatalf("deleting the newest left %d files; the kept one: %v", left(), err)
		}
		r.choose(ui.When(kept.Recorded, r.Now), "Delete")
		r.looks("question", "Delete this kept round?")
		r.choose("Delete it")
		r.looks("none left", "No round")
		if left() != 0 {
			t.Errorf("%d files are left", left())
		}
	})
}

func TestLastKillPlaysBeforeTheResultsAndCanBeSkipped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := offline(t, netcode.Match{Bots: 15, Skill: game.SkillChampion, Round: 10 * time.Second})
		r.plugIn()
		r.sees("last kill")
		r.wait(time.Second)
		r.looks("clip", "The last kill", "Skip")
		round := r.match().Round.Number
		r.push(0, devices.North)
		r.wait(time.Second)
		if r.traced[0] != "results" || r.match().Round.Number != round {
			t.Errorf("skipping led to %q in round %d", r.traced, r.match().Round.Number)
		}
	})
}

func TestFreezingPausesOfflineAndRewindPlaysOnFromThePast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := offline(t, netcode.Match{Mode: game.ModeWaves, Round: 6 * time.Second})
		r.wait(3 * time.Second)
		r.press(ebiten.KeyF3, ebiten.KeyF5)
		frozenAt := r.match().Shown.View.Time
		for range 40 {
			r.press(ebiten.KeyComma)
		}
		if r.traced[0] != "frozen" || r.match().Shown.View.Time != frozenAt {
			t.Fatalf("on %q the match went on from %v to %v", r.traced, frozenAt, r.match().Shown.View.Time)
		}
		r.press(ebiten.KeyF6, ebiten.KeyF3)
		r.wait(10 * frameTime)
		if r.match().Shown.View.Time > frozenAt-20 || r.match().Shown.View.Time < frozenAt-40 {
			t.Errorf("a rewind by 40 ticks from %v is at %v", frozenAt, r.match().Shown.View.Time)
		}
		r.sees("results")
		r.frame()
		if settings.LoadBests(r.Saved.Store, false)[game.ModeWaves] != (settings.Best{}) {
			t.Error("a rewound round set a personal best")
		}
	})
}

func TestMismatchSavesBothStates(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := offline(t, netcode.Match{})
		ours := *r.match().Shown.View.Confirmed
		hosts := ours
		hosts.Dragons[0].Score++
		r.SessionConfig().Client.OnMismatch(&ours, &hosts)
		r.until("the notice", func() bool { return strings.Contains(r.stderr.String(), "both states are saved") })
		folder := r.Saved.Store.Path(storage.Mismatches)
		if saved, _ := os.ReadDir(folder); len(saved) != 2 {
			t.Errorf("the folder holds %v", saved)
		}
	})
}

func TestThousandsOfReplaysAreListedWithoutBeingRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		entry := r.recorded()
		for n := range 2000 {
			if err := os.Link(entry.Path, filepath.Join(filepath.Dir(entry.Path), fmt.Sprint(n, ".wyrm"))); err != nil {
				t.Fatal(err)
			}
		}
		r.openReplays(byKeys)
		described := func() int {
			r.wait(time.Second)
			return len(slices.DeleteFunc(r.top().Items(), func(item widget.Item) bool { return !strings.Contains(item.Value, "Melee") }))
		}
		first := described()
		r.looks("first page", "Melee · Caldera")
		r.press(ebiten.KeyArrowUp)
		if last := described(); first > 30 || last > 60 || !strings.Contains(r.top().Menu.Focused().Value, "Melee") {
			t.Errorf("%d files were read for the first page, and %d with the last", first, last)
		}
	})
}

func TestRecordingResumesWhenTheFolderIsUsableAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data := filepath.Join(t.TempDir(), "data")
		if err := os.WriteFile(data, nil, 0o644); err != nil {
			t.Fatal(err)
		}
		r := newRigIn(t, data)
		if err := os.Remove(data); err != nil {
			t.Fatal(err)
		}
		r.recorded(ebiten.KeyF8)
		if err := errors.Join(os.RemoveAll(data), os.WriteFile(data, nil, 0o644)); err != nil {
			t.Fatal(err)
		}
		r.choose("Settings", "Shake")
		if r.press(ebiten.KeyEscape); strings.Count(r.stderr.String(), "\n") != 2 {
			t.Errorf("two spells of trouble were told as %q", &r.stderr)
		}
	})
}
