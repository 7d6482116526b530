package meetserver

import (
	"cmp"
	"fmt"
	"log/slog"
	"net/netip"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"
	"pgregory.net/rapid"

	"wyrmlance/netcode/internal/meetwire"
)

// Importing kcp-go starts goroutines that never end, hence IgnoreCurrent.
func TestMain(m *testing.M) { goleak.VerifyTestMain(m, goleak.IgnoreCurrent()) }

// scene drives rooms on simulated time.
type scene struct {
	*rooms
	now time.Time
}

// caller is a member, with the latest of each thing that they were told.
type caller struct {
	member
	welcome meetwire.Welcome
	refusal meetwire.Refusal
	signals []meetwire.Signal
}

func newScene(config Config) *scene {
	config.Limits, config.Log = config.Limits.orDefaults(), cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	return &scene{newRooms(config, issuer{relays: []string{"a:1", "b:1", "c:1"}}), time.Unix(1e9, 0)}
}

func (s *scene) call(from string, hello meetwire.Hello) *caller {
	c := &caller{member: member{addr: netip.MustParseAddr(from)}}
	c.tell = func(n meetwire.Notice) {
		switch c.refusal = n.Refusal; {
		case n.Welcome != nil:
			c.welcome = *n.Welcome
		case n.Signal != nil:
			c.signals = append(c.signals, *n.Signal)
		}
	}
	hello.Version = meetwire.Version
	s.enter(s.now, &c.member, hello)
	return c
}

func (s *scene) host(from, secret string) *caller {
	return s.call(from, meetwire.Hello{Secret: []byte(secret), Invite: []byte("invite")})
}

func (s *scene) guest(from, secret, code string) *caller {
	return s.call(from, meetwire.Hello{Secret: []byte(secret), Code: code})
}

func TestGuessingIsLimitedForEachSourceAndTellsNothingPastTheLimit(t *testing.T) {
	s := newScene(Config{})
	code := s.host("192.0.2.1", "h").welcome.Code
	for i := range 64 {
		if c := s.guest("2001:db8::1", fmt.Sprint(i), code); c.refusal != "" {
			t.Fatalf("right code %d: %s", i, c.refusal)
		}
	}
	tried := 0
	for range 6000 { // ten minutes, from all over one /56
		if s.guest(fmt.Sprintf("2001:db8:0:%x::1", tried%256), "g", "K7QF2M9X").refusal == meetwire.UnknownCode {
			tried++
		}
		s.now = s.now.Add(100 * time.Millisecond)
	}
	s.guest("2001:db8::1", "g", "K7QF2M9X")
	if right := s.guest("2001:db8::1", "g", code); tried < 69 || tried > 70 || right.refusal != meetwire.TooManyGuesses {
		t.Errorf("%d codes were tried, and then the right one gave %q", tried, right.refusal)
	}
	if other := s.guest("2001:db8:0:100::1", "g", code); other.refusal != "" {
		t.Errorf("a neighbour got %q", other.refusal)
	}
	s.now = s.now.Add(11 * time.Second)
	if later := s.guest("2001:db8::1", "g2", code); later.refusal != "" {
		t.Errorf("after a wait: %q", later.refusal)
	}
}

// A dedicated server's players keep its code, so the way that it is made must never change.
func TestCodeFollowsFromTheSecretsAndTheSalt(t *testing.T) {
	for salt, want := range map[string]string{"": "P62G4979", "pepper": "B8D13TAQ"} {
		if got := newScene(Config{Salt: salt}).host("192.0.2.1", "h").welcome.Code; got != want {
			t.Errorf("with the salt %q: %s", salt, got)
		}
	}
}

func TestTwoRoomsNeverShareACode(t *testing.T) {
	code, s := newScene(Config{}).host("192.0.2.1", "h").welcome.Code, newScene(Config{})
	first := new(room)
	s.byCode[code] = first
	if got := s.host("192.0.2.1", "h").welcome.Code; got == code || s.byCode[code] != first {
		t.Errorf("the second room got %s", got)
	}
}

func TestRoomHoldsAFullMatchAndNoMore(t *testing.T) {
	s := newScene(Config{})
	code := s.host("192.0.2.1", "h").welcome.Code
	for i := range maxGuestsInRoom + 1 {
		if c := s.guest("192.0.2.2", fmt.Sprint(i), code); (c.refusal == meetwire.Full) != (i == maxGuestsInRoom) {
			t.Fatalf("guest %d: %q", i, c.refusal)
		}
	}
}

