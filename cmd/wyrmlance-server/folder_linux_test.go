package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
	"wyrmlance/netcode/replay"
)

// The test is here because this package alone has the bans. The seed fixes what
// is done; where a kill lands is up to the scheduler.
func TestNothingSavedKeptOrBroughtIsLostFromADataFolder(t *testing.T) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			f := &folder{T: t, dir: t.TempDir(), random: rand.New(rand.NewPCG(seed, 0)), brought: map[string][]byte{}, backups: map[string][]byte{}}
			f.store = storage.Open(f.dir)
			f.must(f.store.Save("settings.toml", []byte("# mine\n[sound]\nmusic = 0\neffects = 0\n")))
			f.programs = [2]*program{f.start("music"), f.start("effects")}
			for range 90 {
				f.act(f.random.IntN(2))
				f.check()
			}
			f.finish()
		})
	}
}

// folder is a data folder, with all that it has been promised to hold.
type folder struct {
	*testing.T
	dir      string
	store    *storage.Store
	random   *rand.Rand
	programs [2]*program
	saves    int // each save has a higher value than the last
	events   int // orders the rounds' beginnings and ends

	saved            []folderRequest
	rounds           []*playedRound
	brought, backups map[string][]byte
}

type playedRound struct {
	began, ended int
	kept         bool
	paths        []string
}

type program struct {
	*exec.Cmd
	stdin    io.WriteCloser
	replies  *json.Decoder
	setting  string // the one that it changes
	room     bool
	round    *playedRound    // being recorded
	troubled bool            // there was no room at some time in that round
	waiting  []folderRequest // saves that failed
}

func (f *folder) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *folder) start(setting string) *program {
	p := &program{Cmd: exec.CommandContext(f.Context(), os.Args[0]), setting: setting, room: true}
	p.Env, p.Stderr = append(os.Environ(), folderVariable+"="+f.dir, "GORACE=atexit_sleep_ms=0"), os.Stderr
	p.stdin, _ = p.StdinPipe()
	stdout, _ := p.StdoutPipe()
	p.replies = json.NewDecoder(stdout)
	f.must(p.Start())
	f.ask(p, "disk", -1)
	return p
}

func (f *folder) send(p *program, r folderRequest) { f.must(json.NewEncoder(p.stdin).Encode(r)) }

func (f *folder) reply(p *program) (reply folderReply) {
	f.must(p.replies.Decode(&reply))
	return reply
}

func (f *folder) ask(p *program, do string, n int) folderReply {
	f.send(p, folderRequest{do, n})
	return f.reply(p)
}

// failed allows a failure only while the disk is full, or a busy machine holds up the other program.
func (f *folder) failed(reply folderReply, room bool) bool {
	if room && reply.Err != "" && !strings.Contains(reply.Err, "another copy") {
		f.Fatalf("with room on the disk: %s", reply.Err)
	}
	return reply.Err != ""
}

func (f *folder) act(which int) {
	p, other := f.programs[which], f.programs[1-which]
	switch f.random.IntN(14) {
	case 0, 1:
		f.saveAtOnce()
	case 2, 3:
		for range 1 + f.random.IntN(8) {
			f.begin(p)
		}
	case 4:
		if p.round != nil {
			f.ask(p, "rewind", 0)
		}
	case 5:
		if p.round != nil {
			reply := f.ask(p, "keep", 0)
			if !f.failed(reply, !p.troubled) {
				p.round.kept, p.round.paths = true, reply.Paths
			}
		}
	case 6:
		p.room, p.troubled = false, true
		if f.ask(p, "disk", f.random.IntN(3)*1000); f.random.IntN(3) == 0 {
			f.ask(p, "no files", 0)
		}
	case 7, 8:
		f.makeRoom(p)
	case 9:
		f.end(p)
		f.jumpClock(p)
	case 10, 11:
		f.kill(p)
		f.programs[which] = f.start(p.setting)
	case 12:
		f.end(p)
		f.end(other)
		f.bring()
	case 13:
		f.quit(p)
		f.programs[which] = f.start(p.setting)
	}
}

func (f *folder) nextSave(p *program, kind int) folderRequest {
	f.saves++
	return folderRequest{[]string{p.setting, "best", "ban"}[kind], f.saves}
}

func (f *folder) saveAtOnce() {
	var sent [2]folderRequest
	kind := f.random.IntN(3)
	for i, p := range f.programs {
		sent[i] = f.nextSave(p, kind)
		f.send(p, sent[i])
	}
	for i, p := range f.programs {
		if f.failed(f.reply(p), p.room) {
			p.waiting = append(p.waiting, sent[i])
		} else {
			f.saved = append(f.saved, sent[i])
		}
	}
}

func (f *folder) newRound(p *program) folderRequest {
	f.end(p)
	f.events++
	p.round, p.troubled = &playedRound{began: f.events, ended: math.MaxInt}, !p.room
	f.rounds = append(f.rounds, p.round)
	return folderRequest{"begin", f.events}
}

