package screens

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
	"wyrmlance/sound"
)

func (a *App) openHost() {
	password, port := &widget.Field{Limit: maxSecretRunes}, &widget.Field{Limit: 5}
	port.Suggest(strconv.Itoa(transport.DefaultPort))
	p := &page{name: "host", title: "Host", enterLabel: "Open the lobby"}
	host := func() {
		config := netcode.HostConfig{Match: a.savedMatch(), Password: password.Text(), Seed: rand.Uint64(), Lobby: true}
		if _, err := a.Host(":"+strings.TrimSpace(port.Text()), config); err != nil {
			p.problem = a.report(err)
			p.menu.FocusOn("Port")
			a.speaker.Blip(sound.Refuse)
		}
	}
	p.items = func() []widget.Item {
		return []widget.Item{
			mainButton("Open the lobby", "Friends on your network will see the match under Join. You choose the mode and the arena there.", host),
			a.routerToggle(),
			{Label: "Password", Value: "none", Field: password, Press: host, Help: "Leave it empty to let anyone in."},
			{Label: "Port", Field: port, Press: host, Help: "The UDP port. Change it only if it is in use."},
		}
	}
	a.open(p)
}
