package swarm

import (
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/trace"
	"wyrmlance/cmd/internal/viewer"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/nettest"
	"wyrmlance/netcode/reach"
	"wyrmlance/netcode/transport"
)

func TestPilotFlapsAndTurnsAsPeopleDo(t *testing.T) {
	const seconds = 300
	for _, urge := range []float64{0, 1} {
		p := newPilot(1, 1)
		p.urge = urge
		var flaps []int
		phases, turns, last := map[int]bool{}, 0, p.read(time.UnixMilli(1))
		for ms := 2; ms < 1000*seconds; ms++ {
			keys := p.read(time.UnixMilli(int64(ms)))
			if keys.Flap && !last.Flap {
				flaps, phases[ms%50] = append(flaps, ms), true
			}
			if keys.Steer != last.Steer {
				turns++
			}
			last = keys
		}
		for i := range flaps[1:] {
			if gap := flaps[i+1] - flaps[i]; gap < 200 || gap > 500 {
				t.Fatalf("%d ms between two flaps", gap)
			}
		}
		if len(phases) != 50 || math.Abs(float64(turns)/seconds-1) > 0.1 {
			t.Errorf("presses fell on %d of a tick's 50 ms, with %d turns in %d s", len(phases), turns, seconds)
		}
	}
}

func TestSwarmFightsOverTheWholeHeight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var bands [6]int
		var kills [game.CauseLava + 1]int
		items, parries, samples := 0, 0, 0
		arena := arenas.All()[0]
		rig := nettest.New(netcode.HostConfig{Match: netcode.Match{Arena: arena}, OnTick: func(w *game.World, _ *game.Input) {
			for _, d := range w.Dragons {
				if d.Status == game.StatusAlive {
					bands[min(int(d.Pos.Y)*len(bands)/int(arena.Lava.Level-game.BodyHeight), len(bands)-1)]++
					samples++
				}
			}
			for _, event := range w.Events() {
				if event.Kind == game.EventDeath {
					kills[event.Detail]++
				}
				if event.Kind == game.EventCharge {
					items++
				}
				if event.Kind == game.EventParry {
					parries++
				}
			}
		}})
		for index := range 12 {
			guest := rig.Join(netcode.ClientConfig{Players: Profile(index)}, transport.Conditions{})
			guest.Play = NewPlayer(guest.Client, viewer.Config{NoPicture: true}, 1, index).Play
		}
		rig.Run(time.Minute)
		for _, n := range bands {
			if n < samples/len(bands)/3 {
				t.Errorf("time spent in each band, from the top: %v", bands)
			}
		}
		if kills[game.CauseLance] < 20 || kills[game.CauseBolt] < 10 || kills[game.CauseLava] > kills[game.CauseLance]/2 || items < 3 || parries < 3 {
			t.Errorf("kills by cause %v, %d items used and %d parries", kills, items, parries)
		}
	})
}

// serve hosts on loopback until stop is called, which says goodbye to nobody.
func serve(t *testing.T, address string, config netcode.HostConfig) (at reach.Target, stop func()) {
	socket, err := transport.Listen(address)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan struct{})
	go func() {
		defer close(done)
		netcode.NewHost(socket, config).Serve(ctx)
	}()
	stop = func() {
		_ = socket.Close()
		cancel()
		<-done
	}
	t.Cleanup(stop)
	if at, err = reach.Parse(socket.Addr().String()); err != nil {
		t.Fatal(err)
	}
	return at, stop
}

func readTrace(t *testing.T, path string) (kinds map[trace.Kind]int, links string) {
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	kinds = map[trace.Kind]int{}
	err = trace.Read(file, func(r *trace.Record) {
		if kinds[r.Is]++; r.Is == trace.Link && r.What != "rollback" {
			links += r.What + " "
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return kinds, links
}

func TestEachPlayerWritesATraceAndNoFramesAtZeroFPS(t *testing.T) {
	t.Parallel()
	host, _ := serve(t, "127.0.0.1:0", netcode.HostConfig{})
	for _, fps := range []int{0, 60} {
		dir := filepath.Join(t.TempDir(), "new")
		if _, err := Run(t.Context(), Config{Host: host, Clients: 2, Duration: 3 * time.Second, FPS: fps, TraceDir: dir}); err != nil {
			t.Fatal(err)
		}
		kinds, links := readTrace(t, filepath.Join(dir, "1.jsonl"))
		if links != "joined left " || kinds[trace.Arena]*kinds[trace.Confirmed]*kinds[trace.Press]*kinds[trace.Sound] == 0 || (kinds[trace.Frame] > 0) != (fps > 0) {
			t.Errorf("at %d fps the trace has %v and %q", fps, kinds, links)
		}
	}
}

func TestSwarmFailsWithTheCauseWhenAPlayerCannotJoin(t *testing.T) {
	t.Parallel()
	host, _ := serve(t, "127.0.0.1:0", netcode.HostConfig{Password: "ember", MaxPlayers: 1})
	if _, err := Run(t.Context(), Config{Host: host, Clients: 1, Duration: time.Hour}); !errors.Is(err, transport.ErrPassword) {
		t.Errorf("with no password: %v", err)
	}
	_, err := Run(t.Context(), Config{Host: host, Password: "ember", Clients: 2, Duration: 3 * time.Second})
	if err == nil || !strings.Contains(err.Error(), "1 of 2") || !strings.Contains(err.Error(), "full") {
		t.Errorf("with one seat: %v", err)
	}
}

func TestSwarmGetsBackInWhenALostHostReturns(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for a link to time out")
	}
	t.Parallel()
	host, crash := serve(t, "127.0.0.1:0", netcode.HostConfig{})
	dir, done := t.TempDir(), make(chan error)
	go func() {
		_, err := Run(t.Context(), Config{Host: host, Clients: 1, Duration: 12 * time.Second, TraceDir: dir})
		done <- err
	}()
	time.Sleep(2 * time.Second)
	crash()
	serve(t, host.String(), netcode.HostConfig{})
	err := <-done
	if _, links := readTrace(t, filepath.Join(dir, "0.jsonl")); err != nil || links != "joined lost joined left " {
		t.Errorf("got %q and %v", links, err)
	}
}
