package netcode_test

import (
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

func TestRefusalsNameTheirCause(t *testing.T) {
	banned := func(netip.Addr) error { return errors.New("you are banned") }
	for cause, c := range map[string]struct {
		host  netcode.HostConfig
		guest netcode.ClientConfig
	}{
		"password":  {netcode.HostConfig{Password: "right"}, netcode.ClientConfig{Password: "wrong"}},
		"full":      {netcode.HostConfig{MaxPlayers: 1}, netcode.ClientConfig{Players: riders("Late")}},
		"spectator": {netcode.HostConfig{MaxSpectators: -1}, netcode.ClientConfig{}},
		"banned":    {netcode.HostConfig{Admit: banned}, netcode.ClientConfig{}},
	} {
		play(t, c.host, func(s *scene) {
			s.joinWith(netcode.ClientConfig{Password: c.host.Password, Players: riders("First")}, lan)
			s.Run(time.Second)
			p := s.joinWith(c.guest, ordinary)
			s.within(2*time.Second, "refused for "+cause, func() bool { return p.stage() == netcode.StageEnded })
			if err := p.Client.Status().Err; p.Frame != nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%q does not say %q", err, cause)
			}
		})
	}
}

func TestHostThatDoesNotAnswerEndsTheAttempt(t *testing.T) {
	play(t, netcode.HostConfig{}, func(s *scene) {
		p := s.join(cut)
		s.within(6*time.Second, "it gives up", func() bool { return p.stage() == netcode.StageEnded })
		if err := p.Client.Status().Err; !strings.Contains(err.Error(), "no answer") {
			t.Errorf("the player reads %q", err)
		}
	})
}

func TestBotsGiveUpSeatsOnlyWhenTheMatchIsFull(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 1, MaxPlayers: 4, Match: netcode.Match{Bots: 3}}, func(s *scene) {
		expect := func(people, bots int) {
			t.Helper()
			s.Run(time.Second)
			if s.count(game.RolePlayer) != people || s.count(game.RoleBot) != bots || s.world.Round.Number != 1 {
				t.Fatalf("%d people and %d bots in round %d", s.count(game.RolePlayer), s.count(game.RoleBot), s.world.Round.Number)
			}
		}
		expect(0, 3)
		third := s.world.Dragons[2].ID
		s.seat(1, ordinary)
		expect(1, 3)
		if _, stayed := s.world.Find(third); !stayed {
			t.Error("a bot lost its seat although one was free")
		}
		late := s.seat(2, ordinary)
		expect(3, 1)
		s.assertEveryPressRanOnce(s.players...)
		s.leave(late[0])
		expect(2, 2)
	})
}

func TestOneConnectionChangesItsNumberOfSeats(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 2, MaxPlayers: 4}, func(s *scene) {
		other, couch := s.seat(1, ordinary)[0], s.joinWith(netcode.ClientConfig{}, ordinary)
		s.Run(2 * time.Second)
		s.assertKeepsUp(2*time.Second, couch)
		for _, step := range []struct{ ask, get int }{{2, 2}, {4, 3}, {1, 1}, {0, 0}} {
			couch.Client.SetPlayers(riders("A", "B", "C", "D")[:step.ask])
			s.Run(3 * time.Second)
			for player, id := range couch.Frame.Own {
				if (id != 0) != (player < step.get) || id != 0 && s.presses[id] == 0 {
					t.Errorf("asked for %d seats: player %d is dragon %d, with %d presses", step.ask, player, id, s.presses[id])
				}
			}
			if people := s.count(game.RolePlayer); people != 1+step.get {
				t.Errorf("asked for %d seats: %d people", step.ask, people)
			}
		}
		if refusals := couch.heard(netcode.NoticeRefused); len(refusals) != 1 || !strings.Contains(refusals[0].Text, "full") {
			t.Errorf("refusals: %+v", refusals)
		}
		s.assertEveryPressRanOnce(other)
	})
}

