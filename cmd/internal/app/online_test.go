package app

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/scene/title"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

// online has Ada host a match, and Bo call her.
func online(t *testing.T, config netcode.HostConfig, to title.Destination) (ada, bo *rig) {
	ada = newRig(t)
	ada.rides("Ada")
	bo = ada.neighbour("Bo")
	address, err := ada.Title.Host("127.0.0.1:0", config)
	if err != nil {
		t.Fatal(err)
	}
	to.Address = address.String()
	bo.Title.Join(to)
	return ada, bo
}

func TestLobbyFromPasswordToKick(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, bo := online(t, netcode.HostConfig{Lobby: true, Password: "ember", Match: netcode.Match{Bots: 2}}, title.Destination{})
		bo.looks("calling", "Cancel")
		bo.sees("password")
		bo.write("ember")
		bo.press(ebiten.KeyEnter)
		bo.sees("lobby")

		ada.shortcut(ebiten.KeyC)
		if copied, _ := ada.clipboard.Read(); copied+":7420" != bo.Saved.Settings.Recent[0] {
			t.Errorf("Ada copied %q, and Bo joined %q", copied, bo.Saved.Settings.Recent[0])
		}
		bo.choose("Ready")
		ada.until("Bo's readiness", func() bool { return ada.focused("Start the round (1 ready)") })
		ada.choose("Mode")
		bo.until("teams", func() bool { return bo.match().Round.Mode == game.ModeTeams })
		bo.looks("changed", "get ready again")
		bo.choose("Ready", "Chat")
		bo.write("Καλημέρα! I will take the moon side, if nobody minds")
		bo.press(ebiten.KeyEnter)
		ada.until("Bo's word and readiness", func() bool {
			state := ada.match().Shown.View.Confirmed
			seat, _ := state.Find(bo.match().Own[0])
			return state.Dragons[seat].Ready && len(ada.match().Chat.Lines()) == 1
		})
		ada.looks("host", "· ready", "(1 ready)", "Καλημέρα", "127.0.0.")
		bo.looks("guest", "Teams in Caldera")

		bo.press(ebiten.KeySpace)
		bo.looks("flying about", "Ready: waiting")
		ada.choose("Invite friends")
		ada.looks("invitation", "Open the router's port")
		ada.press(ebiten.KeyEscape)
		ada.choose("Close the match")
		ada.looks("closing", "Go back")
		ada.choose("Go back", "Riders", "Bo", "Mute")
		if len(ada.match().Chat.Lines()) != 0 {
			t.Error("a muted line is still there")
		}
		ada.looks("other rider", "Kick")
		ada.choose("Kick")
		bo.sees("title")
		bo.press(ebiten.KeySpace)
		bo.looks("kicked", "the host removed you")
	})
}

func TestSpectatorFollowsChatsAndTakesASeat(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, bo := online(t, netcode.HostConfig{Match: netcode.Match{Bots: 1}}, title.Destination{Spectate: true})
		bo.sees("match")
		bo.until("Ada's rider", func() bool { return bo.people() == 1 && ada.match().Own[0] != 0 })
		for range 3 {
			if bo.match().Viewer.Smoother.Follow != ada.match().Own[0] {
				bo.press(ebiten.KeyArrowRight)
			}
		}
		if own := bo.match().Shown.View.Own; len(own) != 1 || own[0] != ada.match().Own[0] {
			t.Errorf("the view follows %v", own)
		}
		bo.looks("watching", "Watching Ada", "Take a seat")

		bo.loseFocus()
		if bo.top() != nil {
			t.Fatalf("online, losing the focus led to %q", bo.traced)
		}
		bo.press(ebiten.KeyT)
		bo.write("hello")
		bo.looks("typing", "hello")
		bo.press(ebiten.KeyEnter)
		ada.until("the line", func() bool { return len(ada.match().Chat.Lines()) == 1 })
		ada.looks("reading", "hello")

		bo.press(ebiten.KeyEnter)
		ada.until("Bo's seat", func() bool { return ada.people() == 2 })
	})
}

func TestLostLinkShowsWhyAndComesBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, bo := online(t, netcode.HostConfig{}, title.Destination{})
		bo.sees("match")
		bo.match().Link.Set(transport.Conditions{CutIn: true, CutOut: true})
		bo.sees("reconnecting")
		bo.looks("banner", "Lost the host", "Leave the match")
		bo.wait(time.Second)
		bo.press(ebiten.KeySpace, ebiten.KeyEscape)
		if !bo.focused("Leave the match") {
			t.Errorf("a flap and Esc led to %q", bo.traced)
		}
		if !strings.Contains(bo.stderr.String(), "lost the host") {
			t.Errorf("standard error has %q", &bo.stderr)
		}
		bo.match().Link.Set(transport.Conditions{})
		bo.sees("match")
	})
}
