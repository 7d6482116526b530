package main

import (
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"wyrmlance/cmd/internal/trace"
	"wyrmlance/game"
)

// fly steers and flaps until a round has a result. A player who came in at its
// very end flies on until there is something to check.
func fly(players ...*player) {
	players[0].until("a result, and a flap by each player", func() bool {
		for i, p := range players {
			p.xdotool("keydown", []string{"Left", "Right"}[i%2], "key", "space", "x")
		}
		return len(players[0].records(trace.Result)) > 0 && !slices.ContainsFunc(players, func(p *player) bool {
			return p.flaps() == 0 || len(p.records(trace.Confirmed)) < 4*game.TicksPerSecond
		})
	})
	for _, p := range players {
		p.xdotool("keyup", "Left", "Right")
	}
}

func TestTwoWindowsSeeTheSameWinner(t *testing.T) {
	host, guest := newPlayer(t), newPlayer(t)
	t.Parallel()
	address := host.host("--name", "Ada", "--bots", "6", "--skill", "champion", "--round", "15s", "--seed", "1", "--record", host.path("rounds"))
	host.sees("match")
	guest.launch("join", address, "--name", "Bo", "--rtt", "100ms", "--jitter", "10ms", "--loss", "2%")
	guest.sees("match")
	fly(guest, host)

	ours := guest.result()
	host.until("the same round's result", func() bool {
		return slices.ContainsFunc(host.records(trace.Result), func(r trace.Record) bool {
			return r.Tick == ours.Tick && r.Winner == ours.Winner && r.Name == ours.Name
		})
	})
	host.stop(syscall.SIGTERM)
	guest.until("the guest to take the match over", func() bool {
		return slices.ContainsFunc(guest.records(trace.Link), func(r trace.Record) bool { return r.What == "migrated" })
	})
	guest.stop(syscall.SIGINT)

	wantSameHashes(t, host, guest)

	rounds, _ := filepath.Glob(host.path("rounds/*.wyrm"))
	if len(rounds) == 0 {
		t.Fatal("--record wrote nothing")
	}
	guest.launch("replay", rounds[0])
	guest.sees("replay")
	// The recording begins before the host's window has opened, and a stalled window skips ticks.
	guest.until("two seconds that the host saw too", func() bool { return sameHashes(t, host, guest) >= 2*game.TicksPerSecond })
	guest.xdotool("key", "Escape")
	guest.sees("title")
	wantSameHashes(t, host, guest)
}

func wantSameHashes(t *testing.T, a, b *player) {
	t.Helper()
	if shared := sameHashes(t, a, b); shared < 2*game.TicksPerSecond {
		t.Errorf("only %d ticks are in both traces", shared)
	}
}

// sameHashes counts the ticks that are in both traces, and fails if one differs.
func sameHashes(t *testing.T, a, b *player) (shared int) {
	t.Helper()
	hashes := map[game.Tick]string{}
	for _, record := range a.records(trace.Confirmed) {
		hashes[record.Tick] = record.Hash
	}
	for _, record := range b.records(trace.Confirmed) {
		if hash, both := hashes[record.Tick]; both {
			shared++
			if hash != record.Hash {
				t.Fatalf("the hashes of tick %d differ", record.Tick)
			}
		}
	}
	return shared
}

func TestGuestPlaysOnWhileTheHostsWindowIsStuck(t *testing.T) {
	host, guest := newPlayer(t), newPlayer(t)
	t.Parallel()
	guest.launch("join", host.host("--bots", "2"))
	host.sees("match")
	guest.sees("match")

	// A window whose display has stopped blocks in its loop, as one that is dragged does.
	host.must(host.display.Process.Signal(syscall.SIGSTOP))
	from := len(guest.records(trace.Confirmed))
	guest.until("six seconds of ticks", func() bool { return len(guest.records(trace.Confirmed)) > from+6*game.TicksPerSecond })
	host.must(host.display.Process.Signal(syscall.SIGCONT))

	host.until("a frame after the stall", func() bool {
		frames := host.records(trace.Frame)
		for i := range frames[1:] {
			if time.Duration(frames[i+1].MS-frames[i].MS)*time.Millisecond > 4*time.Second {
				return true
			}
		}
		return false
	})
	if slices.Contains(guest.screens(), "reconnecting") {
		t.Error("the guest lost the host")
	}
}
