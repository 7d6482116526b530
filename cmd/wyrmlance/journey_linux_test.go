package main

import (
	"strings"
	"testing"

	"wyrmlance/cmd/internal/trace"
)

func (p *player) givesName(name string) {
	p.t.Helper()
	p.sees("rider/Name")
	p.xdotool("type", name)
	p.xdotool("key", "Return")
}

func TestNewcomersFindEachOtherAndPlay(t *testing.T) {
	if noLAN != nil {
		t.Skip(noLAN)
	}
	host, guest := newPlayer(t), newPlayer(t)
	t.Parallel()
	host.launch()
	guest.launch()

	host.sees("title")
	host.choose("Host")
	host.givesName("Ada")
	host.sees("host")
	host.choose("Open the lobby")
	host.sees("lobby")
	host.focus("Mode")
	for _, mode := range []string{"Waves", "Teams", "Melee"} {
		host.xdotool("key", "Left")
		host.sees("lobby/Mode/" + mode)
	}
	host.focus("Round")
	for _, length := range []string{"2:00", "1:00", "0:30"} {
		host.xdotool("key", "Left")
		host.sees("lobby/Round/" + length)
	}

	guest.sees("title")
	guest.choose("Join")
	guest.givesName("Bo")
	guest.sees("join/Ada's match")
	guest.xdotool("key", "Return")
	guest.sees("lobby")
	guest.choose("Ready")
	guest.sees("lobby/Ready: waiting")
	host.focus("Start the round")
	host.sees("lobby/Start the round (1 ready)")
	host.xdotool("key", "Return")

	host.sees("match")
	guest.sees("match")
	fly(host, guest)
	if ours, theirs := guest.result(), host.result(); ours.Tick != theirs.Tick || ours.Winner != theirs.Winner {
		t.Errorf("the host saw %+v and the guest %+v", theirs, ours)
	}
	host.sees("results")
	guest.sees("results")
	host.xdotool("key", "Return")
	host.sees("match")
	guest.sees("match")

	for _, p := range []*player{guest, host} {
		p.xdotool("key", "Escape")
		p.sees("pause")
		p.xdotool("key", "Up")
		p.sees("pause/Leave the match")
		p.xdotool("key", "Return")
		p.sees("title")
		p.xdotool("key", "Escape")
		p.sees("title/Quit")
		p.xdotool("key", "Return")
		p.exits(0)
		if said := p.read("stderr"); said != "" {
			t.Errorf("standard error has %q", said)
		}
	}
	wantSameHashes(t, host, guest)

	// The next launch asks for no name, and offers the address.
	guest.launch()
	guest.sees("title")
	guest.choose("Join")
	guest.sees("join")
	saved, address := guest.read("data/settings.toml"), "192.168.77.1"
	if !strings.Contains(saved, address) {
		address = "127.0.0.1" // a host on the same machine answers on both links, and the first counts
	}
	guest.focus(address)
	if !strings.Contains(saved, `name = "Bo"`) {
		t.Errorf("the settings hold:\n%s", saved)
	}
}

func TestHostCanBeginInTheLobby(t *testing.T) {
	p := newPlayer(t)
	t.Parallel()
	p.host("--lobby")
	p.sees("lobby/Start the round")
	p.xdotool("key", "Return")
	p.sees("match")
}

func TestEnterTwiceFliesAgainstBotsOnAFirstRun(t *testing.T) {
	p := newPlayer(t)
	t.Parallel()
	p.launch()
	p.sees("title")
	p.xdotool("key", "Return")
	p.sees("play")
	p.xdotool("key", "Return")
	p.until("a player among bots", func() bool {
		frames := p.records(trace.Frame)
		return len(frames) > 0 && len(frames[len(frames)-1].Own) == 1 && len(frames[len(frames)-1].Dragons) > 1
	})
}
