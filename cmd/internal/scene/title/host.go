package title

import (
	"math/rand/v2"
	"net/netip"
	"strconv"
	"strings"

	"wyrmlance/cmd/internal/menu/invite"
	"wyrmlance/cmd/internal/menu/setup"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

// Host starts a match that others can join, and returns where it listens.
func (t *Scene) Host(listen string, host netcode.HostConfig) (netip.AddrPort, error) {
	host.Name = t.env.Saved.Riders[0].Name.String() + "'s match"
	s, err := session.Host(listen, host, t.env.SessionConfig())
	if err != nil {
		return netip.AddrPort{}, err
	}
	s.Reachability.OpenRouter(t.env.Saved.Settings.OpenRouterPort)
	if t.env.Saved.ServerChoices.Flagged() {
		s.Reachability.Invites.Start(t.env.Saved.Servers(s.Reachability.Listening.Addr().IsLoopback()))
	}
	if best := invite.Offers(s.Reachability)[0]; !host.Lobby {
		t.env.Notices.Tell(best.Audience + " " + best.Shown(t.env.Saved.Settings))
	}
	t.fly(s)
	return s.Reachability.Listening, nil
}

// OpenHost sets up a match that others can join.
func (t *Scene) OpenHost() { t.OpenHostOf(setup.Saved(&t.Menus)) }

// OpenHostOf is OpenHost for a match that was chosen elsewhere.
func (t *Scene) OpenHostOf(match netcode.Match) {
	const portID = "port"
	password, port := &widget.Field{Limit: maxSecretRunes, Secret: t.env.Saved.Settings.HideCodes}, &widget.Field{Limit: 5}
	port.Suggest(strconv.Itoa(transport.DefaultPort))
	p := &ui.Page{Name: "host", Title: "Host", EnterLabel: "Open the lobby"}
	host := func() {
		config := netcode.HostConfig{Match: match, Rotation: setup.SavedRotation(&t.Menus), Password: password.Text(), Seed: rand.Uint64(), Lobby: true}
		if _, err := t.Host(":"+strings.TrimSpace(port.Text()), config); err != nil {
			p.Problem = t.env.Refuse(err)
			p.Menu.FocusOn(portID)
		}
	}
	p.Items = func() []widget.Item {
		return []widget.Item{
			widget.Button("host", "Open the lobby", "Friends on your network will see the match under Join. For others, make an invite in the lobby.", host),
			invite.RouterToggle(t.env.Saved.Settings),
			{ID: "password", Label: "Password", Value: "none", Field: password, Press: host, Help: "Leave it empty to let anyone in. An invite gets past it."},
			{ID: portID, Label: "Port", Field: port, Press: host, Help: "The UDP port. Change it only if it is in use."},
		}
	}
	t.Menus.WithName(func() { t.pages.Open(p) })
}
