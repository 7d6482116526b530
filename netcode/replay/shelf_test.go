package replay

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"wyrmlance/game"
)

// play records short rounds, a second each, and returns their paths.
func (m *match) play(t *testing.T, shelf *Shelf, rounds int) (paths []string) {
	t.Helper()
	r := shelf.Recorder()
	for range rounds {
		m.startRound()
		r.Record(m.step())
		time.Sleep(time.Second)
	}
	for _, notice := range closeAndListen(t, r) {
		check(t, notice.Err)
		paths = append(paths, notice.Path)
	}
	return paths
}

func wantOnDisk(t *testing.T, want bool, paths ...string) {
	t.Helper()
	for _, path := range paths {
		if _, err := os.Stat(path); (err == nil) != want {
			t.Errorf("%s: on the disk is %v", filepath.Base(path), !want)
		}
	}
}

func copyFile(t testing.TB, from, to string) string {
	t.Helper()
	data, err := os.ReadFile(from)
	check(t, err)
	check(t, os.WriteFile(to, data, 0o644))
	return to
}

func TestWhatWasBroughtOrLeftByAnEarlierReleaseStays(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		dir := t.TempDir()
		shelf, m := NewShelf(dir), newMatch(2)
		ours, friends := m.play(t, shelf, 3), newMatch(2).play(t, NewShelf(t.TempDir()), 1)
		backup := copyFile(t, ours[0], filepath.Join(t.TempDir(), "backup"))
		brought := []string{
			copyFile(t, friends[0], filepath.Join(dir, filepath.Base(friends[0]))),
			copyFile(t, friends[0], ours[1]), // two friends name the same round alike
			copyFile(t, fixture, filepath.Join(dir, "auto_1999-01-02_030405_caldera_round1.wyrm")),
		}
		m.play(t, shelf, RecentRounds)
		wantOnDisk(t, false, ours[0], ours[2])
		brought = append(brought, copyFile(t, backup, ours[0]))
		m.play(t, shelf, RecentRounds)
		wantOnDisk(t, true, brought...)
		for _, path := range brought {
			if shelf.SetKept(path, false) == nil {
				t.Errorf("%s was said to be let go", path)
			}
		}
	})
}

func TestDatesHaveNoSayInWhichRoundGoes(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		shelf, m := NewShelf(t.TempDir()), newMatch(2)
		old := m.play(t, shelf, RecentRounds)
		for i, path := range old {
			check(t, os.Chtimes(path, time.Time{}, time.Now().AddDate(200-i, 0, 0)))
		}
		r := shelf.Recorder()
		m.startRound()
		r.Record(m.step())
		r.Keep()
		notice := closeAndListen(t, r)[0]
		check(t, notice.Err)
		wantOnDisk(t, true, append(old[1:], notice.Path)...)
		wantOnDisk(t, false, old[0])
	})
}

func TestTheFilesOfOneRoundCountAndAreKeptAsOne(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		shelf, m := NewShelf(t.TempDir()), newMatch(2)
		earlier := m.play(t, shelf, RecentRounds-1)
		m.startRound()
		world, input := m.step()
		r := shelf.Recorder()
		for rewind := range 12 {
			if r.Record(world, input); rewind == 10 {
				synctest.Wait()
				wantOnDisk(t, true, earlier...)
				m.world.Round.Phase = game.PhasePlaying
			}
		}
		r.Keep()
		r.Record(world, input)
		notices := closeAndListen(t, r)
		rejoined := shelf.Recorder()
		rejoined.Record(world, input)
		notices = append(notices, closeAndListen(t, rejoined)...)
		m.play(t, shelf, RecentRounds)
		wantOnDisk(t, false, earlier...)
		for _, notice := range notices {
			wantOnDisk(t, true, notice.Path)
		}
		check(t, shelf.SetKept(notices[0].Path, false))
		m.play(t, shelf, 1)
		for _, notice := range notices {
			wantOnDisk(t, false, notice.Path)
		}
	})
}

func TestMatchesWithOneSeedAreDifferentRounds(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		shelf := NewShelf(t.TempDir())
		for range RecentRounds + 2 {
			newMatch(2).play(t, shelf, 1)
		}
		if entries, _ := shelf.List(); len(entries) != RecentRounds {
			t.Errorf("%d replays", len(entries))
		}
	})
}

