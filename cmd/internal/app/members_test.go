package app

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/scene/title"
	"wyrmlance/netcode"
)

func (r *rig) says(line string) {
	r.press(ebiten.KeyT)
	r.write(line)
	r.press(ebiten.KeyEnter)
	r.wait(time.Second)
}

// joins brings one more machine into the match that is hosted here.
func (r *rig) joins(name string, to title.Destination) *rig {
	guest := r.neighbour(name)
	to.Address = r.match().Reachability.Listening.String()
	guest.Title.Join(to)
	r.wait(2 * time.Second)
	return guest
}

func TestSpectatorsHaveNamesAndCanBeKicked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, bo := online(t, netcode.HostConfig{Lobby: true}, title.Destination{Spectate: true})
		bo.sees("lobby")
		cy := ada.joins("Cy", title.Destination{Spectate: true})
		ada.looks("roster", "Bo", "Cy", "watching", "Cy is watching")
		cy.says("hello")
		if lines := bo.match().Chat.Lines(); len(lines) != 1 || lines[0].Name != "Cy" {
			t.Errorf("Bo heard %v", lines)
		}
		cy.choose("Name")
		cy.write("Cyril")
		cy.press(ebiten.KeyEnter)
		ada.wait(time.Second)

		ada.choose("Riders", "Bo", "Kick")
		bo.sees("title")
		ada.choose("Cyril", "Kick and keep out")
		cy.sees("title")
		for guest, want := range map[*rig]string{bo: "lobby", cy: "join"} {
			guest.Title.Join(title.Destination{Address: guest.Saved.Settings.Recent[0]})
			guest.sees(want)
		}
		cy.looks("kept out", "banned")
	})
}

func TestMuteFollowsThePersonThroughSeats(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, bo := online(t, netcode.HostConfig{}, title.Destination{})
		bo.sees("match")
		bo.press(ebiten.KeySpace, devices.ShareKey)
		ada.until("three riders", func() bool { return ada.people() == 3 })
		ada.press(ebiten.KeyEscape)
		ada.choose("Riders", "Bo, Player 2", "Mute")
		ada.scene.Pages().Clear()
		ada.wait(5 * time.Second)

		bo.press(ebiten.KeyEscape)
		bo.choose("Riders", "Give up the seat and watch")
		ada.wait(time.Second)
		if ada.looks("watching", "Bo is watching"); ada.Canvas.Shows("Bo has left") {
			t.Error("one who only watches is said to have left")
		}
		bo.choose("Take a seat")
		bo.scene.Pages().Clear()
		ada.until("Bo's new seat", func() bool { return ada.people() == 2 })
		bo.says("can you hear me")
		if heard, sent := ada.match().Chat.Lines(), bo.match().Chat.Lines(); len(heard) != 0 || len(sent) != 1 {
			t.Errorf("Bo said %v, and Ada heard %v", sent, heard)
		}
	})
}
