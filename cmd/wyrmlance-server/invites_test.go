package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/meet/meetserver"
	"wyrmlance/netcode/reach"
)

func startMeet(t *testing.T, address string) *meetserver.Server {
	t.Helper()
	server, err := meetserver.Listen(meetserver.Config{Listen: address})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	return server
}

// joinBy returns why a guest with an invite and no password got no seat, or nil.
func (r *running) joinBy(code string) error {
	r.t.Helper()
	target, err := reach.Parse(code)
	if err != nil {
		r.t.Fatal(err)
	}
	route := reach.Join(target, reach.JoinConfig{})
	r.t.Cleanup(route.Close)
	r.until("a route", func() bool { return route.Status().Stage == reach.Found || route.Status().Stage == reach.Failed })
	if route.Status().Stage == reach.Failed {
		return route.Status().Err
	}
	g := &guest{Client: netcode.NewClient(route, route.Addr(), netcode.ClientConfig{Pass: route.Pass(), Players: make([]game.Profile, 1)})}
	r.guests = append(r.guests, g)
	r.until("joined", func() bool { return g.frame != nil && g.frame.Own[0] != 0 || g.Status().Stage == netcode.StageEnded })
	return g.Status().Err
}

func TestInviteOutlastsARestartUntilItIsWithdrawn(t *testing.T) {
	meeting := startMeet(t, "127.0.0.1:0").Addr().String()
	args := []string{"--data", t.TempDir(), "--password", "ember", "--meet", meeting}
	pattern := `^listening on \S+\ninvite (\w{4}-\w{4}@` + regexp.QuoteMeta(meeting) + `)\n`
	restart := func(r *running) *running {
		r.signal()
		<-r.done
		return start(t, args...)
	}
	r := start(t, args...)
	first := r.expect(&r.stdout, pattern)
	r = restart(r)
	if again, err := r.expect(&r.stdout, pattern), r.joinBy(first); again != first || err != nil {
		t.Fatalf("%s became %s: %v", first, again, err)
	}

	fmt.Fprintln(r.stdin, "withdraw")
	second := r.expect(&r.stdout, `(?s)\ninvite .*\ninvite (\S+)\n`)
	if err := r.joinBy(first); err == nil || !strings.Contains(err.Error(), "invite") {
		t.Errorf("the withdrawn invite gave %v", err)
	}
	if r.guests[0].Status().Stage == netcode.StageEnded || strings.Contains(r.stderr.String(), first[:9]) {
		t.Errorf("the guest has %+v, and the log:\n%s", r.guests[0].Status(), &r.stderr)
	}
	r = restart(r)
	if again, err := r.expect(&r.stdout, pattern), r.joinBy(second); again != second || err != nil {
		t.Errorf("%s became %s: %v", second, again, err)
	}
}

func TestServerWaitsForItsMeetingServerAndIsListedWithItsPassword(t *testing.T) {
	meeting := startMeet(t, "127.0.0.1:0")
	meeting.Close()
	config := writeFile(t, t.TempDir(), "server.toml", fmt.Appendf(nil, "name = 'Den'\npassword = 'p'\n[invite]\nmeet = '%v'\nlisted = true", meeting.Addr()))
	r := start(t, "--config", config)
	r.expect(&r.stderr, `WARN msg="meeting server" error="no route`)
	startMeet(t, meeting.Addr().String())
	r.expect(&r.stdout, `^listening on \S+\ninvite \S{9}@`)
	r.expect(&r.stderr, "msg=listed")

	server, _ := meet.ParseServer(meeting.Addr().String())
	list, err := meet.List(t.Context(), server)
	if err != nil || len(list) != 1 || list[0].Addr != r.address || list[0].Name != "Den" || !list[0].Locked {
		t.Fatalf("the list is %+v, %v", list, err)
	}
	r.expectEnd(r.join("Stranger"), "password")
	r.command("invite", `listed at 127`)
}

func TestLongInviteNeedsNoMeetingServer(t *testing.T) {
	r := start(t, "--stun", "None", "--password", "ember")
	code := r.expect(&r.stdout, `\ninvite (\S+)\n`)
	if err := r.joinBy(code); err != nil {
		t.Error(err)
	}
	r.command("accept "+code, "error: .*invite")
}

func TestServerInvitesNobodyUnlessToldTo(t *testing.T) {
	r := start(t)
	r.command("invite\nwithdraw\naccept x", `^listening on \S+\n(error: this server makes no invite.*\n){3}$`)
}
