package app

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/scene/title"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

// These tests change the screen under a player's hands.

// fliesOn presses what flying does, and now and then Enter, for some seconds.
func (r *rig) fliesOn(seconds int) {
	for range seconds {
		for _, key := range []ebiten.Key{ebiten.KeyArrowDown, ebiten.KeyX, ebiten.KeySpace, ebiten.KeyEnter} {
			r.press(key)
			r.wait(200 * time.Millisecond)
		}
	}
}

func TestALineBeingTypedOutlastsWhatTheMatchDoes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, bo := online(t, netcode.HostConfig{Lobby: true}, title.Destination{})
		bo.sees("lobby")
		bo.press(ebiten.KeyT)
		bo.write("wait")
		ada.choose("Start the round")
		ada.until("play", ada.inPlay)
		bo.write(" for")
		ada.match().Host.OpenLobby()
		ada.sees("lobby")
		bo.match().Link.Set(transport.Conditions{CutIn: true, CutOut: true})
		bo.wait(8 * time.Second)
		bo.write(" me")
		bo.press(ebiten.KeyEnter) // cannot be sent yet, and so stays
		bo.match().Link.Set(transport.Conditions{})
		bo.wait(8 * time.Second)
		bo.press(ebiten.KeyEnter)
		ada.wait(time.Second)
		if lines := ada.match().Chat.Lines(); len(lines) != 1 || lines[0].Text != "wait for me" || bo.traced[0] != "lobby" {
			t.Errorf("Ada heard %v, and Bo is on %q", lines, bo.traced)
		}

		bo.choose("Name")
		bo.write("Bod")
		ada.choose("Start the round")
		ada.until("play", ada.inPlay)
		bo.write("il")
		bo.press(ebiten.KeyEnter)
		if name := bo.Saved.Settings.Name; name != "Bodil" || bo.traced[0] != "match" {
			t.Errorf("the name is %q, on %q", name, bo.traced)
		}
	})
}

func TestAPageThatOpensByItselfWaitsForTheHandsToRest(t *testing.T) {
	for page, cause := range map[string]func(host, guest *rig){
		"lobby":        func(host, _ *rig) { host.match().Host.OpenLobby() },
		"title":        func(host, _ *rig) { host.showTitle(nil) },
		"reconnecting": func(_, guest *rig) { guest.match().Link.Set(transport.Conditions{CutIn: true}) },
	} {
		t.Run(page, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ada, bo := online(t, netcode.HostConfig{}, title.Destination{})
				bo.until("play", bo.inPlay)
				cause(ada, bo)
				bo.until(page, func() bool {
					bo.press(ebiten.KeySpace)
					return bo.traced[0] == page
				})
				opened := bo.traced
				if bo.fliesOn(5); bo.traced != opened {
					t.Fatalf("flying on led from %q to %q", opened, bo.traced)
				}
				bo.looks("waiting", "Let go")
				bo.wait(time.Second)
				if bo.press(ebiten.KeyArrowDown); bo.traced == opened {
					t.Error("after a rest the page is still deaf")
				}
			})
		})
	}
}

func TestOnePlayersLostGamepadPausesUnderTheOthersHands(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := offline(t, netcode.Match{})
		r.plugIn()
		r.press(ebiten.KeySpace)
		r.push(0, devices.South)
		r.pads = nil
		if r.fliesOn(2); r.traced != [3]string{"pause", "Resume"} {
			t.Errorf("the match is on %q", r.traced)
		}
	})
}

func TestOfflineResultsWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := offline(t, netcode.Match{Mode: game.ModeWaves, Round: 2 * time.Second})
		r.sees("results")
		r.wait(time.Minute)
		if entries, _ := r.Saved.Shelf.Scan(); r.traced[0] != "results" || r.match().Round.Number != 1 || len(entries) != 1 {
			t.Fatalf("left alone, the game is on %q in round %d, with %d replays", r.traced, r.match().Round.Number, len(entries))
		}
		r.press(ebiten.KeyEnter)
		r.until("the rematch", r.inPlay)
		r.sees("results")
		r.wait(time.Minute)
		r.press(ebiten.KeyEscape)
		r.choose("Go to the lobby")
		r.sees("lobby")
	})
}

func TestALateSkipOfTheLastKillIsNoRematch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := offline(t, netcode.Match{Bots: 15, Skill: game.SkillChampion, Round: 10 * time.Second})
		r.sees("last kill")
		r.until("the clip's end", func() bool { return r.traced[0] != "last kill" })
		r.wait(200 * time.Millisecond)
		r.press(ebiten.KeyEnter)
		if r.wait(2 * time.Second); r.traced[0] != "results" {
			t.Errorf("the game is on %q", r.traced)
		}
	})
}
