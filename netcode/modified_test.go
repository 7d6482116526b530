package netcode_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/transport"
)

// modified is a client that shakes hands properly and then says what it likes.
type modified struct {
	conn   *transport.Conn
	place  wire.Place
	report wire.Report
	closed error
	deaf   bool // it acknowledges no bulletin
}

func (s *scene) joinModified(name game.Name, speak func(m *modified) []byte) *modified {
	m, guest := &modified{}, s.Join(netcode.ClientConfig{}, lan)
	greeting := &wire.Greeting{Players: wire.Players{Count: 1}}
	greeting.Players.Profiles[0].Name = name
	dialer := transport.Dial(guest.Link, s.HostPort.Addr(), transport.DialConfig{Version: netcode.Version, Greeting: wire.Encode(greeting)})
	guest.FrameTime = 5 * ms
	guest.Play = func(now time.Time) *netcode.Frame {
		if dialer.Poll(now, m) == nil && m.report.Sync != 0 && m.closed == nil {
			m.conn.Flush(now, speak(m))
		} else if m.conn != nil {
			m.conn.Flush(now, nil)
		}
		return nil
	}
	s.within(2*time.Second, "the modified client has a seat", func() bool {
		_, seated := s.world.Find(m.place.ID)
		return seated
	})
	return m
}

func (m *modified) Opened(conn *transport.Conn, _ []byte) error { m.conn = conn; return nil }
func (m *modified) Closed(_ *transport.Conn, reason error)      { m.closed = reason }

func (m *modified) Fresh(_ *transport.Conn, payload []byte, _ time.Time) {
	var news wire.News
	if news.Read(payload) == nil && !m.deaf {
		m.report.Next = news.First + uint16(len(news.Bulletins))
	}
}

func (m *modified) Message(_ *transport.Conn, data []byte, _ time.Time) {
	switch message, _ := wire.FromHost(data, new(wire.News)); message := message.(type) {
	case *wire.Seats:
		m.place = message[0]
	case *wire.Snapshot:
		m.report.Sync, m.report.Next = message.Sync, message.Next
	}
}

// mash reports every button, for all four players, at a tick.
func (m *modified) mash(tick game.Tick) []byte {
	m.report.Newest = uint16(tick)
	for player := range m.report.Commands {
		m.report.Playing[player] = true
		for i := range m.report.Commands[player] {
			m.report.Commands[player][i] = game.Command{Steer: 11, SteerEnd: 11, Buttons: game.Presses, Lag: 127}
		}
	}
	return m.report.Append(nil)
}

func TestModifiedClientGainsNothing(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 1}, func(s *scene) {
		honest := s.join(ordinary)
		honest.still = true
		s.await(honest)
		random := rand.New(rand.NewPCG(1, 1))
		m := s.joinModified(game.NewName("Cheat"), func(m *modified) []byte {
			offsets := []game.Tick{-30000, -5, 0, 3, 19, 21, 500, 32767}
			return m.mash(s.world.Tick + offsets[random.IntN(len(offsets))])
		})
		ticks, flaps := 0, s.world.Dragons[m.place.Seat].Flap.Count
		s.onTick = func(_ *game.World, in *game.Input) {
			ticks++
			for seat, c := range in.Commands[:game.MaxRiders] {
				if game.Seat(seat) != m.place.Seat && c != (game.Command{}) || c.Lag > game.MaxLag || c.Steer > game.FullSteer {
					t.Fatalf("seat %d ran %+v", seat, c)
				}
			}
		}
		s.assertKeepsUp(20*time.Second, honest)
		if flaps = s.world.Dragons[m.place.Seat].Flap.Count - flaps; ticks > 401 || flaps == 0 || int(flaps) > ticks/game.FlapTicks+1 {
			t.Errorf("%d flaps in %d ticks", flaps, ticks)
		}
	})
}

