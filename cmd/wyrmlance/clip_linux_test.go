package main

import (
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const releasedReplay = "../../netcode/replay/testdata/version1.wyrm"

// failsToClip checks the status, the one line, and that the clip's folder is left empty.
func (p *player) failsToClip(status int, cause, folder string) {
	p.t.Helper()
	p.exits(status)
	left, _ := os.ReadDir(folder)
	if said := p.read("stderr"); strings.Count(said, "\n") != 1 || !strings.Contains(said, cause) || len(left) > 0 {
		p.t.Errorf("want one line about %q, got %q; it left %v", cause, said, left)
	}
}

func (p *player) frames(path string) int {
	p.t.Helper()
	animation, err := gif.DecodeAll(strings.NewReader(p.read(path)))
	p.must(err)
	return len(animation.Image)
}

func TestABadClipGetsOneLineAndLeavesNoFile(t *testing.T) {
	t.Parallel()
	p, folder := newMachine(t), t.TempDir()
	for _, bad := range []struct {
		flags  string
		status int
		cause  string
	}{
		{"--from 4s --to 2s", 2, "end after it begins"}, {"--from 2s --to 2s", 2, "end after it begins"},
		{"--from -1s --to 2s", 2, "before the replay"}, {"--from 0s --to 31s", 2, "30s at most"},
		{"--from 1s --to 30s", 1, "past the end"}, {"--from 9h", 1, "past the end"},
		{"--fps 30", 2, "--fps"}, {"--size 4000x3000", 2, "--size"}, {"--follow Nobody", 1, "no rider"}, {"--to 1s", 1, "display"},
		{"--highlight 6", 1, "no highlight 6"}, {"--highlight 0", 1, "no highlight 0"}, {"--highlight 1 --to 2s", 2, "together"},
	} {
		p.launch(append(strings.Fields(bad.flags), "clip", releasedReplay, "--out", filepath.Join(folder, "a.gif"))...)
		p.failsToClip(bad.status, bad.cause, folder)
	}
}

func TestAClipIsWrittenWholeOrNotAtAll(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	clip := func(out string, more ...string) {
		p.launch(append([]string{"clip", releasedReplay, "--from", "1s", "--size", "160x90", "--out", p.path(out)}, more...)...)
	}
	clip("a.gif", "--to", "1.4s")
	if p.exits(0); p.frames("a.gif") != 10 || p.read("stdout") != p.path("a.gif")+"\n" {
		t.Errorf("%d frames; it printed %q", p.frames("a.gif"), p.read("stdout"))
	}
	clip("absent/a.gif")
	p.failsToClip(1, "no such file", p.path("absent"))

	clip("stopped/", "--progress", "--size", "1920x1080")
	p.until("some progress", func() bool { return strings.Contains(p.read("stdout"), "%") })
	p.must(p.game.Process.Signal(os.Interrupt))
	p.failsToClip(1, "stopped", p.path("stopped"))

	// The disk is mounted for this one program, whose shell then lists what is left on it.
	p.must(os.Mkdir(p.path("disk"), 0o755))
	p.game = p.command("sh", "-c", `mount -t tmpfs -o size=8k full "$1" && "$0" clip "$2" --to 0.4s --size 160x90 --out "$1/a.gif"; s=$?; ls -A "$1" >&2; exit $s`,
		os.Args[0], p.path("disk"), releasedReplay)
	p.game.SysProcAttr.Unshareflags, p.game.Stderr = syscall.CLONE_NEWNS, p.create("stderr")
	p.start(p.game)
	p.failsToClip(1, "no space left", p.path("disk"))
}

func TestAClipAskedForInPlayIsFinishedAfterTheGameQuits(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.launch("play", "--bots", "0", "--name", "../Ash")
	p.sees("match")
	p.until("some ticks", func() bool { return len(p.records("confirmed")) > 5 })
	p.xdotool("key", "g")
	p.until("the clips' folder", func() bool { _, err := os.Stat(p.path("data/clips")); return err == nil })
	p.stop(os.Interrupt)
	var made []string
	p.until("the clip", func() bool {
		left, _ := os.ReadDir(p.path("data/clips"))
		made, _ = filepath.Glob(p.path("data/clips/2*.gif"))
		return len(made) == 1 && len(left) == 1
	})
	if frames := p.frames("data/clips/" + filepath.Base(made[0])); frames < 5 {
		t.Errorf("it has %d frames", frames)
	}
}
