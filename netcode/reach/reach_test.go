package reach

import (
	"errors"
	"net/netip"
	"strings"
	"testing"
	"time"

	"wyrmlance/netcode/reason"
	"wyrmlance/netcode/transport"
)

const promised = 5 * time.Second

func (m *simMatch) accept(reply string) {
	m.world.Helper()
	if err := m.Accept(reply); err != nil {
		m.world.Fatal(err)
	}
}

// At a round trip of 150 ms with 2% loss, and with routers that move an unused mapping to another port.
func TestJoinTakesUnderFiveSeconds(t *testing.T) {
	for seed := range uint64(8) {
		simulate(t, seed, func(w *world) {
			open, closed := w.newHome(), w.newHome()
			open.forwarded = true
			code := open.host().invite(simSTUN)
			w.await("a guest at a forwarded port", promised, closed.join(code, JoinConfig{}).isPlaying)
			w.await("a guest in the same home", promised, open.join(code, JoinConfig{}).isPlaying)
		})
	}
}

func TestReplyWorksHoweverSlowPeopleAre(t *testing.T) {
	for seed, late := range []time.Duration{0, 1300 * time.Millisecond, 28900 * time.Millisecond, 3 * time.Minute, 10 * time.Minute} {
		simulate(t, uint64(seed), func(w *world) {
			host := w.newHome().host()
			code := host.invite(simSTUN)
			time.Sleep(late)
			friend := w.newHome().join(code, JoinConfig{})
			w.await("the reply", promised, friend.hasReply)
			reply := friend.Status().Reply
			time.Sleep(late)
			host.accept(reply)
			w.await("play", promised, friend.isPlaying)
			if time.Sleep(time.Minute); host.Status().Reply != Punched || !friend.isPlaying() {
				t.Errorf("%v late: %+v", late, host.Status())
			}
		})
	}
}

func TestHostIsToldWhenAReplyIsNotEnough(t *testing.T) {
	simulate(t, 1, func(w *world) {
		host := w.newHome().host()
		friend := w.newHome().join(host.invite(simSTUN), JoinConfig{STUN: NoSTUN})
		w.await("the reply", promised, friend.hasReply)
		host.accept(friend.Status().Reply)
		w.await("punching", time.Second, func() bool { return host.Status().Reply == Punching })
		w.await("the advice", promised+time.Second, func() bool { return host.Status().Reply == NeedsMeetingServer })
		if err := friend.Status().Err; !errors.Is(err, ErrNoRoute) {
			t.Errorf("the guest is told %v", err)
		}
	})
}

func TestDirectMatchSendsNothingButTheGame(t *testing.T) {
	simulate(t, 1, func(w *world) {
		host := w.newHome().host()
		friend := w.newHome().join(host.invite(simSTUN), JoinConfig{})
		w.await("the reply", promised, friend.hasReply)
		host.accept(friend.Status().Reply)
		w.await("play", promised, friend.isPlaying)
		w.asked()
		time.Sleep(time.Minute)
		// The host keeps its invite true, by four requests a minute and any that are lost.
		if sent := w.asked(); !friend.isPlaying() || len(sent) != 1 || sent[netip.MustParseAddrPort(simSTUN)] > 6 {
			t.Errorf("sent %v", sent)
		}
	})
}

func TestNobodyIsAskedUnlessNamed(t *testing.T) {
	simulate(t, 1, func(w *world) {
		const dead = "203.0.113.9:3478"
		asks := func(server string) bool { return w.asked()[netip.MustParseAddrPort(server)] > 0 }
		host := w.newHome().host()
		if time.Sleep(time.Minute); len(w.asked()) > 0 {
			t.Error("a host that has invited nobody has asked someone")
		}
		w.await("the reply", promised, w.newHome().join(host.invite(), JoinConfig{}).hasReply)
		if asks(simSTUN) || host.Status().Public {
			t.Error("the invite names no server, yet one was asked")
		}
		code := host.invite(dead, simSTUN)
		host.Close()
		w.asked()
		w.await("the reply", promised, w.newHome().join(code, JoinConfig{STUN: NoSTUN}).hasReply)
		if asks(simSTUN) {
			t.Error("a guest who was told to ask nobody has asked")
		}
		friend := w.newHome().join(code, JoinConfig{})
		w.await("the reply", promised, friend.hasReply)
		if r, _ := parseReply(friend.Status().Reply); asks(dead) || !isPublic(r.addrs[len(r.addrs)-1]) {
			t.Errorf("the guest did not ask just the server that answered the host: %v", r.addrs)
		}
	})
}

func TestAnotherMatchAtTheSameLANAddressIsPassedOver(t *testing.T) {
	simulate(t, 1, func(w *world) {
		host, home := w.newHome().host(), w.newHome()
		home.host().invite() // at 192.168.1.2:7420 too
		friend := home.join(host.invite(simSTUN), JoinConfig{})
		w.await("the reply", promised, friend.hasReply)
		host.accept(friend.Status().Reply)
		w.await("play", promised, friend.isPlaying)
	})
}

func TestInviteToAMatchThatIsOverMeetsAFalseHost(t *testing.T) {
	simulate(t, 1, func(w *world) {
		home := w.newHome()
		home.forwarded = true
		socket := home.newSocket(transport.DefaultPort)
		first := w.hostOn(socket)
		code := first.invite(simSTUN)
		first.Close()
		w.hostOn(socket)
		for _, friend := range []*simFriend{w.newHome().join(code, JoinConfig{}), home.join(code, JoinConfig{})} {
			if w.await("the refusal", promised, friend.hasEnded); !errors.Is(friend.client.get().Err, transport.ErrFalseHost) {
				t.Errorf("got %v", friend.client.get().Err)
			}
		}
	})
}

func TestWithdrawnInviteLetsNobodyIn(t *testing.T) {
	simulate(t, 1, func(w *world) {
		home := w.newHome()
		host := home.host()
		old := host.invite(simSTUN)
		far := w.newHome().join(old, JoinConfig{})
		w.await("the reply", promised, far.hasReply)
		host.Invite(InviteConfig{Pass: host.match.RenewInvite()})
		if host.Status().Code == old {
			t.Error("the old code is still shown")
		}
		if err := host.Accept(far.Status().Reply); !errors.Is(err, ErrOtherInvite) {
			t.Errorf("the reply: %v", err)
		}
		near := home.join(old, JoinConfig{})
		w.await("the refusal", promised, near.hasEnded)
		if err := near.client.get().Err; !errors.Is(err, reason.Invite) || !strings.Contains(err.Error(), "invite") {
			t.Errorf("got %v", err)
		}
		w.await("play by the new one", promised, home.join(host.Status().Code, JoinConfig{}).isPlaying)
	})
}

func TestInviteChangesWhenTheRouterGivesAnotherPort(t *testing.T) {
	simulate(t, 1, func(w *world) {
		home := w.newHome()
		socket := home.newSocket(transport.DefaultPort)
		host := w.hostOn(socket)
		old := host.invite(simSTUN)
		w.mu.Lock()
		socket.usedAt = time.Time{}
		w.mu.Unlock()
		w.await("a new code", 2*stunInterval, func() bool { <-host.Changed(); return host.Status().Code != old })
	})
}