func TestARoundThatAnotherCopyIsWritingIsNeverDeleted(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		dir := t.TempDir()
		r := NewShelf(dir).Recorder()
		defer r.Close()
		r.Record(newMatch(2).step())
		synctest.Wait()
		other := NewShelf(dir)
		writing, _ := other.List()
		newMatch(3).play(t, other, RecentRounds+1)
		if err := other.Delete(writing[0].Path); err == nil || !strings.Contains(err.Error(), "being recorded") {
			t.Errorf("Delete gave %v", err)
		}
		wantOnDisk(t, true, writing[0].Path)
	})
}

func TestFilesAreNumberedByRoundsAndNotByLobbies(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		r, err := NewRecorder(t.TempDir())
		check(t, err)
		m := newMatch(2)
		for range RecentRounds + 2 {
			m.next = append(m.next, game.Change{Kind: game.ChangeLobby, Arena: m.world.Arena})
			m.live(r, 1)
			m.startRound()
			m.live(r, 1)
		}
		for i, notice := range closeAndListen(t, r) {
			if !strings.HasSuffix(notice.Path, fmt.Sprintf("_round%d.wyrm", i+1)) {
				t.Errorf("round %d is %s", i+1, notice.Path)
			}
		}
	})
}

func TestScanOpensNoReplayOfOthersAndDescribeDoes(t *testing.T) {
	dir := t.TempDir()
	copyFile(t, fixture, filepath.Join(dir, "a.wyrm"))
	entries, err := NewShelf(dir).Scan()
	if err != nil || len(entries) != 1 || !entries[0].Kept || entries[0].Winner != "" {
		t.Fatalf("%+v, %v", entries, err)
	}
	if entries[0].Describe(); entries[0].Winner != fixtureWinner {
		t.Errorf("%+v", entries[0])
	}
}

func BenchmarkFirstPageOf5000Replays(b *testing.B) {
	dir := b.TempDir()
	for i := range 5000 {
		copyFile(b, fixture, filepath.Join(dir, fmt.Sprint(i, Extension)))
	}
	for b.Loop() {
		entries, err := NewShelf(dir).Scan()
		check(b, err)
		for i := range 8 {
			entries[i].Describe()
		}
	}
}

func TestKeepingCoversAFileOfTheRoundThatCouldNotBeListed(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		shelf, m := NewShelf(t.TempDir()), newMatch(2)
		m.skip(game.CountdownTicks + 1)
		world, input := m.step()
		r := shelf.Recorder()
		r.Record(world, input)
		synctest.Wait()
		check(t, shelf.recent.locked(func() error { // another copy hangs while the round is rewound
			r.Record(world, input)
			time.Sleep(2 * lockPatience)
			return nil
		}))
		r.Record(m.step())
		r.Keep()
		notices := closeAndListen(t, r)
		m.play(t, shelf, RecentRounds)
		for _, notice := range notices {
			wantOnDisk(t, true, notice.Path)
		}
	})
}

func TestAWholeMatchOfBoutsVerifiesAndCountsAsOneRound(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		shelf, m := NewShelf(t.TempDir()), newMatch(2)
		old := m.play(t, shelf, 2)
		r, round := shelf.Recorder(), &m.world.Round
		bout := game.Change{Kind: game.ChangeRound, Mode: game.ModeCrowns, NextBout: true, Arena: m.world.Arena}
		bout.Rules = game.Rules{Crowns: 3, Variants: 1<<20 | 1<<2 | 1}
		for m.next = []game.Change{bout}; round.Phase != game.PhaseResults || round.GoesOn; {
			if m.live(r, 1); round.GoesOn {
				m.next = []game.Change{bout}
			}
		}
		var bouts []string
		for _, notice := range closeAndListen(t, r) {
			check(t, notice.Err)
			bouts = append(bouts, notice.Path)
			if _, err := openPath(t, notice.Path).Verify(); err != nil {
				t.Error(err)
			}
		}
		if len(bouts) < 3 {
			t.Fatalf("%d bouts were recorded", len(bouts))
		}
		if entries, _ := shelf.List(); len(entries) != 3 || !slices.ContainsFunc(entries, func(e Entry) bool {
			return e.Path == bouts[0] && e.Bouts == len(bouts) && e.Winner == round.WinnerName.String()
		}) {
			t.Errorf("two rounds and a match of %d bouts are listed as %+v", len(bouts), entries)
		}
		m.play(t, shelf, RecentRounds-2)
		wantOnDisk(t, false, old[0])
		wantOnDisk(t, true, append(bouts, old[1])...)
		m.play(t, shelf, 2)
		wantOnDisk(t, false, bouts...)
	})
}
