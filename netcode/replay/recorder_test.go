package replay

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"wyrmlance/game"
)

// disk is a outputFile that can fill up or stall.
type disk struct {
	bytes.Buffer
	room  int
	stall chan struct{}
}

func (d *disk) Write(data []byte) (int, error) {
	if d.stall != nil {
		<-d.stall
	}
	n, _ := d.Buffer.Write(data[:min(len(data), d.room-d.Len())])
	if n < len(data) {
		return n, syscall.ENOSPC
	}
	return n, nil
}

func (*disk) Close() error { return nil }
func (*disk) Sync() error  { return nil }
func (*disk) Name() string { return "" }

func (d *disk) recorder() *Recorder {
	return startRecorder(&roundWriter{create: func(string) (outputFile, error) { return d, nil }})
}

// live records in step with the simulated clock.
func (m *match) live(r *Recorder, ticks int) {
	for range ticks {
		r.Record(m.step())
		time.Sleep(game.TickLength)
	}
}

// inBubble runs a test on simulated time. The packers are made outside, since they hold channels.
func inBubble(t *testing.T, test func(*testing.T)) {
	wantVerdict(t, openBytes(t, newTape(1).record(t, 1).finish(t)), Verdict{Ticks: 1})
	synctest.Test(t, test)
}

func closeAndListen(t *testing.T, r *Recorder) (notices []Notice) {
	t.Helper()
	check(t, r.Close())
	for n := range r.Notices() {
		notices = append(notices, n)
	}
	return notices
}

func TestAKillAtAnyMomentLosesUnderFiveSeconds(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		d, m := &disk{room: 1 << 20}, newMatch(2)
		r := d.recorder()
		for range 20 {
			m.live(r, 11)
			synctest.Wait()
			verdict, err := openBytes(t, d.Bytes()).Verify()
			if lost := int(m.world.Tick) - verdict.Ticks; err != nil || lost >= 5*game.TicksPerSecond {
				t.Fatalf("%d ticks lost, %v", lost, err)
			}
		}
		time.Sleep(4 * time.Second) // a pause
		synctest.Wait()
		wantVerdict(t, openBytes(t, d.Bytes()), Verdict{Ticks: 220})
		check(t, r.Close())
	})
}

func TestAFullDiskCostsOneNoticeAndLeavesAPlayableFile(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		d := &disk{room: 9000}
		r := d.recorder()
		newMatch(4).live(r, 1000)
		if notices := closeAndListen(t, r); len(notices) != 1 || !errors.Is(notices[0].Err, syscall.ENOSPC) {
			t.Errorf("notices: %v", notices)
		}
		if verdict, err := openBytes(t, d.Bytes()).Verify(); err != nil || verdict.Ticks < 60 {
			t.Errorf("%+v, %v", verdict, err)
		}
	})
}

func TestAStalledDiskNeverHoldsUpTheMatch(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		d, m := &disk{room: 1 << 20, stall: make(chan struct{})}, newMatch(2)
		r, start := d.recorder(), time.Now()
		if m.live(r, 600); time.Since(start) != 600*game.TickLength {
			t.Error("Record waited")
		}
		close(d.stall)
		synctest.Wait()
		m.live(r, 100)
		if notices := closeAndListen(t, r); len(notices) != 2 || !errors.Is(notices[0].Err, errSlowDisk) {
			t.Errorf("notices: %v", notices)
		}
		wantVerdict(t, openBytes(t, d.Bytes()), Verdict{Ticks: queueTicks + 100, Gaps: 1})
	})
}

func TestEachRoundAndEachRewindGetsItsOwnFile(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		r, err := NewRecorder(filepath.Join(t.TempDir(), "my replays"))
		check(t, err)
		m := newMatch(2)
		m.live(r, 30)
		m.next = []game.Change{{Kind: game.ChangeLobby, Arena: m.world.Arena}}
		m.live(r, 10)
		m.startRound()
		m.live(r, 5)
		earlier := m.world
		m.live(r, 35)
		m.world = earlier
		m.live(r, 50)
		notices := closeAndListen(t, r)
		if len(notices) != 3 {
			t.Fatalf("notices: %v", notices)
		}
		for i, ticks := range []int{30, 40, 50} {
			wantVerdict(t, openPath(t, notices[i].Path), Verdict{Ticks: ticks})
		}
	})
}

