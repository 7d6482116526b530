package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/reason"
	"wyrmlance/sound"
)

var (
	menuHint       = ui.Hint{Intent: widget.Pause, Action: "Menu"}
	spectatorHints = []ui.Hint{{Intent: widget.Left | widget.Right, Action: "Follow"}, {Intent: widget.Ready, Action: "Take a seat"}, menuHint}
)

// seats keeps the host told of who plays at this machine, or picks whom they watch.
type seats struct {
	env     *scene.Env
	session *session.Session

	asked   seatRequest
	ready   bool
	goingOn bool   // the hosting player has asked for a round or the lobby
	caption string // whom a spectator follows
}

type seatRequest struct {
	riders [netcode.MaxLocalPlayers]game.Profile
	count  int
}

func (s *seats) wanted() seatRequest {
	r := seatRequest{s.env.Saved.Riders, s.env.Devices.Players()}
	for player := range r.riders {
		r.riders[player].Ready = s.ready
	}
	return r
}

func (s *seats) ask() {
	s.asked = s.wanted()
	s.session.SetPlayers(s.asked.riders[:s.asked.count])
}

func (s *seats) update() {
	if !s.session.Spectating() {
		if s.wanted() != s.asked {
			s.ask()
		}
		return
	}
	if name := s.env.Saved.Riders[0].Name; name != s.asked.riders[0].Name {
		s.asked.riders[0].Name = name
		s.session.Client.SetName(name.String())
	}
	if _, there := s.session.Confirmed().Find(s.following()); !there {
		s.follow(0)
	}
}

func (s *seats) setSpectating(spectating bool) {
	s.env.Devices.ResetPlayers()
	if spectating {
		s.session.SetPlayers(nil)
	} else {
		s.ask()
	}
	s.follow(0)
}

// refused shows why the host said no, and falls back to the seats that it has given.
func (s *seats) refused(why error) {
	s.env.Notices.Warn(why)
	s.env.Speaker.Blip(sound.Refuse)
	if errors.Is(why, reason.ChatTooFast) {
		return
	}
	seated := slices.Index(append(s.session.Own[:], 0), 0)
	if s.session.Spectating() != (seated == 0) {
		s.setSpectating(seated == 0)
	}
	for s.env.Devices.Players() > max(seated, 1) {
		s.env.Devices.DropPlayer()
	}
}

func (s *seats) worn(colour uint8, except int) bool {
	return slices.ContainsFunc(s.session.People(), func(seat game.Seat) bool {
		dragon := &s.session.Confirmed().Dragons[seat]
		return dragon.Colour == colour && dragon.ID != s.session.Own[except]
	})
}

// goOn is the one press that asks for the next round.
func (s *seats) goOn() {
	if s.session.Host != nil {
		s.direct(s.session.Host.StartRound)
	} else {
		s.ready = !s.ready
	}
}

// direct has the host leave this round.
func (s *seats) direct(leave func()) {
	s.goingOn = true
	leave()
}

// beginRound forgets who was ready. The host does so too, and need not be told.
func (s *seats) beginRound() {
	s.ready, s.goingOn = false, false
	for player := range s.asked.riders {
		s.asked.riders[player].Ready = false
	}
}

// goOnLabel says what goOn would do.
func (s *seats) goOnLabel(forHost string) string {
	ready := slices.DeleteFunc(s.session.People(), func(seat game.Seat) bool { return !s.session.Confirmed().Dragons[seat].Ready })
	switch {
	case s.session.Host != nil && len(ready) > 0:
		return fmt.Sprintf("%s (%d ready)", forHost, len(ready))
	case s.ready:
		return "Ready: waiting"
	case s.session.Host == nil && s.session.InLobby():
		return "Ready"
	}
	return forHost
}

func (s *seats) spectate(in *widget.Input) {
	switch {
	case in.Has(widget.Ready):
		s.setSpectating(false)
	case in.Has(widget.Left):
		s.followNext(-1)
	case in.Has(widget.Right):
		s.followNext(1)
	}
}

func (s *seats) following() game.DragonID { return s.session.Viewer.Smoother.Follow }

// viewed returns the rider whom the camera is on.
func (s *seats) viewed() game.DragonID { return cmp.Or(s.following(), s.session.Own[0]) }

func (s *seats) followNext(by int) {
	s.follow(scene.NextRider(s.session.Confirmed(), s.following(), by))
}

func (s *seats) follow(id game.DragonID) {
	s.session.Viewer.Smoother.Follow, s.caption = id, ""
	if seat, seated := s.session.Confirmed().Find(id); seated {
		s.caption = "Watching " + s.session.Confirmed().Names[seat].String()
	} else if s.session.Spectating() {
		s.caption = "Watching"
	}
}