func TestNewcomersCanBeToldApart(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 3, Match: netcode.Match{Bots: 6}}, func(s *scene) {
		for _, name := range []string{"", "", "Ξενοφών Ξενοφώντος", "Ξενοφών Ξενοφώντος", "Rider"} {
			s.await(s.joinWith(netcode.ClientConfig{Players: riders(name)}, lan))
		}
		names, colours := map[game.Name]bool{}, map[uint8]bool{}
		for seat := range 11 {
			names[s.world.Names[seat]], colours[s.world.Dragons[seat].Colour] = true, true
		}
		if len(names) != 11 || len(colours) != 11 || names[game.Name{}] {
			t.Errorf("11 riders have %d names and %d colours", len(names), len(colours))
		}
	})
}

func TestKickedPlayerIsToldAndStaysOut(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 4}, func(s *scene) {
		p := s.seat(2, ordinary)[1]
		if s.Host.Kick(999, "nobody") || !s.Host.Kick(p.id(), "mind your manners") {
			t.Fatal("Kick found the wrong player")
		}
		s.Run(10 * time.Second)
		if err := p.Client.Status().Err; s.count(game.RolePlayer) != 1 || err == nil || !strings.Contains(err.Error(), "manners") {
			t.Errorf("%d players; the kicked one reads %v", s.count(game.RolePlayer), err)
		}
	})
}

func TestChatIsCleanedCutAndRateLimited(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 5}, func(s *scene) {
		speaker := s.await(s.joinWith(netcode.ClientConfig{Players: riders("Ember")}, ordinary))[0]
		listener := s.seat(1, ordinary)[0]
		speaker.Client.Say("hello\x1b[31m\nthere")
		for range 9 {
			speaker.Client.Say(strings.Repeat("я", 500))
		}
		s.Run(time.Second)
		s.Host.Say("welcome")
		s.Run(time.Second)
		lines := listener.heard(netcode.NoticeChat)
		if len(lines) != 5 || len(speaker.heard(netcode.NoticeRefused)) != 6 {
			t.Fatalf("%d lines and %d refusals", len(lines), len(speaker.heard(netcode.NoticeRefused)))
		}
		first := netcode.Notice{Kind: netcode.NoticeChat, Member: speaker.Client.Self(), From: speaker.id(), Name: "Ember", Text: "hello[31m there"}
		if lines[0] != first || lines[1].Text != strings.Repeat("я", netcode.MaxChatRunes) || lines[4].Name != "" {
			t.Errorf("heard %+v", lines)
		}
	})
}

func TestLeavingAtAnyStepOfTheHandshakeHoldsNoSeat(t *testing.T) {
	for wait := 20 * ms; wait < 500*ms; wait += 40 * ms {
		play(t, netcode.HostConfig{Seed: 1}, func(s *scene) {
			p := s.join(transport.Conditions{RTT: 100 * ms})
			s.Run(wait)
			p.Client.Close(time.Now())
			s.Run(2 * time.Second)
			if riders := s.world.Standings(nil); len(riders) > 0 {
				t.Errorf("a player who left after %v still has a seat", wait)
			}
		})
	}
}

func TestPasswordHasOneFormWhoeverTypesIt(t *testing.T) {
	for password, typed := range map[string]string{" ": "", "\u200b": "", "caf\u00e9 noir": "\ufeffcafe\u0301\u00a0noir\r\n"} {
		play(t, netcode.HostConfig{Password: password}, func(s *scene) {
			s.await(s.joinWith(netcode.ClientConfig{Password: typed, Players: riders("Ada")}, lan))
			stranger := s.join(lan)
			s.Run(time.Second)
			if locked := s.Host.Info().Locked; locked != (stranger.id() == 0) {
				t.Errorf("with the password %q, locked: %v; a stranger is dragon %d", password, locked, stranger.id())
			}
		})
	}
}

func TestNamesThatLookAlikeAreNumbered(t *testing.T) {
	play(t, netcode.HostConfig{}, func(s *scene) {
		for _, name := range []string{"Zo\u00eb", "Zoe\u0308", "ZO\u00cb", "\u3164"} {
			s.await(s.joinWith(netcode.ClientConfig{Players: riders(name)}, lan))
		}
		if got := fmt.Sprint(s.world.Names[:4]); got != "[Zo\u00eb Zo\u00eb 2 ZO\u00cb 3 Rider]" {
			t.Errorf("the names are %+q", got)
		}
	})
}
