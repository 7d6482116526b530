package app

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/scene/title"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/netcode"
	"wyrmlance/netcode/reach"
	"wyrmlance/render/paint/painttest"
)

// doors is a network on which an heir's code is its address.
type doors struct{ *network }

type doorPort struct{ *hostPort }

func (d doors) Listen(string) (session.HostPort, error) {
	return doorPort{&hostPort{socket: socket{d.Attach()}}}, nil
}

func (p doorPort) Status() reach.HostStatus { return reach.HostStatus{Long: p.Addr().String()} }

// withHeir has Ada host a round, and Bo stand ready to take it over.
func withHeir(t *testing.T) (ada, bo *rig) {
	ada = newRig(t)
	ada.rides("Ada")
	bo = ada.neighbour("Bo")
	ada.Session.Heirs, bo.Session.Heirs = doors{ada.network()}, doors{ada.network()}
	address, err := ada.Title.Host("127.0.0.1:0", netcode.HostConfig{Match: netcode.Match{Bots: 1}})
	if err != nil {
		t.Fatal(err)
	}
	bo.Title.Join(title.Destination{Address: address.String()})
	ada.until("an heir", func() bool { return ada.match().Host.Heirs().Next() != 0 })
	return ada, bo
}

func TestHostsMenusMoveWithTheMatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, bo := withHeir(t)
		ada.press(ebiten.KeyEscape)
		ada.choose("Pause for all")
		ada.wait(time.Second)
		bo.looks("paused", "The host has paused the match")
		ada.choose("Go on for all")
		ada.wait(time.Second / 2)
		bo.looks("counting down", "Play goes on in 3")
		ada.wait(3 * time.Second)

		ada.press(ebiten.KeyEscape)
		ada.choose("Riders", "Bo", "Make them the host")
		ada.until("the takeover", func() bool { return ada.match().Heir() != "" })
		ada.looks("taking over", "Bo is taking over the match")
		bo.until("the match", func() bool { return bo.match().Host != nil && bo.match().Host.Heirs().Next() != 0 })
		ada.looks("handed over", "Bo hosts the match now")
		if ada.match().Host != nil || ada.match().Reachability != nil || bo.match().Reachability == nil {
			t.Fatal("the host's part has not moved")
		}

		ada.press(ebiten.KeyF3)
		bo.press(ebiten.KeyEscape)
		bo.choose("Leave or close the match")
		bo.looks("leave or close", "Ada takes over", "Close the match")
		bo.choose("Leave the match")
		ada.until("the match again", func() bool { return ada.match().Host != nil })
		ada.wait(time.Second)
		outside(func() { painttest.Check(picture{t, "marked"}, ada.Canvas, 1280, 720, ada.Draw) })
		if !ada.Canvas.Shows("You host the match now") || !ada.Canvas.Shows("new host") {
			t.Error("the move is not announced, or not marked on the timeline")
		}
	})
}

func TestClosedMatchEndsThoughAnHeirStandsReady(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, bo := withHeir(t)
		ada.press(ebiten.KeyEscape)
		ada.choose("Leave or close the match", "Close the match")
		bo.sees("title")
	})
}

func TestRiderLeftAloneSeesTheStandingsOrPlaysOn(t *testing.T) {
	for _, playsOn := range []bool{true, false} {
		synctest.Test(t, func(t *testing.T) {
			ada, bo := withHeir(t)
			ada.network().host.Close()
			bo.sees("reconnecting")
			bo.until("the offer", bo.match().Succession.CanInsist)
			bo.looks("alone", "Standings", "Play on with the bots")
			if tick := bo.match().Confirmed().Tick; playsOn {
				bo.choose("Play on with the bots")
				bo.until("play", func() bool { return bo.top() == nil && bo.match().Confirmed().Tick > tick+20 })
				return
			}
			time.Sleep(netcode.HoldSeats)
			bo.sees("no heir")
			bo.looks("no heir", "Standings", "no other rider could take the match over")
		})
	}
}
