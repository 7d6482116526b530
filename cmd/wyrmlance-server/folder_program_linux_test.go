package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"strings"
	"syscall"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
	"wyrmlance/netcode/replay"
)

// With this variable the test binary is a program that uses a data folder as
// the game and the server do, so that it can really be killed.
const folderVariable = "WYRMLANCE_TEST_FOLDER"

func init() {
	if dir := os.Getenv(folderVariable); dir != "" {
		runFolderProgram(storage.Open(dir))
		os.Exit(0)
	}
}

type folderRequest struct {
	Do string
	N  int
}

type folderReply struct {
	Err   string
	Paths []string
}

type folderProgram struct {
	store    *storage.Store
	settings *settings.File
	bans     *banList
	recorder *replay.Recorder
	world    game.World
	paths    []string // of the round's files so far
}

func runFolderProgram(store *storage.Store) {
	bans, err := loadBans(store)
	if err != nil {
		panic(err)
	}
	defer bans.watch()()
	claim, _ := store.ClaimToken("Ash")
	defer claim.Release()
	p := folderProgram{store: store, bans: bans}
	p.settings, _ = settings.Open(store)
	requests := json.NewDecoder(os.Stdin)
	for request := (folderRequest{}); requests.Decode(&request) == nil; {
		var reply folderReply
		if err := p.do(request.Do, request.N); err != nil {
			reply.Err = err.Error()
		}
		reply.Paths = p.paths
		_ = json.NewEncoder(os.Stdout).Encode(reply)
	}
}

func (p *folderProgram) do(what string, n int) (err error) {
	switch what {
	case "music":
		p.settings.Music = n
		return p.settings.Save()
	case "effects":
		p.settings.Effects = n
		return p.settings.Save()
	case "best":
		_, err = settings.RecordBest(p.store, false, game.ModeMelee, settings.Best{Score: n})
	case "ban":
		return p.bans.add(subnet(netip.AddrFrom4([4]byte{192, 0, 2, byte(n)})), "")
	case "disk":
		return errors.Join(setLimit(syscall.RLIMIT_FSIZE, n), setLimit(syscall.RLIMIT_NOFILE, -1))
	case "no files":
		return setLimit(syscall.RLIMIT_NOFILE, 0)
	case "clock":
		time.Local = time.FixedZone("", n*3600)
	case "begin":
		p.world, p.recorder, p.paths = game.NewWorld(arenas.All()[0], uint64(n)), p.store.Shelf().Recorder(), nil
		p.world.Step(&game.Input{Changes: []game.Change{{Kind: game.ChangeJoin, ID: 1}, {Kind: game.ChangeRound, Length: 100, Arena: p.world.Arena}}})
		fallthrough
	case "rewind":
		p.recorder.Record(&p.world, &game.Input{})
	case "keep":
		p.recorder.Keep()
		return p.listen(func(n replay.Notice) bool {
			return n.Kept || n.Err != nil && !strings.HasPrefix(n.Err.Error(), "recording")
		})
	case "end":
		_ = p.recorder.Close() // listen waits for longer
		return p.listen(func(replay.Notice) bool { return false })
	default:
		return fmt.Errorf("cannot %s", what)
	}
	return err
}

func (p *folderProgram) listen(last func(replay.Notice) bool) (err error) {
	for notice := range p.recorder.Notices() {
		if err = errors.Join(err, notice.Err); notice.Err == nil {
			p.paths = append(p.paths, notice.Path)
		}
		if last(notice) {
			break
		}
	}
	return err
}

// setLimit lifts the limit if it is negative. A write past RLIMIT_FSIZE fails
// part of the way, as one to a full disk does.
func setLimit(resource, limit int) error {
	var limits syscall.Rlimit
	err := syscall.Getrlimit(resource, &limits)
	limits.Cur = min(uint64(limit), limits.Max)
	return errors.Join(err, syscall.Setrlimit(resource, &limits))
}
