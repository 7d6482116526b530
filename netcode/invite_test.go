package netcode_test

import (
	"errors"
	"testing"
	"time"

	"wyrmlance/netcode"
	"wyrmlance/netcode/reason"
	"wyrmlance/netcode/transport"
)

func TestWithdrawnInviteKeepsOutAllButThoseWhoAreIn(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 1, Password: "ember"}, func(s *scene) {
		invited := func(token byte, names ...string) netcode.ClientConfig {
			return netcode.ClientConfig{Pass: s.Host.Pass(), Token: netcode.Token{token}, Players: riders(names...)}
		}
		pest, late := invited(1, "Pest"), invited(2, "Late")
		rider, spectator := s.await(s.joinWith(invited(3, "Ada"), ordinary))[0], s.spectate(invited(4))
		s.Host.Remove(s.await(s.joinWith(pest, ordinary))[0].Client.Self(), reason.Kicked)
		s.Host.RenewInvite()

		refused, id := []*player{s.joinWith(pest, ordinary), s.joinWith(late, ordinary)}, rider.id()
		rider.Stalled, spectator.Stalled = true, true
		s.Run(20 * time.Second)
		rider.Stalled, spectator.Stalled = false, false
		s.await(s.joinWith(invited(2, "Late"), ordinary))
		s.Run(2 * time.Second)
		s.assertKeepsUp(2*time.Second, rider, spectator)
		for _, p := range refused {
			if err := p.Client.Status().Err; !errors.Is(err, reason.Invite) || rider.id() != id {
				t.Errorf("the old invite got %v; dragon %d came back as %d", err, id, rider.id())
			}
		}
	})
}

// A game that starts again has its token, and neither the invite nor the password.
func TestRestartedGameNeedsOnlyItsTokenWhileTheSeatIsHeld(t *testing.T) {
	for wait, held := range map[time.Duration]bool{time.Second: true, time.Minute: true, 130 * time.Second: false} {
		play(t, netcode.HostConfig{Seed: 2, Password: "ember"}, func(s *scene) {
			config := tokenHolder
			config.Pass = s.Host.Pass()
			p := s.await(s.joinWith(config, ordinary))[0]
			s.remove(p)
			s.Run(wait)
			again := s.joinWith(tokenHolder, ordinary)
			s.Run(2 * time.Second)
			if err := again.Client.Status().Err; (again.id() == p.id()) != held || errors.Is(err, transport.ErrPassword) == held {
				t.Errorf("after %v, dragon %d came back as %d: %v", wait, p.id(), again.id(), err)
			}
		})
	}
}

func TestInvitedGuestComesBackOnlyToAHostWithTheMatchsKey(t *testing.T) {
	for name, sameMatch := range map[string]bool{"a restarted server": true, "an heir": true, "a stranger": false} {
		play(t, netcode.HostConfig{Seed: 3, Password: "ember"}, func(s *scene) {
			next := netcode.HostConfig{Password: "ember", Key: s.Host.Key(), Secret: s.Host.Pass().Secret, OnTick: s.record}
			if name != "a restarted server" {
				next.Key = transport.NewKey()
			}
			if name == "an heir" {
				deed, _ := s.Host.Key().SignOver(next.Key.Public())
				next.Key, _ = next.Key.Inherit(deed) // A failure leaves no key, and shows below.
			}
			p := s.await(s.joinWith(netcode.ClientConfig{Pass: s.Host.Pass(), Players: riders("Ada")}, ordinary))[0]
			s.HostStalled = true
			s.Run(7 * time.Second)
			s.Host, s.HostStalled = netcode.NewHost(s.HostPort, next), false
			s.Run(3 * time.Second)
			if status := p.Client.Status(); (status.Stage == netcode.StagePlaying) != sameMatch || errors.Is(status.Err, transport.ErrFalseHost) == sameMatch {
				t.Errorf("with %s: %+v", name, status)
			}
		})
	}
}
