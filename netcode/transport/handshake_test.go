package transport

import (
	"bytes"
	"errors"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"
	"time"
)

func oneHousehold(from netip.AddrPort) netip.AddrPort {
	return netip.AddrPortFrom(netip.MustParseAddr("192.0.2.1"), uint16(from.Addr().As4()[2])<<8|uint16(from.Addr().As4()[3]))
}

// onePrefix gives every port its own /64 within one /56.
func onePrefix(from netip.AddrPort) netip.AddrPort {
	ip := netip.MustParseAddr("2001:db8::1").As16()
	ip[7] = from.Addr().As4()[3]
	return netip.AddrPortFrom(netip.AddrFrom16(ip), 1)
}

func TestJoiningTakesThreeRoundTrips(t *testing.T) {
	simulate(t, ListenConfig{Password: "ember"}, func(r *rig) {
		start, greeting := time.Now(), pattern(MaxGreeting, 0)
		p := r.attempt(Conditions{RTT: 80 * time.Millisecond}, DialConfig{Password: "ember", Greeting: greeting})
		if took := time.Since(start); p.err != nil || took > 270*time.Millisecond {
			r.Fatalf("after %v: %v", took, p.err)
		}
		if !bytes.Equal(r.host.greetings[0], greeting) || p.greetings[0] != nil {
			r.Error("the greeting is for the host alone, unchanged")
		}
	})
}

func TestHandshakeSurvivesABadLinkAndOpensOnce(t *testing.T) {
	simulate(t, ListenConfig{}, func(r *rig) {
		for range 50 {
			r.dial(Conditions{RTT: 600 * time.Millisecond, Jitter: 250 * time.Millisecond, Loss: 0.3, Duplicate: 0.3}, DialConfig{})
		}
		r.run(7 * time.Second)
		if len(r.players) != 50 || len(r.host.conns) != 50 {
			r.Errorf("%d did not fail, and the host opened %d", len(r.players), len(r.host.conns))
		}
		for _, p := range r.players {
			if len(p.conns) != 1 {
				r.Errorf("a dialer opened %d times", len(p.conns))
			}
		}
	})
}

func TestGivingUpAtAnyMomentLeavesNothingOpen(t *testing.T) {
	simulate(t, ListenConfig{}, func(r *rig) {
		for wait := time.Duration(0); wait < 500*time.Millisecond; wait += pollInterval {
			p := r.dial(Conditions{RTT: 100 * time.Millisecond, Jitter: 30 * time.Millisecond}, DialConfig{})
			r.run(wait)
			p.dialer.Close(time.Now(), "cancelled")
			r.run(200 * time.Millisecond)
			p.link.Flush(time.Now())
			if r.step(); r.listener.countOpen() > 0 {
				r.Fatalf("after %v the host still has the guest", wait)
			}
		}
	})
}

func TestFailuresNameTheirCause(t *testing.T) {
	for _, c := range []struct {
		listen  ListenConfig
		dial    DialConfig
		link    Conditions
		refusal error
		is      error
		says    string
	}{
		{listen: ListenConfig{Password: "a"}, dial: DialConfig{Password: "A"}, is: ErrPassword, says: "wrong password"},
		{listen: ListenConfig{Password: "a"}, is: ErrPassword, says: "needs a password"},
		{dial: DialConfig{Version: 6}, says: "version 7 and you run version 6: update your game"},
		{dial: DialConfig{Version: 8}, says: "version 7 and you run version 8: the host needs"},
		{refusal: errors.New("you are\nbanned\x1b"), says: "you are banned"},
		{refusal: errors.New(strings.Repeat("🐉", 1000)), says: "🐉"},
		{link: Conditions{CutOut: true}, is: ErrNoAnswer, says: "firewall and router let UDP port 7420"},
		{link: Conditions{CutIn: true}, is: ErrNoAnswer, says: "no answer from 240.0.0.1:7420"},
		{dial: DialConfig{Greeting: make([]byte, MaxGreeting+1)}, is: ErrTooLong, says: "greeting"},
	} {
		simulate(t, c.listen, func(r *rig) {
			r.host.refusal = c.refusal
			start := time.Now()
			p := r.attempt(c.link, c.dial)
			if p.err == nil || !strings.Contains(p.err.Error(), c.says) || c.is != nil && !errors.Is(p.err, c.is) {
				r.Errorf("got %q, want %q", p.err, c.says)
			}
			if took := time.Since(start); took > silence+50*time.Millisecond || errors.Is(c.is, ErrNoAnswer) != (took >= silence) {
				r.Errorf("%q took %v", c.says, took)
			}
			if r.run(time.Minute); len(r.host.conns)+len(r.host.closed)+len(r.listener.guests) > 0 {
				r.Errorf("%q left something on the host", c.says)
			}
		})
	}
}

func TestPasswordsMatchAsPeopleTypeThem(t *testing.T) {
	for host, guest := range map[string]string{"caf\u00e9": " cafe\u0301\r\n", "": "left over from another match"} {
		simulate(t, ListenConfig{Password: host}, func(r *rig) {
			if p := r.attempt(Conditions{}, DialConfig{Password: guest}); p.err != nil {
				r.Errorf("%q for %q: %v", guest, host, p.err)
			}
		})
	}
}

