package title

import (
	"cmp"
	"errors"

	"wyrmlance/cmd/internal/menu/invite"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode"
	"wyrmlance/netcode/reach"
	"wyrmlance/netcode/transport"
)

// Destination says how to get into someone else's match.
type Destination struct {
	Address  string // or an invite
	Password string
	Spectate bool
}

// joining is a session that has no picture yet.
type joining struct {
	*session.Session
	to Destination
}

// Join joins a match. A failure leaves the player on the Join page, with the reason.
func (t *Scene) Join(to Destination) {
	config := t.env.SessionConfig()
	config.Client.Password = to.Password
	if to.Spectate {
		config.Client.Players = nil
	}
	target, err := reach.Parse(to.Address)
	if err != nil {
		t.failToJoin(to, err)
		return
	}
	t.await(session.Join(target, t.env.Saved.JoinConfig(), config), to)
}

// rejoin takes the player back into the match that they hosted.
func (t *Scene) rejoin() {
	t.await(session.Rejoin(t.env.Saved.Ticket(), t.env.Saved.JoinConfig(), t.env.SessionConfig()), Destination{})
}

func (t *Scene) await(s *session.Session, to Destination) {
	t.joining = &joining{s, to}
	p := invite.JoiningPage(&t.Menus, s)
	p.Closed = func() {
		if t.joining == nil {
			return
		}
		if route := s.Route.Status(); route.Stage == reach.AwaitingHost {
			t.env.Notices.Report(route.Err) // the player has given up
		}
		t.joining = nil
		t.env.CloseSession(s)
	}
	t.pages.Open(p)
}

func (t *Scene) updateJoining() {
	j := t.joining
	j.Update(t.env.Now, nil)
	if status := j.Status(); status.Stage == netcode.StageEnded {
		t.pages.Back()
		t.failToJoin(j.to, cmp.Or(status.Err, session.ErrEnded))
	} else if j.Shown.View != nil {
		t.joining = nil
		if t.env.Saved.Ticket().Codes != nil {
			t.env.Saved.KeepTicket(session.Ticket{})
		}
		if saved := t.env.Saved; !j.Target.IsInvite() {
			saved.Settings.Remember(j.to.Address)
			saved.Changed = true
		} else if !saved.Named {
			t.env.Notices.Tell("You have no name yet: choose one under Riders, in the menu")
		}
		t.fly(j.Session)
	}
}

// failToJoin shows why, on the page where it can be put right.
func (t *Scene) failToJoin(to Destination, reason error) {
	if t.pages.Top() == t.home {
		t.openJoin(to)
	}
	if errors.Is(reason, transport.ErrPassword) {
		if t.join != nil && t.pages.Top() == &t.join.Page {
			t.openPassword(to)
		}
		if netcode.CleanPassword(to.Password) == "" {
			reason = errors.New("this match needs a password")
		}
	}
	t.pages.Top().Problem = t.env.Refuse(reason)
}

func (t *Scene) openPassword(to Destination) {
	password := &widget.Field{Limit: maxSecretRunes, Secret: true}
	join := func() {
		to.Password = password.Text()
		password.Suggest(to.Password)
		t.Join(to)
	}
	t.pages.Open(&ui.Page{Name: "password", Title: "This match is locked", EnterLabel: "Join", Items: ui.Fixed(
		widget.Item{ID: "password", Label: "Password", Help: "The host chose it.", Field: password, Press: join},
		widget.Button("join", "Join", "", join),
	)})
}