func TestFloodOfRequestsStaysBounded(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 2}, func(s *scene) {
		honest, n, changesRun := s.seat(1, ordinary)[0], 0, 0
		s.onTick = func(_ *game.World, in *game.Input) { changesRun += len(in.Changes) }
		s.joinModified(game.NewName("Pest"), func(m *modified) []byte {
			n++
			for _, message := range []wire.Message{&wire.Players{Count: 1 + n%4}, &wire.Resync{}, &wire.Chat{Text: "hear me", From: honest.id()}} {
				_ = m.conn.Send(wire.Encode(message)) // It goes on flooding when its own queue is full.
			}
			return m.report.Append(nil)
		})
		for range 20 {
			s.assertKeepsUp(time.Second, honest)
			if bytes, changes := s.Host.Backlog(); bytes > transport.MaxBacklog || changes > 32 {
				t.Fatalf("%d bytes and %d changes wait", bytes, changes)
			}
		}
		if changesRun == 0 || changesRun > 20*5*netcode.MaxLocalPlayers {
			t.Errorf("everyone had to run %d changes in 20 s", changesRun)
		}
		lines := honest.heard(netcode.NoticeChat)
		if len(lines) == 0 || len(lines) > 19 || s.Host.Totals().Snapshots > 24 {
			t.Fatalf("%d lines of chat and %d snapshots in 20 s", len(lines), s.Host.Totals().Snapshots)
		}
		if lines[0].From == honest.id() {
			t.Error("a line was put in another's mouth")
		}
	})
}

func TestPeerThatStopsAcknowledgingIsDropped(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 3, Match: netcode.Match{Bots: 30}}, func(s *scene) {
		honest := s.seat(1, ordinary)[0]
		m := s.joinModified(game.NewName("Deaf"), func(m *modified) []byte { return m.mash(s.world.Tick + 2) })
		m.deaf = true
		s.assertKeepsUp(3*time.Second, honest)
		if status := s.world.Dragons[m.place.Seat].Status; status != game.StatusAway {
			t.Errorf("its rider is %v", status)
		}
		s.assertKeepsUp(12*time.Second, honest)
		if m.closed == nil || !strings.Contains(m.closed.Error(), "behind") {
			t.Errorf("closed with %v", m.closed)
		}
	})
}

func TestRawNameIsCleanedAndGarbageEndsOnlyItsSender(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 4}, func(s *scene) {
		honest := s.seat(1, ordinary)[0]
		var raw game.Name
		copy(raw[:], "a\x1b[2J\nb\xff")
		m := s.joinModified(raw, func(*modified) []byte { return []byte{0xff} })
		if name := s.world.Names[m.place.Seat]; name != game.NewName("a[2J b") {
			t.Errorf("the state holds %q", name[:])
		}
		if err := m.conn.Send([]byte{0xee, 1, 2}); err != nil {
			t.Fatal(err)
		}
		s.assertKeepsUp(2*time.Second, honest)
		if m.closed == nil || s.count(game.RolePlayer) != 1 {
			t.Errorf("closed with %v; %d players", m.closed, s.count(game.RolePlayer))
		}
	})
}

func TestHostCannotStallAGuestWithArenas(t *testing.T) {
	for each, cause := range map[int]string{wire.MaxArenas: "too fast", wire.MaxArenas + 1: "limit"} {
		play(t, netcode.HostConfig{Seed: 4}, func(s *scene) {
			p := s.seat(1, lan)[0]
			round := wire.Scheduled{Tick: 1 << 30, Change: game.Change{Kind: game.ChangeRound, Length: 600, Arena: s.world.Arena}}
			for range 10 {
				s.Host.Broadcast(&wire.Schedule{Changes: slices.Repeat([]wire.Scheduled{round}, each)})
			}
			s.within(10*time.Second, "the guest leaves", func() bool { return p.stage() == netcode.StageEnded })
			if err := p.Client.Status().Err; !strings.Contains(err.Error(), cause) {
				t.Errorf("with %d arenas a message it says %q", each, err)
			}
		})
	}
}

func TestHostWhoScrollsThroughArenasKeepsTheGuests(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 5, Lobby: true}, func(s *scene) {
		p, all := s.seat(1, ordinary)[0], arenas.All()
		for i := range 1000 {
			s.Host.SetMatch(netcode.Match{Arena: all[i%len(all)]})
			s.Run(4 * ms)
		}
		s.assertKeepsUp(2*time.Second, p)
		if got, want := p.Frame.World(p.Frame.Confirmed).Arena.Name, s.Host.Match().Arena.Name; got != want {
			t.Errorf("the lobby shows %s, not %s", got, want)
		}
	})
}
