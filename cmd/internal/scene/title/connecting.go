package title

import (
	"cmp"
	"errors"

	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode"
	"wyrmlance/netcode/reach"
	"wyrmlance/netcode/transport"
)

// Destination says how to get into someone else's match.
type Destination struct {
	Address, Password string
	Spectate          bool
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
	s := session.Join(target, config)
	t.joining = &joining{s, to}
	t.pages.Open(&ui.Page{
		Name: "connecting", Title: "Joining",
		Items: ui.Fixed(widget.Item{Label: "Calling " + to.Address + "…"}, widget.Button("cancel", "Cancel", "", t.pages.Back)),
		Closed: func() {
			if t.joining != nil {
				t.joining = nil
				t.env.CloseSession(s)
			}
		},
	})
}

func (t *Scene) updateJoining() {
	j := t.joining
	j.Update(t.env.Now, nil)
	if status := j.Status(); status.Stage == netcode.StageEnded {
		t.pages.Back()
		t.failToJoin(j.to, cmp.Or(status.Err, session.ErrEnded))
	} else if j.Shown.View != nil {
		t.joining = nil
		t.env.Saved.Settings.Remember(j.to.Address)
		t.env.Saved.Changed = true
		t.fly(j.Session)
	}
}

// failToJoin shows why, on the page where it can be put right.
func (t *Scene) failToJoin(to Destination, reason error) {
	if t.pages.Top() == t.home {
		t.openJoin(to)
	}
	if errors.Is(reason, transport.ErrPassword) {
		if t.pages.Top() == t.join {
			t.openPassword(to)
		}
		if netcode.CleanPassword(to.Password) == "" {
			reason = errors.New("the match at " + to.Address + " needs a password")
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