func TestFullListenerRefusesUntilSomeoneLeaves(t *testing.T) {
	simulate(t, ListenConfig{MaxConns: 1}, func(r *rig) {
		_, up, _ := r.join(Conditions{})
		if refused, ok := errors.AsType[*RefusedError](r.attempt(Conditions{}, DialConfig{}).err); !ok || !strings.Contains(refused.Reason, "full") {
			r.Errorf("got %v", refused)
		}
		up.Close(time.Now(), "")
		r.join(Conditions{})
	})
}

func TestSixtyFourJoinFromOneAddressInASecond(t *testing.T) {
	simulate(t, ListenConfig{Password: "ember"}, func(r *rig) {
		r.tap.disguise = oneHousehold
		for range 64 {
			r.dial(typicalLink, DialConfig{Password: "ember"})
		}
		r.await("all 64", time.Second, func() bool { return len(r.host.conns) == 64 })
	})
}

func TestRightPasswordWorksSoonAfterTypos(t *testing.T) {
	for typos, limit := range map[int]time.Duration{5: 50 * time.Millisecond, 12: 2200 * time.Millisecond} {
		simulate(t, ListenConfig{Password: "ember"}, func(r *rig) {
			r.tap.disguise = oneHousehold
			for range typos {
				if p := r.attempt(Conditions{}, DialConfig{Password: "embre"}); !errors.Is(p.err, ErrPassword) {
					r.Fatal(p.err)
				}
			}
			p := r.dial(Conditions{}, DialConfig{Password: "ember"})
			r.await("the right password", limit, func() bool { return len(p.conns) > 0 })
		})
	}
}

func TestGuessesAreLimitedByHousehold(t *testing.T) {
	for _, disguise := range []func(netip.AddrPort) netip.AddrPort{oneHousehold, onePrefix} {
		simulate(t, ListenConfig{Password: "ember"}, func(r *rig) {
			r.tap.disguise = disguise
			var guessers []*player
			for range 60 {
				guessers = append(guessers, r.dial(Conditions{}, DialConfig{Password: "guess"}))
			}
			r.run(100 * time.Millisecond)
			// Were the right one let in now, every guess would be answered after all.
			lucky := r.dial(Conditions{}, DialConfig{Password: "ember"})
			if r.run(time.Second); len(lucky.conns) > 0 {
				r.Error("a password was tested past the limit")
			}
			lucky.asleep = true
			r.run(5 * time.Second)
			answered := 0
			for _, p := range guessers {
				if !errors.Is(p.err, ErrTooManyGuesses) {
					answered++
				}
			}
			if answered != guessBurst+2 {
				r.Errorf("%d guesses were answered in 5 s", answered)
			}
			r.tap.disguise = nil
			neighbour := r.dial(Conditions{}, DialConfig{Password: "ember"})
			r.await("another household", 50*time.Millisecond, func() bool { return len(neighbour.conns) > 0 })
		})
	}
}

func TestSourceTableIsBoundedAndForgivesNobodyEarly(t *testing.T) {
	limit, now := newSourceLimit(guessesPerSecond, 1), time.Unix(1e9, 0)
	source := func(n int) netip.Addr { return netip.AddrFrom4([4]byte{10, 0, byte(n >> 8), byte(n)}) }
	allowed := 0
	for n := range 3 * maxSources {
		if limit.bucket(now, source(n%(2*maxSources))).AllowN(now, 1) {
			allowed++
		}
	}
	if allowed != maxSources+1 || len(limit.buckets) != maxSources {
		t.Errorf("%d allowed, %d buckets", allowed, len(limit.buckets))
	}
	if limit.bucket(now.Add(time.Minute), source(0)); len(limit.buckets) != 1 {
		t.Errorf("%d buckets a minute later", len(limit.buckets))
	}
}

// Someone with a recording tests a guess by redoing the handshake with it. That
// fails if the plain datagrams do not depend on the password and the proof is sealed.
func TestRecordingHoldsNothingToTestAGuessAgainst(t *testing.T) {
	var recordings [2][]Packet
	for i, password := range []string{"ember", "a much longer password"} {
		cryptotest.SetGlobalRandom(t, 1)
		simulate(t, ListenConfig{Password: password}, func(r *rig) {
			r.attempt(Conditions{}, DialConfig{Password: password, Greeting: []byte("my secret token")})
			recordings[i] = slices.Concat(r.tap.in, r.tap.out)
			verifier := r.listener.Verifiers().Password
			for _, p := range recordings[i] {
				for _, secret := range [][]byte{[]byte(password), []byte("secret"), verifier[:]} {
					if bytes.Contains(p.Data, secret) {
						r.Errorf("%q is on the wire", secret)
					}
				}
			}
		})
	}
	plain := 0
	for i, p := range recordings[0] {
		other := recordings[1][i].Data
		if _, _, ok := parsePlain(p.Data); ok && bytes.Equal(p.Data, other) {
			plain++
		} else if ok || len(p.Data) != len(other) {
			t.Errorf("datagram %d tells the passwords apart", i)
		}
	}
	if plain != 4 {
		t.Errorf("%d plain datagrams", plain)
	}
}

// These bytes are what every release must go on understanding.
func TestVersionAnswerKeepsItsBytes(t *testing.T) {
	simulate(t, ListenConfig{}, func(r *rig) {
		r.tap.forged = []Packet{{From: stranger(1), Data: []byte("\xffWYR\x03\x00\x00\x01\x00noncenon and a body from the future")}}
		r.step()
		if len(r.tap.out) != 1 || string(r.tap.out[0].Data) != "\xffWYR\x00\x00\x00\x00\x07noncenon" {
			r.Errorf("answered %v", r.tap.out)
		}
	})
}