func (f *folder) begin(p *program) {
	f.send(p, f.newRound(p))
	f.reply(p)
}

func (f *folder) end(p *program) {
	if p.round == nil {
		return
	}
	reply := f.ask(p, "end", 0)
	if !f.failed(reply, !p.troubled) && len(reply.Paths) == 0 && !p.troubled {
		f.Fatal("a round was not recorded")
	}
	if !p.round.kept || !p.troubled {
		p.round.paths = reply.Paths
	}
	p.round.ended, p.round = f.events, nil
}

func (f *folder) makeRoom(p *program) {
	f.ask(p, "disk", -1)
	p.room = true
}

func (f *folder) jumpClock(p *program) {
	f.ask(p, "clock", f.random.IntN(25)-12)
	for _, entry := range f.replays() {
		_ = os.Chtimes(entry.Path, time.Time{}, time.Now().Add(time.Duration(f.random.IntN(100)-20)*time.Hour))
	}
}

// kill strikes while the program saves, or begins a round and deletes an old one.
func (f *folder) kill(p *program) {
	if kind := f.random.IntN(5); kind < 3 {
		f.send(p, f.nextSave(p, kind))
	} else {
		f.send(p, f.newRound(p))
	}
	time.Sleep(time.Duration(f.random.IntN(4000)) * time.Microsecond)
	f.must(p.Process.Kill())
	_ = p.Wait()
	if p.round != nil {
		p.round.ended = f.events
	}
}

func (f *folder) quit(p *program) {
	f.makeRoom(p)
	f.end(p)
	f.must(p.stdin.Close())
	f.must(p.Wait())
	f.saved = append(f.saved, p.waiting...)
}

func (f *folder) replays() []replay.Entry {
	entries, err := f.store.Shelf().Scan()
	f.must(err)
	return entries
}

// bring restores backups of rounds that have gone, and copies in a friend's
// replay under the name of a recent round and under a new one.
func (f *folder) bring() {
	friends, err := os.ReadFile("../../netcode/replay/testdata/version1.wyrm")
	f.must(err)
	files := map[string][]byte{filepath.Join(f.store.Path(storage.Replays), fmt.Sprintf("auto_2001-02-03_040506_tide_round%d.wyrm", f.events)): friends}
	for path, backup := range f.backups {
		if _, err := os.Stat(path); err != nil {
			files[path] = backup
		}
	}
	for _, entry := range f.replays() {
		if !entry.Kept && f.random.IntN(8) == 0 {
			files[entry.Path] = friends
		} else if f.random.IntN(4) == 0 {
			f.backups[entry.Path], _ = os.ReadFile(entry.Path)
		}
	}
	for path, data := range files {
		f.must(os.MkdirAll(filepath.Dir(path), 0o755))
		f.must(os.WriteFile(path, data, 0o644))
		f.brought[path] = data
	}
}

func (f *folder) check() {
	for path, want := range f.brought {
		if got, err := os.ReadFile(path); !bytes.Equal(got, want) {
			f.Fatalf("%s was brought, and is lost: %v", path, err)
		}
	}
	for _, round := range f.rounds {
		newer := -1
		for _, other := range f.rounds {
			if other.ended >= round.began {
				newer++
			}
		}
		for _, path := range round.paths {
			if _, err := os.Stat(path); err != nil && (round.kept || newer < replay.RecentRounds) {
				f.Fatalf("%s is lost: kept is %v, and at most %d rounds are newer", path, round.kept, newer)
			}
		}
	}
	file, notices := settings.Open(f.store)
	bans := bansIn(f.T, f.dir)
	stored := map[string]int{"music": file.Music, "effects": file.Effects, "best": settings.LoadBests(f.store, false)[game.ModeMelee].Score}
	for _, save := range f.saved {
		if save.Do == "ban" && bans.admit(netip.AddrFrom4([4]byte{192, 0, 2, byte(save.N)})) == nil || save.Do != "ban" && stored[save.Do] < save.N {
			f.Fatalf("%v was saved, and is lost", save)
		}
	}
	if text, _ := f.store.Load("settings.toml"); len(notices) > 0 || !bytes.Contains(text, []byte("# mine")) {
		f.Fatalf("the settings are %q: %v", text, notices)
	}
}

// finish checks that the folder does not keep everything either.
func (f *folder) finish() {
	for _, p := range f.programs {
		f.quit(p)
	}
	p := f.start("music")
	for range replay.RecentRounds {
		f.begin(p)
	}
	f.quit(p)
	f.check()
	recent := 0
	for _, entry := range f.replays() {
		if !entry.Kept {
			recent++
		}
	}
	if left, _ := filepath.Glob(filepath.Join(f.dir, ".*")); len(left) > 0 || recent != replay.RecentRounds {
		f.Errorf("%d recent replays, and temporary files: %v", recent, left)
	}
}