func TestRecordersSharingAFolderNeverCollide(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		dir, m := t.TempDir(), newMatch(1)
		arena := *m.world.Arena
		arena.Name = `../../Éa: "CON"`
		world, input := m.step()
		world.Arena = &arena
		for range 3 {
			r, err := NewRecorder(dir)
			check(t, err)
			r.Record(world, input)
			check(t, r.Close())
		}
		if files, _ := filepath.Glob(filepath.Join(dir, "*")); len(files) != 3 || !strings.HasSuffix(files[0], "_a-con_round1.wyrm") {
			t.Errorf("files: %v", files)
		}
	})
}

func TestAFolderThatCannotBeMadeIsNamed(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	check(t, os.WriteFile(file, nil, 0o644))
	if _, err := NewRecorder(file); err == nil || !strings.Contains(err.Error(), file) {
		t.Errorf("got %v", err)
	}
	r := NewShelf(file).Recorder()
	r.Record(newMatch(1).step())
	if notices := closeAndListen(t, r); len(notices) != 1 || notices[0].Err == nil {
		t.Errorf("notices: %v", notices)
	}
}

func TestFramesAreRecordedOnceEach(t *testing.T) {
	tape := newTape(2).record(t, 90)
	p, err := NewPlayer(openBytes(t, tape.finish(t)))
	check(t, err)
	d := &disk{room: 1 << 20}
	r := d.recorder()
	for !p.Ended() {
		frame := p.Update(130 * time.Millisecond)
		r.RecordFrame(frame)
		r.RecordFrame(frame)
	}
	check(t, r.Close())
	wantVerdict(t, openBytes(t, d.Bytes()), Verdict{Ticks: 90})
}

func TestTheShelfDropsOldRoundsButNeverAKeptOrForeignOne(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		dir, m := t.TempDir(), newMatch(3)
		foreign := filepath.Join(dir, "From a friend.WYRM")
		check(t, os.WriteFile(foreign, []byte("junk"), 0o644))
		shelf := NewShelf(dir)
		r := shelf.Recorder()
		m.live(r, 20)
		r.Keep()
		for range RecentRounds + 3 {
			m.startRound()
			m.live(r, 20)
		}
		notices := closeAndListen(t, r)
		entries, err := shelf.List()
		if err != nil || len(entries) != RecentRounds+2 || !notices[0].Kept {
			t.Fatalf("%d entries, %v, %v", len(entries), err, notices[0])
		}
		newest, kept, junk := entries[0], entries[RecentRounds], entries[RecentRounds+1]
		if newest.Path != notices[len(notices)-1].Path || newest.Kept || newest.Riders != 3 || newest.Length != time.Second {
			t.Errorf("newest: %+v", newest)
		}
		if kept.Path != notices[0].Path || !kept.Kept || junk.Path != foreign || !errors.Is(junk.Err, ErrNotReplay) {
			t.Errorf("kept: %+v\nforeign: %+v", kept, junk)
		}
		check(t, shelf.SetKept(kept.Path, false))
		shelf.recent.prune()
		if _, err := os.Stat(kept.Path); err == nil {
			t.Error("a round that was let go is still there")
		}
	})
}

func TestKeepingAMomentTooLateKeepsTheRoundThatEnded(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		m, r := newMatch(2), NewShelf(t.TempDir()).Recorder()
		m.live(r, game.CountdownTicks+5)
		m.startRound()
		m.live(r, 5)
		r.Keep()
		m.live(r, game.CountdownTicks)
		r.Keep()
		n := closeAndListen(t, r)
		if len(n) != 4 || !n[1].Kept || n[1].Path != n[0].Path || !n[2].Kept || n[2].Path != n[3].Path {
			t.Errorf("notices: %#v", n)
		}
	})
}

func TestTheShelfNamesAWinnerWhoHasLeft(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		shelf := NewShelf(t.TempDir())
		r := shelf.Recorder()
		world, input := newMatch(2).step()
		world.Round.Winner, world.Round.WinnerName = 99, game.NewName("Gone")
		r.Record(world, input)
		check(t, r.Close())
		if entries, err := shelf.List(); err != nil || len(entries) != 1 || entries[0].Winner != "Gone" {
			t.Errorf("got %+v, %v", entries, err)
		}
	})
}
