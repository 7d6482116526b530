package netcode_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/reason"
)

func (s *scene) spectate(config netcode.ClientConfig) *player {
	p := s.joinWith(config, ordinary)
	s.Run(time.Second)
	return p
}

func (p *player) sees() string { return fmt.Sprint(p.Client.Members()) }

func TestSpectatorsHaveNamesAndIDsOfTheirOwn(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 1}, func(s *scene) {
		couch := s.await(s.joinWith(netcode.ClientConfig{Players: riders("Ada", "Bo")}, ordinary))[0]
		cy, bo := s.spectate(netcode.ClientConfig{Name: "Cy"}), s.spectate(netcode.ClientConfig{Name: "Bo"})
		bo.Client.Say("hello")
		s.Run(time.Second)
		const all = "[{1 Ada [1 2 0 0] false} {2 Cy [0 0 0 0] false} {3 Bo 2 [0 0 0 0] false}]"
		if couch.sees() != all || bo.sees() != all || cy.Client.Self() != 2 || s.Host.Guests()[3].Name != "Bo 2" {
			t.Errorf("the first sees %s, the last %s, and the host %+v", couch.sees(), bo.sees(), s.Host.Guests())
		}
		if line := couch.heard(netcode.NoticeChat)[0]; line.Member != 3 || line.Name != "Bo 2" {
			t.Errorf("heard %+v", line)
		}

		cy.Client.SetName("Cyan")
		couch.Stalled = true
		s.Host.Remove(3, reason.Kicked)
		s.Run(2 * time.Second)
		if err := bo.Client.Status().Err; !errors.Is(err, reason.Kicked) || cy.sees() != "[{1 Ada [1 2 0 0] true} {2 Cyan [0 0 0 0] false}]" {
			t.Errorf("the kicked one got %v, and the other sees %s", err, cy.sees())
		}
	})
}

// A mute goes by the ID, so none of these may shake it off.
func TestMemberKeepsItsIDWhateverItDoes(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 2}, func(s *scene) {
		listener, p := s.seat(1, ordinary)[0], s.await(s.joinWith(tokenHolder, ordinary))[0]
		id := p.Client.Self()
		for i, dodge := range []func(){
			func() { p.Client.SetPlayers(nil) },
			func() { p.Stalled = true; s.Run(7 * time.Second); p.Stalled = false },
			func() { p.Client.SetPlayers(riders("Someone else")) },
			func() { s.leave(p); s.seat(1, lan); p = s.joinWith(tokenHolder, ordinary) },
		} {
			dodge()
			s.Run(2 * time.Second)
			p.Client.Say("me again")
			s.Run(time.Second)
			if lines := listener.heard(netcode.NoticeChat); len(lines) != i+1 || lines[i].Member != id || i < 2 && lines[i].Name != "Wanderer" {
				t.Fatalf("after step %d, member %d said %+v", i, id, lines)
			}
		}
	})
}

func TestBanKeepsOutThatMemberAlone(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 3}, func(s *scene) {
		p := s.await(s.joinWith(tokenHolder, ordinary))[0]
		p.Stalled = true
		s.Run(7 * time.Second)
		if s.Host.Ban(99) || !s.Host.Ban(p.Client.Self()) {
			t.Fatal("Ban found the wrong member")
		}
		p.Stalled = false
		s.seat(1, ordinary)
		s.Run(2 * time.Second)
		if err := p.Client.Status().Err; !errors.Is(err, reason.Banned) || s.count(game.RolePlayer) != 1 {
			t.Errorf("got %v, with %d players", err, s.count(game.RolePlayer))
		}
	})
}

func TestHostCannotGrowAGuestsListWithoutEnd(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 4}, func(s *scene) {
		p := s.seat(1, lan)[0]
		for id := range netcode.MemberID(2 * wire.MaxMembers) {
			s.Host.Broadcast(&wire.Members{Changed: slices.Repeat([]wire.Member{{ID: id}}, 2)})
		}
		s.within(10*time.Second, "the guest leaves", func() bool { return p.stage() == netcode.StageEnded })
		if n := len(p.Client.Members()); n != wire.MaxMembers {
			t.Errorf("it lists %d members", n)
		}
	})
}
