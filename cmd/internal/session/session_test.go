package session

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"wyrmlance/cmd/internal/input"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/reach"
	"wyrmlance/netcode/transport"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m, goleak.IgnoreCurrent()) }

func rider(name string) Config {
	return Config{Network: UDP{}, Client: netcode.ClientConfig{Players: []game.Profile{{Name: game.NewName(name)}}}}
}

func hostAndGuest(t *testing.T) (host, guest *Session) {
	host, err := Host("127.0.0.1:0", netcode.HostConfig{Password: "ember"}, rider("Ada"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { host.Close(time.Now()) })
	config := rider("Bo")
	config.Client.Password = "ember"
	guest = Join(target(t, " "+host.Reachability.Listening.String()+" "), reach.JoinConfig{}, config)
	t.Cleanup(func() { guest.Close(time.Now()) })
	until(t, "both ride", func() bool { return seated(host) && seated(guest) }, host, guest)
	return host, guest
}

func target(t *testing.T, text string) reach.Target {
	target, err := reach.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return target
}

func seated(s *Session) bool { return s.Shown.Frame != nil && s.Shown.Frame.Own[0] != 0 }

// until runs frames on the real clock, which the host's goroutine keeps.
func until(t *testing.T, what string, happened func() bool, sessions ...*Session) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("waited in vain until", what)
		}
		for _, s := range sessions {
			s.Update(time.Now(), nil)
		}
	}
}

func TestGuestNeedsNoFrameFromTheHostingPlayer(t *testing.T) {
	host, guest := hostAndGuest(t)
	from := guest.Shown.Frame.Confirmed
	until(t, "a second is confirmed", func() bool { return guest.Shown.Frame.Confirmed > from+game.TicksPerSecond }, guest)

	host.Close(time.Now())
	until(t, "the guest is told", func() bool { return guest.Status().Stage == netcode.StageEnded }, guest)
	if reason := guest.Status().Err.Error(); !strings.Contains(reason, "the host closed the match") {
		t.Errorf("the reason is %q", reason)
	}
}

func TestMuteOutlastsANewName(t *testing.T) {
	host, guest := hostAndGuest(t)
	guest.Client.Say("one")
	until(t, "the host hears", func() bool { return len(host.Chat.Lines()) == 1 }, host, guest)
	host.Chat.SetMuted(host.Chat.Lines()[0].From, true)

	guest.SetPlayers(rider("Cy").Client.Players)
	until(t, "the name changes", func() bool { return host.Host.Guests()[0].Name == "Cy" || host.Host.Guests()[1].Name == "Cy" }, host, guest)
	guest.Client.Say("two")
	until(t, "the guest's line is sent on", func() bool { return len(guest.Chat.Lines()) == 2 }, host, guest)
	host.Client.Say("three")
	until(t, "the host hears itself", func() bool { return len(host.Chat.Lines()) > 0 }, host, guest)
	if lines := host.Chat.Lines(); lines[0].Text != "three" {
		t.Errorf("the host heard %+v", lines)
	}
}

func TestSilentHostNamesTheFirewallAndThePort(t *testing.T) {
	deaf, err := transport.Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer deaf.Close()
	guest := Join(target(t, deaf.Addr().String()), reach.JoinConfig{}, rider("Bo"))
	defer guest.Close(time.Now())
	until(t, "the name is resolved", func() bool { return guest.Client != nil }, guest)
	for second := range 8 {
		guest.Update(time.Now().Add(time.Duration(second)*time.Second), nil)
	}
	if err := guest.Status().Err; err == nil || !strings.Contains(err.Error(), "firewall") || !strings.Contains(err.Error(), "UDP port") {
		t.Errorf("got %v", err)
	}
}

// fly runs an offline match at 20 frames a second, on simulated time.
func fly(s *Session, ticks int, reading func(tick int) input.Reading, watch func(*game.State, game.DragonID)) {
	for tick := range ticks {
		time.Sleep(game.TickLength)
		s.Update(time.Now(), []input.Reading{reading(tick)})
		for frame, at := s.Shown.Frame, game.Tick(0); frame != nil && frame.FirstConfirmed+at <= frame.Confirmed; at++ {
			watch(&frame.World(frame.FirstConfirmed+at).State, frame.Own[0])
		}
	}
}

func idle(int) input.Reading { return input.Reading{} }

func TestPauseLosesNoTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := Play(netcode.HostConfig{}, rider("Ada"))
		fly(s, 40, idle, func(*game.State, game.DragonID) {})
		before := s.Shown.View.Time
		now := time.Now().Add(time.Hour)
		s.Pause(now)
		s.Update(now.Add(game.TickLength), nil)
		if moved := s.Shown.View.Time - before; moved < 0.5 || moved > 1.5 {
			t.Errorf("one tick after a pause the view has moved %v ticks", moved)
		}
	})
}

func TestCourseWaitsForFlapsAndThenRunsOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := Play(netcode.HostConfig{Lobby: true}, rider("Ada"))
		var course Course
		fly(s, 2*longestLesson, idle, course.Watch)
		if course.Lesson != LessonFlap {
			t.Fatalf("with no flap the course went on to lesson %d", course.Lesson)
		}
		flapAndSteer := func(tick int) input.Reading { return input.Reading{Flap: tick%6 == 0, Steer: float64(tick/10%2*2 - 1)} }
		fly(s, 2*shortestLesson, flapAndSteer, course.Watch)
		if course.Lesson != LessonLance {
			t.Fatalf("after flapping and steering the lesson is %d", course.Lesson)
		}
		fly(s, 5*longestLesson, idle, course.Watch)
		if course.Lesson != Taught {
			t.Errorf("the course stopped at lesson %d", course.Lesson)
		}
	})
}

func TestTallyKeepsTheLongestStreakOfItsRound(t *testing.T) {
	var tally Tally
	var state game.State
	for _, step := range []struct{ round, streak uint8 }{{1, 9}, {2, 1}, {2, 3}, {2, 0}} {
		state.Round.Number, state.Dragons[5] = uint32(step.round), game.Dragon{ID: 7, Streak: step.streak, Score: 4}
		if _, ended := tally.Watch(&state, 7); ended {
			t.Fatal("the round ended early")
		}
	}
	state.EventPool[0], state.EventCount = game.Event{Kind: game.EventRoundEnd}, 1
	if figures, ended := tally.Watch(&state, 7); !ended || figures.Streak != 3 || figures.Score != 4 {
		t.Errorf("got %+v, ended %v", figures, ended)
	}
}
