package main

import (
	"net"
	"os"
	"strings"
	"syscall"
	"testing"
)

func (p *player) saidOneLine(word string) {
	p.t.Helper()
	if said := p.read("stderr"); strings.Count(said, "\n") != 1 || !strings.Contains(said, word) {
		p.t.Errorf("want one line that holds %q, got %q", word, said)
	}
}

func TestCommandLineWithoutADisplay(t *testing.T) {
	for _, c := range []struct {
		args   string
		status int
		word   string
	}{
		{"--help", 0, "join"},
		{"--version", 0, "protocol"},
		{"", 1, "display"},
		{"--name Ada play --bots 3", 1, "display"},
		{"host --listen 127.0.0.1:99999", 1, "port"},
		{"play --window big", 2, "1280x720"},
		{"play --smoothing silky", 2, "lerp"},
		{"play --arena nowhere", 1, "nowhere"},
		{"join", 2, "addr"},
	} {
		t.Run(c.args, func(t *testing.T) {
			p := newMachine(t)
			p.launch(strings.Fields(c.args)...)
			p.exits(c.status)
			if c.status != 0 {
				p.saidOneLine(c.word)
			} else if !strings.Contains(p.read("stdout"), c.word) {
				t.Errorf("printed %q", p.read("stdout"))
			}
		})
	}
}

func TestFailuresInAWindowNameTheirCause(t *testing.T) {
	host, guest := newPlayer(t), newPlayer(t)
	t.Parallel()
	address := host.host("--password", "ember", "--max-players", "1")
	host.sees("match")

	guest.launch("host", "--listen", address)
	guest.exits(1)
	guest.saidOneLine("in use")

	guest.save("notes.wyrm", "no replay")
	guest.launch("replay", guest.path("notes.wyrm"))
	guest.exits(1)
	guest.saidOneLine("not a Wyrmlance replay")

	guest.save("torn.toml", "version = 1\nspawns = [[1, 2")
	guest.save("newer.toml", "version = 99\nwidth = 1280")
	for file, word := range map[string]string{
		guest.path("torn.toml"): "line 2: not valid TOML", guest.path("newer.toml"): "newer release", guest.path("."): "not a plain file", "calderra": "none of that name",
	} {
		guest.launch("edit", file)
		guest.exits(1)
		guest.saidOneLine(word)
	}

	deaf, err := net.ListenPacket("udp", "127.0.0.1:0")
	guest.must(err)
	defer deaf.Close()
	for _, c := range []struct{ args, word, screen string }{
		{address + " --password ash", "password", "password"},
		{address + " --password ember", "full", "join"},
		{"127.0.0.1:99999", "port", "join"},
		{deaf.LocalAddr().String(), "firewall", "join"},
	} {
		guest.launch(strings.Fields("join " + c.args)...)
		guest.sees(c.screen + "/")
		guest.complains(c.word)
		guest.stop(syscall.SIGTERM)
		guest.saidOneLine(c.word)
		if strings.Count(guest.read("stderr"), "check the address") > 1 {
			t.Errorf("the advice is repeated in %q", guest.read("stderr"))
		}
	}
}

// Each game gets a /dev and an inotify limit of its own, in namespaces of its own.
func TestAFailedInputDeviceIsNamedAndNotTheDisplay(t *testing.T) {
	p := newPlayer(t)
	need(t, "unshare")
	if out, err := p.command("unshare", "-Urm", "true").CombinedOutput(); err != nil {
		t.Skipf("no user namespace: %s", out)
	}
	t.Parallel()
	for breakage, word := range map[string]string{
		": >/dev/input/event0":                         "input device",
		"echo 0 >/proc/sys/user/max_inotify_instances": "inotify",
	} {
		script := "mount -t tmpfs none /dev && mkdir /dev/input && " + breakage + ` && exec "$@"`
		p.game = p.command("unshare", "-Urm", "sh", "-c", script, "sh", os.Args[0], "--window", "96x96")
		p.game.Stderr = p.create("stderr")
		p.start(p.game)
		p.exits(1)
		if p.saidOneLine(word); strings.Contains(p.read("stderr"), "display") {
			t.Errorf("it blames the display: %s", p.read("stderr"))
		}
	}
}
