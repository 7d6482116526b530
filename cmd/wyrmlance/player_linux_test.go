package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"wyrmlance/cmd/internal/trace"
)

// patience bounds each wait. It is long because the machine may be busy.
const patience = 90 * time.Second

// player is someone at a machine: a screen, a data folder and perhaps a running game.
type player struct {
	t       *testing.T
	dir     string
	environ []string
	display *exec.Cmd
	game    *exec.Cmd
	parsed  int // bytes of the trace
	traced  map[trace.Kind][]trace.Record
	seen    int // records that an earlier wait has used up
}

// newMachine has no screen and no sound card.
func newMachine(t *testing.T) *player {
	dir := t.TempDir()
	return &player{t: t, dir: dir, environ: []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + dir, "XDG_RUNTIME_DIR=" + dir, roleVariable + "=" + roleGame,
		"PULSE_SERVER=unix:" + filepath.Join(dir, "pulse.sock"), "ALSA_CONFIG_PATH=" + os.DevNull, "LP_NUM_THREADS=1",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "MESA_SHADER_CACHE_DIR=" + shaderCache,
	}}
}

func newPlayer(t *testing.T) *player {
	t.Helper()
	if testing.Short() {
		t.Skip("opens real windows")
	}
	need(t, "Xvfb", "xdotool")
	p := newMachine(t)
	// Only the abstract socket is used: the socket folder is shared with other namespaces.
	p.display = p.command("Xvfb", "-displayfd", "1", "-screen", "0", "320x180x24",
		"-nolisten", "tcp", "-nolisten", "unix", "-noreset", "-fbdir", p.dir)
	out, err := p.display.StdoutPipe()
	p.must(err)
	p.start(p.display)
	display, err := bufio.NewReader(out).ReadString('\n')
	p.must(err)
	p.environ = append(p.environ, "DISPLAY=:"+strings.TrimSpace(display))
	return p
}

func need(t *testing.T, tools ...string) {
	t.Helper()
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(tool, "is not installed")
		}
	}
}

func (p *player) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *player) command(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Env, command.SysProcAttr = p.environ, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return command
}

func (p *player) start(command *exec.Cmd) {
	p.t.Helper()
	p.must(command.Start())
	p.t.Cleanup(func() {
		_ = command.Process.Kill() // it may have ended
		_ = command.Wait()
	})
}

func (p *player) path(name string) string { return filepath.Join(p.dir, name) }

func (p *player) read(name string) string {
	data, _ := os.ReadFile(p.path(name)) // a file that is not there yet is empty
	return string(data)
}

func (p *player) save(name, text string) {
	p.t.Helper()
	p.must(os.MkdirAll(filepath.Dir(p.path(name)), 0o755))
	p.must(os.WriteFile(p.path(name), []byte(text), 0o644))
}

func (p *player) create(name string) *os.File {
	file, err := os.Create(p.path(name))
	p.must(err)
	p.t.Cleanup(func() { file.Close() })
	return file
}

func (p *player) launch(args ...string) {
	p.t.Helper()
	p.create("trace")
	p.parsed, p.traced = 0, map[trace.Kind][]trace.Record{}
	p.game = p.command(os.Args[0], append(args, "--window", "320x180", "--data", p.path("data"), "--trace", p.path("trace"))...)
	p.game.Stdout, p.game.Stderr, p.seen = p.create("stdout"), p.create("stderr"), 0
	p.start(p.game)
}

// host starts a match on loopback and returns its address.
func (p *player) host(args ...string) string {
	p.t.Helper()
	p.launch(append([]string{"host", "--listen", "127.0.0.1:0"}, args...)...)
	p.until("the address", func() bool { return strings.HasSuffix(p.read("stdout"), "\n") })
	return strings.TrimSpace(strings.TrimPrefix(p.read("stdout"), "listening on "))
}

func (p *player) xdotool(args ...string) {
	p.t.Helper()
	if out, err := p.command("xdotool", args...).CombinedOutput(); err != nil {
		p.t.Fatalf("xdotool %v: %v: %s", args, err, out)
	}
}

// choose moves down a menu to an item and presses Enter.
func (p *player) choose(item string) {
	p.t.Helper()
	p.focus(item)
	p.xdotool("key", "Return")
}

func (p *player) focus(item string) {
	p.t.Helper()
	for range 20 {
		from := p.focused()
		if from == item {
			return
		}
		p.xdotool("key", "Down")
		p.until("the focus to move", func() bool { return p.focused() != from })
	}
	p.t.Fatalf("no item %q among %v", item, p.screens())
}

// focused returns an item's label without its value or count, which change by themselves.
func (p *player) focused() string {
	screens := p.screens()
	label, _, _ := strings.Cut(strings.Split(screens[len(screens)-1]+"/", "/")[1], " (")
	return label
}

func (p *player) until(what string, happened func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.t.Fatalf("waited in vain for %s; screens: %v; standard error: %s", what, p.screens(), p.read("stderr"))
		}
	}
}

// records returns those of one kind.
func (p *player) records(kind trace.Kind) []trace.Record {
	fresh := p.read("trace")[p.parsed:]
	fresh = fresh[:strings.LastIndexByte(fresh, '\n')+1]
	p.parsed += len(fresh)
	p.must(trace.Read(strings.NewReader(fresh), func(r *trace.Record) { p.traced[r.Is] = append(p.traced[r.Is], *r) }))
	return p.traced[kind]
}

func (p *player) screens() (names []string) {
	for _, record := range p.records(trace.Screen) {
		names = append(names, record.Name)
	}
	return names
}

// sees waits for a screen that comes after the one last waited for.
func (p *player) sees(screen string) {
	p.t.Helper()
	p.until("the screen "+screen, func() bool {
		at := slices.IndexFunc(p.screens()[p.seen:], func(name string) bool { return strings.HasPrefix(name, screen) })
		p.seen += at + 1
		return at >= 0
	})
}

func (p *player) result() trace.Record {
	p.t.Helper()
	p.until("a result", func() bool { return len(p.records(trace.Result)) > 0 })
	return p.records(trace.Result)[0]
}

// flaps counts the flap sounds of the player's own dragon.
func (p *player) flaps() int {
	frames := p.records(trace.Frame)
	seated := slices.IndexFunc(frames, func(r trace.Record) bool { return len(r.Own) > 0 })
	if seated < 0 {
		return 0
	}
	own := fmt.Sprintf("flap/%d/", frames[seated].Own[0])
	return len(slices.DeleteFunc(slices.Clone(p.records(trace.Sound)), func(r trace.Record) bool { return !strings.HasPrefix(r.Key, own) }))
}

func (p *player) complains(word string) {
	p.t.Helper()
	p.until("a complaint about "+word, func() bool { return strings.Contains(p.read("stderr"), word) })
}

// exits waits for the game to end, and checks its status.
func (p *player) exits(status int) {
	p.t.Helper()
	timer := time.AfterFunc(patience, func() { _ = p.game.Process.Kill() })
	defer timer.Stop()
	if err := p.game.Wait(); p.game.ProcessState.ExitCode() != status {
		p.t.Fatalf("the game ended with %v, want status %d; standard error: %s", err, status, p.read("stderr"))
	}
}

func (p *player) stop(signal os.Signal) {
	p.t.Helper()
	p.must(p.game.Process.Signal(signal))
	p.exits(0)
}
