package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

// Importing kcp-go starts goroutines that never end, hence IgnoreCurrent.
func TestMain(m *testing.M) { goleak.VerifyTestMain(m, goleak.IgnoreCurrent()) }

// output is a buffer that the server writes while the test reads.
type output struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.buffer.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.buffer.String()
}

// running is a real server on loopback, with its console and its guests.
type running struct {
	t              *testing.T
	address        netip.AddrPort
	stdin          *io.PipeWriter
	stdout, stderr output
	signal         func()
	done           chan struct{}
	guests         []*guest
}

type guest struct {
	*netcode.Client
	frame *netcode.Frame
	chat  string
}

func (*guest) Take(int, bool) game.Command { return game.Command{} }

func endedContext() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	return ctx
}

func start(t *testing.T, args ...string) *running {
	t.Helper()
	f := parseFlags(t, append([]string{"--listen", "127.0.0.1:0", "--data", t.TempDir()}, args...)...)
	stdin, console := io.Pipe()
	ctx, cancel := context.WithCancel(context.Background())
	r := &running{t: t, stdin: console, signal: cancel, done: make(chan struct{})}
	go func() {
		defer close(r.done)
		if err := serve(ctx, f, stdin, &r.stdout, &r.stderr); err != nil {
			t.Error(err)
		}
	}()
	t.Cleanup(func() { cancel(); <-r.done; console.Close() })
	r.address = netip.MustParseAddrPort(r.expect(&r.stdout, `^listening on (\S+)\n`))
	return r
}

// until keeps the guests running until something is so.
func (r *running) until(what string, done func() bool) {
	r.t.Helper()
	for end := time.Now().Add(30 * time.Second); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(end) {
			r.t.Fatalf("never: %s\n%s%s", what, &r.stdout, &r.stderr)
		}
		for _, g := range r.guests {
			g.frame = g.Update(time.Now(), g)
			for _, notice := range g.Notices() {
				g.chat += notice.Text
			}
		}
	}
}

// expect waits for a pattern in an output, and returns its last group.
func (r *running) expect(in *output, pattern string) string {
	r.t.Helper()
	var match []string
	r.until(pattern, func() bool { match = regexp.MustCompile(pattern).FindStringSubmatch(in.String()); return match != nil })
	return match[len(match)-1]
}

func (r *running) command(line, answer string) {
	r.t.Helper()
	fmt.Fprintln(r.stdin, line)
	r.expect(&r.stdout, answer)
}

// join returns a guest who has a seat or has been refused.
func (r *running) join(name string) *guest {
	return r.joinAs(netcode.ClientConfig{Players: []game.Profile{{Name: game.NewName(name)}}})
}

func (r *running) joinAs(config netcode.ClientConfig) *guest {
	r.t.Helper()
	socket, err := transport.Open(r.address)
	if err != nil {
		r.t.Fatal(err)
	}
	r.t.Cleanup(func() { socket.Close() })
	g := &guest{Client: netcode.NewClient(socket, r.address, config)}
	r.guests = append(r.guests, g)
	r.until("joined", func() bool {
		return g.frame != nil && (g.frame.Own[0] != 0 || config.Players == nil) || g.Status().Stage == netcode.StageEnded
	})
	return g
}

func (r *running) expectEnd(g *guest, cause string) {
	r.t.Helper()
	r.until(cause, func() bool { return g.Status().Stage == netcode.StageEnded })
	if err := g.Status().Err; !strings.Contains(err.Error(), cause) {
		r.t.Errorf("the guest reads %q, not %q", err, cause)
	}
}

func TestConsoleRunsTheMatch(t *testing.T) {
	r := start(t)
	g := r.join("Ember \"x\"=1")
	r.command("  STATUS \r", `melee on Caldera, round 1, 1 players(?s).*127\.0\.0\.1:\d+ +Ember`)
	r.expect(&r.stderr, `msg=joined name="Ember \\"x\\"=1"`)
	r.command("dance", `no command "dance"`)
	r.command("kick", "usage: kick")
	r.command("mode football", "error: .*football")
	r.command("say "+strings.Repeat("x", 3*maxLineBytes), "at most 4096 bytes")
	fmt.Fprint(r.stdin, "say good evening\narena spire\nmode teams\nbots 3\nnext\n")
	r.until("the new round", func() bool {
		w := g.frame.World(g.frame.Confirmed)
		return w.Arena.Name == "Spire" && w.Round.Mode == game.ModeTeams && w.Dragons[3].ID != 0 && g.chat == "good evening"
	})
	r.command("variants gale hats", "error: .*hats")
	fmt.Fprint(r.stdin, "mode crowns\ncrowns 2\nvariants gale, heavy\nskill squire legend\nbots 20\nnext\n")
	r.until("a match of Crowns for eight", func() bool {
		w := g.frame.World(g.frame.Confirmed)
		legends := slices.DeleteFunc(w.Standings(nil), func(seat game.Seat) bool { return w.Dragons[seat].Skill != game.SkillLegend })
		return w.Round.Rules.Crowns == 2 && w.Round.Rules.Variants.String() == "heavy, gale" && len(w.Standings(nil)) == 8 && len(legends) >= 3
	})
	r.command("status", "7 bots in 8 seats\nvariants: heavy, gale")
	r.command("kick 1", "kicked Ember")
	r.expectEnd(g, "removed")
	fmt.Fprintln(r.stdin, "quit")
	<-r.done
}

