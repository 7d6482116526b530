package app

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/scene/title"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

// These tests do what a screen says, and expect what it promised.

func TestFriendsJoinWhereverAPageInvitesThem(t *testing.T) {
	for page, open := range map[string]func(r *rig){
		"play": func(r *rig) { r.choose("Play") },
		"lobby": func(r *rig) {
			r.rides("Ada")
			r.choose("Host", "Open the lobby")
		},
		"pause": func(r *rig) {
			r.choose("Play", "Fly")
			r.until("play", r.inPlay)
			r.press(ebiten.KeyEscape)
		},
	} {
		t.Run(page, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t)
				r.plugIn()
				open(r)
				r.sees(page)
				r.press(devices.ShareKey)
				r.push(0, devices.South)
				r.wait(time.Second)
				if r.looks("joined", "Player 3 has joined: A flaps"); r.traced[0] != page {
					t.Fatalf("joining led to %q", r.traced)
				}
				r.push(0, devices.South) // now it works the menu, whose first button goes on
				r.until("three riders", func() bool { return r.inPlay() && r.people() == 3 })
			})
		})
	}
}

func TestFriendsOfThePlayPageDoNotFollowToAnotherMatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.choose("Play")
		r.press(devices.ShareKey, ebiten.KeyEscape)
		r.choose("Play", "Fly")
		if r.until("play", r.inPlay); r.people() != 1 {
			t.Errorf("%d people ride", r.people())
		}
	})
}

func TestWhatAMatchBeganWithStaysAmongItsChoices(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		own := *arenas.All()[1]
		own.Name = arenas.All()[0].Name // a file may bear any name
		began := netcode.Match{Arena: &own, Bots: 8, Round: 90 * time.Second}
		r, _ := online(t, netcode.HostConfig{Lobby: true, Match: began}, title.Destination{})
		r.sees("lobby")
		for _, row := range []string{"Arena", "Bots", "Round"} {
			r.reach(byKeys, row)
			r.press(ebiten.KeyArrowRight)
			for steps := 0; r.match().Host.Match() != began; steps++ {
				if r.press(ebiten.KeyArrowRight); steps > 50 {
					t.Fatalf("%s never comes round again", row)
				}
			}
		}
	})
}

func TestRestartKeepsTheArena(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := offline(t, netcode.Match{Bots: 5})
		arena := r.match().Shown.View.Arena.Name
		r.press(ebiten.KeyEscape)
		r.choose("Restart the round")
		r.until("round 2", func() bool { return r.match().Round.Number == 2 })
		if now := r.match().Shown.View.Arena.Name; now != arena {
			t.Errorf("%s became %s", arena, now)
		}
	})
}

func TestAWorsenedLinkIsMarkedForAsLongAsItLasts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, bo := online(t, netcode.HostConfig{}, title.Destination{})
		bo.sees("match")
		bo.match().Link.Set(transport.Conditions{RTT: 150 * time.Millisecond})
		bo.looks("delay", "Simulated: +150 ms")
		ada.match().Link.Set(transport.Conditions{Loss: 0.02})
		ada.press(ebiten.KeyEscape)
		ada.looks("loss, in a menu", "Simulated: 2% loss")
		bo.match().Link.Set(transport.Conditions{})
		if bo.looks("mended"); bo.Canvas.Shows("Simulated") {
			t.Error("the mark stays")
		}
	})
}

func TestANameIsShownAsItWillBeKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, bo := online(t, netcode.HostConfig{Lobby: true}, title.Destination{})
		bo.sees("lobby")
		bo.choose("Name")
		bo.write("Ada")
		bo.press(ebiten.KeyEnter)
		ada.wait(time.Second)
		bo.choose("Riders")
		bo.reach(byKeys, "Ada 2")
	})
}

func TestPlayShowsTheArenaThatOpens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.Saved.Settings.Match.Mode, r.Saved.Settings.Match.Bots = game.ModeMelee, 63
		r.choose("Play")
		r.looks("preview")
		r.choose("Fly")
		r.until("play", r.inPlay)
		if opened := r.match().Shown.View.Arena; !r.Canvas.Shows("First: "+opened.Name) || opened.MaxRiders < 64 {
			t.Errorf("the match opened on %s, after a page that said %v", opened.Name, r.Canvas.Lines())
		}
	})
}
