package app

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/campaign"
	"wyrmlance/cmd/internal/scene/title"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/reach"
	"wyrmlance/render/paint/painttest"
)

// doors is a network on which an heir's code is its address.
type doors struct {
	*network
	opened map[netip.AddrPort]*hostPort
}

type doorPort struct{ *hostPort }

func (d doors) Listen(string) (session.HostPort, error) {
	port := &hostPort{socket: socket{d.Attach()}}
	d.opened[port.Addr()] = port
	return doorPort{port}, nil
}

func (p doorPort) Status() reach.HostStatus { return reach.HostStatus{Long: p.Addr().String()} }

// withHeir has Ada host a round, and Bo stand ready to take it over.
func withHeir(t *testing.T) (ada, bo *rig) {
	ada = newRig(t)
	return ada, ada.hostsForHeir(netcode.HostConfig{Match: netcode.Match{Bots: 1}})
}

func (r *rig) hostsForHeir(config netcode.HostConfig) (bo *rig) {
	r.rides("Ada")
	r.Session.Heirs = doors{r.network(), map[netip.AddrPort]*hostPort{}}
	if _, err := r.Title.Host("127.0.0.1:0", config); err != nil {
		r.t.Fatal(err)
	}
	return r.joinsAsHeir("Bo")
}

func (r *rig) joinsAsHeir(name string) *rig {
	guest := r.neighbour(name)
	guest.Session.Heirs = r.Session.Heirs
	guest.Title.Join(title.Destination{Address: r.match().Reachability.Listening.String()})
	r.wait(2 * time.Second)
	return guest
}

func (r *rig) leavesTheMatch() {
	r.press(ebiten.KeyEscape)
	r.choose("Leave or close the match", "Leave the match")
	r.wait(time.Second)
}

func TestHostsMenusMoveWithTheMatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, bo := withHeir(t)
		ada.press(ebiten.KeyEscape)
		ada.choose("Pause for all")
		ada.wait(time.Second)
		bo.looks("paused", "The host has paused the match")
		ada.looks("pausing", "Paused")
		ada.choose("Go on for all")
		ada.wait(time.Second / 2)
		bo.looks("counting down", "Play goes on in 3")
		ada.wait(3 * time.Second)

		ada.press(ebiten.KeyEscape)
		ada.choose("Riders", "Bo")
		ada.looks("hand to", "Make them the host")
		ada.choose("Make them the host")
		ada.until("the takeover", func() bool { heir, _ := ada.match().Holding(); return heir.ID != 0 })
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
			ada := newRig(t)
			bo := ada.hostsForHeir(netcode.HostConfig{Match: netcode.Match{Mode: game.ModeTeams, Bots: 2}})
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
			bo.looks("no heir", "Standings", "Moon", "no other rider could take the match over")
		})
	}
}

func TestMutesAndTheShortCodeAndTheListingOutlastTheHost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, bo := withHeir(t)
		cy, invites := ada.joinsAsHeir("Cy"), &ada.match().Reachability.Invites
		invites.Listed = true
		ada.Saved.ServerChoices.MeetFlag = "meet.test"
		invites.Start(session.Servers{Meet: "meet.test"})
		code := reach.CodeSecret(ada.match().Host.Pass())
		bo.match().Chat.SetMuted(cy.match().Client.Self(), true)
		ada.match().Host.Heirs().HandTo(bo.match().Client.Self())
		ada.wait(3 * time.Second)
		cy.says("hello")
		if len(bo.match().Chat.Lines()) != 0 || len(ada.match().Chat.Lines()) != 1 {
			t.Errorf("Bo heard %v, and Ada %v", bo.match().Chat.Lines(), ada.match().Chat.Lines())
		}
		front := bo.Session.Heirs.(doors).opened[bo.match().Reachability.Listening]
		if invite := front.invites[len(front.invites)-1]; invite.Meet != "meet.test" || invite.Code != code || front.listing.Name != "Ada's match" {
			t.Errorf("the new host invites with %+v, and is listed as %+v", invite, front.listing)
		}
		if bo.match().Reachability.Invites.Withdraw(); front.invites[len(front.invites)-1].Code == code {
			t.Error("the inherited code cannot be withdrawn")
		}
	})
}

func TestQuestGoesOnThoughItsHostNeverChoseTheNextStage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, legs := newRig(t), campaign.Legs(time.Now())
		bo := ada.hostsForHeir(netcode.HostConfig{Match: legs[0].Match(game.DifficultyEasy), Lobby: true})
		ada.match().Host.StartRound()
		ada.winsTheStage()
		ada.match().Host.SetMatch(legs[0].Match(game.DifficultyEasy))
		ada.wait(time.Second / 2)
		ada.leavesTheMatch()
		bo.until("the lobby", bo.match().InLobby)
		if won, _ := campaign.StagesWon(&bo.Saved.Progress); won != 1 || bo.match().Shown.View.Arena.Name != legs[1].Name {
			t.Errorf("Bo has won %d stages, and is in %s", won, bo.match().Shown.View.Arena.Name)
		}
	})
}

func TestOldHostIsOfferedItsSeatAfterLeavingAndAfterACrash(t *testing.T) {
	// The one guest of a host that has crashed is no majority, and waits until the host is back.
	for _, c := range []struct{ crashes, third bool }{{false, true}, {true, true}, {true, false}} {
		synctest.Test(t, func(t *testing.T) {
			data := t.TempDir()
			ada := newRigIn(t, data)
			bo := ada.hostsForHeir(netcode.HostConfig{})
			if c.third {
				ada.joinsAsHeir("Cy")
			}
			ada.wait(time.Second)
			own, back := ada.match().Own, ada
			if c.crashes {
				ada.network().host.Close()
				*ada.peers = (*ada.peers)[1:]
				ada.Saved.Claim.Release()
				back = newRigIn(t, data)
				back.peers, back.Session, *bo.peers = bo.peers, bo.Session, append(*bo.peers, back)
				back.rides("Ada")
			} else {
				ada.leavesTheMatch()
			}
			back.looks("offer", "Rejoin the match")
			back.click(title.Offer)
			back.until("the match", back.inPlay)
			if back.match().Own != own || back.Saved.Ticket().Codes != nil {
				t.Errorf("Ada was %v and is %v; her ticket is %v", own, back.match().Own, back.Saved.Ticket())
			}
		})
	}
}

func TestOfferToRejoinSaysWhenTheMatchIsGoneAndRunsOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, bo := withHeir(t)
		ada.leavesTheMatch()
		bo.press(ebiten.KeyEscape)
		bo.choose("Close the match", "Close it")
		ada.click(title.Offer)
		ada.wait(13 * time.Second)
		ada.looks("gone", "none of its riders answers")
		time.Sleep(netcode.HoldSeats)
		if ada.frame(); ada.Saved.Ticket().Codes != nil || bo.Saved.Ticket().Codes != nil {
			t.Error("a ticket is still on offer")
		}
	})
}