func TestConsoleGoesByMember(t *testing.T) {
	r := start(t, "--bots", "3")
	twins := r.joinAs(netcode.ClientConfig{Players: []game.Profile{{Name: game.NewName("Ash")}, {Name: game.NewName("Birch")}}})
	first, second := r.joinAs(netcode.ClientConfig{}), r.joinAs(netcode.ClientConfig{})
	r.command("status", `(?s)\n1 +0 .*Ash\n1 +0 .*Birch\n2 +watching .*\n3 +watching `)
	r.command("kick 3", "kicked ")
	r.expectEnd(second, "removed")
	r.command("kick birch", "kicked Birch")
	r.expectEnd(twins, "removed")
	r.command("ban 2", "banned 127")
	r.expectEnd(first, "banned")
}

func TestBanSurvivesARestart(t *testing.T) {
	data := t.TempDir()
	r := start(t, "--data", data)
	g := r.join("Pest")
	r.command("ban pest", `banned 127\.0\.0\.1/32`)
	r.expectEnd(g, "banned")
	r.signal()
	<-r.done

	r = start(t, "--data", data)
	r.expectEnd(r.join("Pest"), "banned")
	r.command("bans", `127\.0\.0\.1/32 +Pest`)
	r.command("unban 127.0.0.1", "unbanned")
	if status := r.join("Pest").Status(); status.Stage == netcode.StageEnded {
		t.Errorf("after the unban: %v", status.Err)
	}
}

func TestBansOfVersionOneHoldAndADamagedFileIsLeftAlone(t *testing.T) {
	fixture, err := os.ReadFile("testdata/bans-v1.toml")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	writeFile(t, dir, bansKey, fixture)
	bans, err := loadBans(storage.Open(dir))
	if err != nil {
		t.Fatal(err)
	}
	for address, banned := range map[string]bool{"192.0.2.7": true, "::ffff:192.0.2.7": true, "192.0.2.8": false, "2001:db8:1:2::9": true, "2001:db8:1:3::9": false} {
		if got := bans.admit(netip.MustParseAddr(address)) != nil; got != banned {
			t.Errorf("%s: banned is %v", address, got)
		}
	}
	writeFile(t, dir, bansKey, bytes.Replace(fixture, []byte("192.0.2.7"), []byte("192.0.2"), 1))
	if _, err := loadBans(storage.Open(dir)); err == nil || !strings.Contains(err.Error(), "line 5") {
		t.Errorf("a damaged list gave %v", err)
	}
}

func TestServerOutlivesItsConsoleAndStopsCleanly(t *testing.T) {
	dir := t.TempDir()
	r := start(t, "--record", dir, "--listen", "[::1]:0")
	r.stdin.Close()
	g := r.join("Ember")
	r.until("a second has passed", func() bool { return g.frame.Confirmed > 20 })
	r.signal()
	r.expectEnd(g, "shut down")
	<-r.done
	if files, _ := filepath.Glob(filepath.Join(dir, "*.wyrm")); len(files) != 1 || !strings.Contains(r.stderr.String(), files[0]) {
		t.Errorf("replays: %v, and the log:\n%s", files, &r.stderr)
	}
}

func TestMetricsAreOnLoopbackAndCount(t *testing.T) {
	r := start(t, "--metrics", "0")
	address := r.expect(&r.stderr, `serving metrics" address=(127\.0\.0\.1:\d+)`)
	r.join("Ember")
	client := &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	for path, want := range map[string]string{"/healthz": "ok\n", "/metrics": "\nwyrmlance_players 1\n"} {
		response, err := client.Get("http://" + address + path)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if !strings.Contains(string(body), want) {
			t.Errorf("%s: %s", path, body)
		}
	}
}
