package screens

import (
	"errors"

	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode/transport"
	"wyrmlance/sound"
)

func (a *App) openConnecting(m *match) {
	items := []widget.Item{{Label: "Calling " + m.joined.Address + "…"}, mainButton("Cancel", "", a.back)}
	a.open(&page{
		name: "connecting", title: "Joining", items: func() []widget.Item { return items },
		closed: func() {
			if !m.arrived {
				a.closeMatch()
			}
		},
	})
}

// refuse shows why a join failed, on the page where it can be put right.
func (a *App) refuse(to Invitation, reason error) {
	if a.top().name == titleName {
		a.openJoin(to)
	}
	wantsPassword := errors.Is(reason, transport.ErrPassword)
	if wantsPassword && a.top().name == joinName {
		a.openPassword(to)
	}
	if wantsPassword && to.Password == "" {
		reason = errors.New("the match at " + to.Address + " needs a password")
	}
	a.top().problem = a.report(reason)
	a.speaker.Blip(sound.Refuse)
}

func (a *App) openPassword(to Invitation) {
	password := &widget.Field{Limit: maxSecretRunes, Secret: true}
	join := func() {
		to.Password = password.Text()
		password.Suggest(to.Password)
		a.Join(to)
	}
	items := []widget.Item{{Label: "Password", Help: "The host chose it.", Field: password, Press: join}, mainButton("Join", "", join)}
	a.open(&page{name: "password", title: "This match is locked", enterLabel: "Join", items: func() []widget.Item { return items }})
}
