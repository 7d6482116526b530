package main

import (
	"strings"
	"syscall"
	"testing"

	"wyrmlance/cmd/internal/trace"
	"wyrmlance/netcode/meet/meetserver"
)

// printed waits for a line of standard output that begins with a word, and returns the rest.
func (p *player) printed(word string) (code string) {
	p.t.Helper()
	p.until("a line with "+word, func() (whole bool) {
		_, rest, _ := strings.Cut("\n"+p.read("stdout"), "\n"+word+" ")
		code, _, whole = strings.Cut(rest, "\n")
		return whole
	})
	return code
}

func (p *player) pastes(text string) {
	p.t.Helper()
	need(p.t, "xclip")
	owner := p.command("xclip", "-quiet", "-selection", "clipboard")
	owner.Stdin = strings.NewReader(text)
	p.start(owner)
	p.until("the clipboard", func() bool {
		held, _ := p.command("xclip", "-out", "-selection", "clipboard").Output()
		return string(held) == text
	})
	p.xdotool("keydown", "ctrl", "key", "v", "sleep", "0.3", "keyup", "ctrl")
}

func TestAShortCodePastedOnTheTitleGetsPastThePassword(t *testing.T) {
	host, guest := newPlayer(t), newPlayer(t)
	if noLAN != nil {
		t.Skip(noLAN)
	}
	t.Parallel()
	server, err := meetserver.Listen(meetserver.Config{Listen: "127.0.0.1:0"})
	host.must(err)
	defer server.Close()
	host.launch("host", "--listen", "127.0.0.1:0", "--password", "ember", "--meet", server.Addr().String())
	code := host.printed("invite")
	guest.launch()
	guest.sees("title")
	guest.pastes(`"` + strings.ToLower(code) + "\"\n")
	guest.sees("match")
	guest.stop(syscall.SIGTERM)

	if routes := guest.records(trace.Route); len(routes) == 0 || routes[len(routes)-1].Via != "direct" {
		t.Errorf("the routes are %v", routes)
	}
	kept := guest.read("data/settings.toml") + guest.read("stderr") + guest.read("trace") + host.read("stderr")
	if !strings.Contains(code, "@") || strings.Contains(strings.ToUpper(kept), code[:9]) {
		t.Errorf("the code %s is not a short one, or was written down", code)
	}
}

func TestAGuestWhomNobodyAnswersPrintsAReply(t *testing.T) {
	host, guest := newPlayer(t), newPlayer(t)
	if noLAN != nil {
		t.Skip(noLAN)
	}
	t.Parallel()
	host.launch("host", "--listen", "127.0.0.1:0", "--stun", "none")
	code := host.printed("invite")
	host.sees("match")
	host.must(host.game.Process.Signal(syscall.SIGSTOP))
	guest.launch("join", code)
	reply := guest.printed("reply")
	guest.sees("connecting/Copy the reply")
	guest.stop(syscall.SIGTERM)
	guest.complains("no route")

	host.must(host.game.Process.Signal(syscall.SIGCONT))
	host.pastes(reply)
	host.complains("meeting server") // the friend has gone
}
