package transport

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"wyrmlance/netcode/reason"
)

// handOn signs a key over a number of times.
func handOn(t testing.TB, key Key, times int) Key {
	for range times {
		heir := NewKey()
		deed, err := key.SignOver(heir.Public())
		if err == nil {
			key, err = heir.Inherit(deed)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return key
}

func TestInviteAdmitsWithoutThePasswordUntilItIsWithdrawn(t *testing.T) {
	for _, password := range []string{"ember", ""} {
		simulate(t, ListenConfig{Password: password, Secret: NewSecret()}, func(r *rig) {
			old := r.listener.Pass()
			if p := r.attempt(typicalLink, DialConfig{Pass: old}); p.err != nil {
				r.Fatal(p.err)
			}
			for _, next := range []Secret{{}, NewSecret()} {
				r.listener.SetSecret(next)
				if err := r.attempt(typicalLink, DialConfig{Pass: old}).err; !errors.Is(err, reason.Invite) || !strings.Contains(err.Error(), "invite") {
					r.Errorf("a withdrawn invite got %v", err)
				}
			}
			if p := r.attempt(typicalLink, DialConfig{Pass: r.listener.Pass()}); p.err != nil || len(r.host.closed) > 0 {
				r.Errorf("the new invite got %v; closed: %v", p.err, r.host.closed)
			}
			if err := r.attempt(typicalLink, DialConfig{Pass: Pass{Match: old.Match}}).err; errors.Is(err, ErrPassword) != (password != "") {
				r.Errorf("a pass with no secret got %v", err)
			}
		})
	}
}

func TestVerifiersAdmitWhomTheLastHostWouldUntilTheInviteIsWithdrawn(t *testing.T) {
	first := NewListener(NewNetwork().Attach(), ListenConfig{Password: "ember", Secret: NewSecret()})
	simulate(t, ListenConfig{Key: handOn(t, first.config.Key, 1), Secret: NewSecret()}, func(r *rig) {
		r.listener.Inherit(first.Verifiers())
		for _, guest := range []DialConfig{{Password: "ember"}, {Pass: first.Pass()}, {Pass: r.listener.Pass()}} {
			if err := r.attempt(Conditions{}, guest).err; err != nil {
				r.Errorf("%+v: %v", guest, err)
			}
		}
		r.listener.SetSecret(NewSecret())
		for want, guest := range map[error]DialConfig{ErrPassword: {Password: "embre"}, reason.Invite: {Pass: first.Pass()}} {
			if err := r.attempt(Conditions{}, guest).err; !errors.Is(err, want) {
				r.Errorf("%+v: %v", guest, err)
			}
		}
	})
}

func TestListenerWithNoSecretTakesNoProofOfZeros(t *testing.T) {
	simulate(t, ListenConfig{Password: "ember"}, func(r *rig) {
		p := r.tamper(DialConfig{Password: "x"}, func(l *login, hash []byte) {
			l.invited = true
			l.prove(Secret{}.key(), hash)
		})
		if !errors.Is(p.err, reason.Invite) {
			r.Errorf("got %v", p.err)
		}
	})
}

func TestFalseHostIsRefusedAndToldNothing(t *testing.T) {
	genuine, own := NewKey(), NewKey()
	heir := handOn(t, genuine, 1)
	selfSigned := own.chain + string(sign(own.private(), forHandover, []byte(genuine.chain+own.chain)))
	for name, key := range map[string]Key{
		"another match":         own,
		"a copied public key":   {seed: own.seed, chain: genuine.chain},
		"a copied deed":         {seed: own.seed, chain: heir.chain},
		"a deed of its own pen": {seed: own.seed, chain: genuine.chain + selfSigned},
	} {
		simulate(t, ListenConfig{Key: key}, func(r *rig) {
			p := r.attempt(Conditions{}, DialConfig{Pass: Pass{genuine.Match(), NewSecret()}, Password: "ember"})
			if !errors.Is(p.err, ErrFalseHost) || !strings.Contains(p.err.Error(), "invite") {
				r.Errorf("%s: got %v", name, p.err)
			}
			for _, packet := range r.tap.in {
				if _, _, plain := parsePlain(packet.Data); !plain {
					r.Errorf("%s was sent a login", name)
				}
			}
		})
	}
}

func TestHeirsHonourTheInviteAndTheCredentials(t *testing.T) {
	first, secret, token := NewKey(), NewSecret(), Token{7}
	for _, times := range []int{0, 1, MaxHandovers} {
		heir := handOn(t, first, times)
		simulate(t, ListenConfig{Key: heir, Secret: secret, Password: "ember"}, func(r *rig) {
			p := r.attempt(typicalLink, DialConfig{Pass: Pass{first.Match(), secret}, Token: token})
			if p.err != nil || r.host.conns[0].Credential() != token.Credential(first.Match()) || heir.Derive("room") != first.Derive("room") {
				r.Fatalf("after %d handovers: %v", times, p.err)
			}
			if from := p.port.Addr(); bytesFor(r.tap.out, from) > bytesFor(r.tap.in, from) {
				r.Errorf("after %d handovers the host sends more than it gets", times)
			}
		})
		if _, err := heir.SignOver(first.Public()); (err != nil) != (times == MaxHandovers) {
			t.Errorf("after %d handovers, one more gives %v", times, err)
		}
	}
}

func TestEachMatchGetsACredentialOfItsOwn(t *testing.T) {
	token, seen := Token(pattern(16, 1)), map[Credential]int{}
	for range 2 {
		simulate(t, ListenConfig{}, func(r *rig) {
			for range 2 {
				r.attempt(Conditions{}, DialConfig{Token: token})
			}
			for _, conn := range r.host.conns {
				seen[conn.Credential()]++
			}
		})
	}
	for credential, visits := range seen {
		if visits != 2 || bytes.Contains(credential[:], token[:]) {
			t.Errorf("two visits to each of two matches gave %v", seen)
		}
	}
}

// tamper dials, and changes the login before the host sees it.
func (r *rig) tamper(c DialConfig, change func(l *login, hash []byte)) *player {
	p := r.dial(Conditions{RTT: 100 * time.Millisecond}, c)
	r.await("the key exchange", time.Second, func() bool { return p.dialer.step == awaitAccept })
	handshake := p.dialer.handshake
	r.await("the accept", time.Second, func() bool {
		return len(r.listener.guests) > 0 && r.listener.byAttempt[attempt{p.port.Addr(), p.dialer.nonce}] != nil
	})
	p.link.Set(Conditions{CutOut: true})
	r.await("the login", time.Second, func() bool { return p.dialer.step == awaitVerdict })
	l, _ := parseLogin(p.dialer.request)
	change(&l, handshake.ChannelBinding())
	p.dialer.request = l.bytes()
	p.link.Set(Conditions{})
	r.await("a verdict", time.Second, func() bool { return p.err != nil || len(p.conns) > 0 })
	return p
}

func TestWhatAHostLearnsOfAGuestOpensNoDoor(t *testing.T) {
	key, token := NewKey(), Token{7}
	knows := func(c Credential) bool { return c == token.Credential(key.Match()) }
	simulate(t, ListenConfig{Key: key, Password: "ember", Secret: NewSecret(), Knows: knows}, func(r *rig) {
		var earlier login
		if p := r.tamper(DialConfig{Token: token, Pass: r.listener.Pass()}, func(l *login, _ []byte) { earlier = *l }); p.err != nil {
			r.Fatal(p.err)
		}
		for name, change := range map[string]func(*login, []byte){
			"the credential":          func(l *login, _ []byte) { l.credential = earlier.credential },
			"the whole login":         func(l *login, _ []byte) { *l = earlier },
			"the invite's proof":      func(l *login, _ []byte) { l.invited, l.verifier, l.proof = true, earlier.verifier, earlier.proof },
			"the password's verifier": func(l *login, _ []byte) { l.verifier = r.listener.Verifiers().Password },
		} {
			if p := r.tamper(DialConfig{}, change); p.err == nil {
				r.Errorf("%s let another in", name)
			}
		}
	})
}

func TestGuesserDoesNotLockOutInvitedNeighbours(t *testing.T) {
	key, token := NewKey(), Token{7}
	knows := func(c Credential) bool { return c == token.Credential(key.Match()) }
	simulate(t, ListenConfig{Key: key, Password: "ember", Secret: NewSecret(), Knows: knows}, func(r *rig) {
		r.tap.disguise = oneHousehold
		for range 3 * guessBurst {
			r.dial(Conditions{}, DialConfig{Password: "embre"})
		}
		r.run(100 * time.Millisecond)
		invited, returning := r.dial(Conditions{}, DialConfig{Pass: r.listener.Pass()}), r.dial(Conditions{}, DialConfig{Token: token})
		r.await("both", 50*time.Millisecond, func() bool { return len(invited.conns) > 0 && len(returning.conns) > 0 })
	})
}

func TestSecretsStayOutOfLogs(t *testing.T) {
	secret := Secret(bytes.Repeat([]byte{171}, 16))
	config := ListenConfig{Key: KeyFromSeed([32]byte(bytes.Repeat(secret[:], 2))), Secret: secret}
	var out bytes.Buffer
	fmt.Fprintf(&out, "%v %+v %x", Pass{Secret: secret}, config, secret)
	slog.New(slog.NewJSONHandler(&out, nil)).Info("", "pass", Pass{Secret: secret}, "key", config.Key)
	for _, shown := range []string{"171 171", "171,171", "abab"} {
		if strings.Contains(out.String(), shown) {
			t.Errorf("the log has %s", &out)
		}
	}
}

func FuzzInherit(f *testing.F) {
	first, heir := KeyFromSeed([32]byte{1}), KeyFromSeed([32]byte{2})
	deed, _ := first.SignOver(heir.Public())
	other, _ := first.SignOver(first.Public())
	f.Add(deed)
	f.Add(other)
	f.Add(deed[:len(deed)-1])
	f.Fuzz(func(t *testing.T, data []byte) {
		if key, err := heir.Inherit(data); err == nil && key.Match() == first.Match() && key.chain != string(deed[len(key.shared):]) {
			t.Errorf("a deed that the host never wrote was taken: %x", data)
		}
	})
}

func FuzzParseLogin(f *testing.F) {
	f.Add(newLogin(&DialConfig{Greeting: []byte("hello")}, MatchID{}, nil).bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		if l, ok := parseLogin(data); ok && (len(l.greeting) > MaxGreeting || len(l.bytes()) != len(data)) {
			t.Errorf("accepted %+v", l)
		}
	})
}