func TestRoomWithNoHostGivesNoRelayAndTheLogNoCode(t *testing.T) {
	var log strings.Builder
	s := newScene(Config{Log: slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))})
	if w := s.call("192.0.2.2", meetwire.Hello{Secret: []byte("g"), Code: "K7QF2M9X", Room: "made up"}).welcome; w.Room == "" || w.Password != "" {
		t.Errorf("alone in a room: %+v", w)
	}
	w := s.host("192.0.2.1", "h").welcome
	s.guest("192.0.2.2", "g", w.Code)
	if text := log.String() + w.Username; !strings.Contains(text, "room opened") || strings.Contains(text, w.Code) || strings.Contains(text, w.Room) {
		t.Errorf("the log and the relay see: %s", text)
	}
}

func TestWhoeverComesAndGoesRoomsStayApartAndWithinTheirLimits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limits := Limits{Rooms: 3, RoomsPerAddress: 2, Guests: 5}
		s := newScene(Config{Limits: limits})
		in := []*caller{s.host("192.0.2.1", "a")}
		from, secret := rapid.SampledFrom([]string{"192.0.2.1", "192.0.2.2"}), rapid.StringMatching("[a-e]")
		rooms := []meetwire.Welcome{in[0].welcome}
		keep := func(c *caller) {
			if c.refusal == "" {
				in = append(in, c)
			}
		}
		someone := func(t *rapid.T) int {
			if len(in) == 0 {
				t.Skip()
			}
			return rapid.IntRange(0, len(in)-1).Draw(t, "who")
		}
		t.Repeat(map[string]func(*rapid.T){
			"host": func(t *rapid.T) {
				c := s.host(from.Draw(t, "from"), secret.Draw(t, "secret"))
				keep(c)
				rooms = append(rooms, c.welcome)
			},
			"join": func(t *rapid.T) {
				w := rapid.SampledFrom(rooms).Draw(t, "room")
				keep(s.call(from.Draw(t, "from"), meetwire.Hello{
					Secret: []byte(secret.Draw(t, "secret")), Code: w.Code, Room: rapid.SampledFrom([]string{"", w.Room}).Draw(t, "id"),
				}))
			},
			"withdraw": func(t *rapid.T) {
				s.handle(s.now, &in[someone(t)].member, meetwire.Request{Invite: []byte(secret.Draw(t, "invite"))})
			},
			"leave": func(t *rapid.T) {
				i := someone(t)
				s.leave(s.now, &in[i].member)
				in = append(in[:i], in[i+1:]...)
			},
			"signal": func(t *rapid.T) {
				sender, target := in[someone(t)], in[someone(t)]
				s.handle(s.now, &sender.member, meetwire.Request{Signal: &meetwire.Signal{Peer: target.peer, Code: "forged"}})
				for _, c := range in {
					due := sender.refusal == "" && c.refusal == "" && c.welcome.Room == sender.welcome.Room &&
						c.hosts() != sender.hosts() && (c.hosts() || c.peer == target.peer)
					if due != (len(c.signals) == 1) || due && (c.signals[0].Code != sender.code || c.welcome.Relay != sender.welcome.Relay) {
						t.Fatalf("%+v got %+v from %+v", c, c.signals, sender)
					}
					c.signals = nil
				}
			},
			"": func(t *rapid.T) {
				var hosts, guests int64
				byAddress := map[netip.Addr]int{}
				for _, c := range in {
					if c.refusal == "" && c.hosts() {
						hosts++
						if byAddress[c.addr]++; byAddress[c.addr] > limits.RoomsPerAddress {
							t.Fatalf("%v has too many rooms", c.addr)
						}
					} else if c.refusal == "" {
						guests++
					}
				}
				if totals := s.count(); totals.Rooms != hosts || totals.Guests != guests || hosts > 3 || guests > 5 {
					t.Fatalf("%d hosts and %d guests, counted as %+v", hosts, guests, totals)
				}
			},
		})
		for _, c := range in {
			s.leave(s.now, &c.member)
		}
		if len(s.byID)+len(s.byCode)+len(s.bySource) > 0 {
			t.Fatalf("left behind: %v %v %v", s.byID, s.byCode, s.bySource)
		}
	})
}
