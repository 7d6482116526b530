package screens

import (
	"net/netip"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode/lan"
	"wyrmlance/netcode/portmap"
	"wyrmlance/netcode/transport"
	"wyrmlance/render/paint"
)

// doorway is how friends find and reach a match that is hosted here.
type doorway struct {
	listening    netip.AddrPort
	addresses    []netip.AddrPort
	announcement *lan.Announcement
	router       *portmap.Mapping // nil unless the player wants it
	told         portmap.Stage
}

func (a *App) openDoorway(listening netip.AddrPort, name string) *doorway {
	d := &doorway{listening: listening, addresses: lan.Addresses(listening), announcement: lan.Announce(listening, name)}
	a.askRouter(d)
	return d
}

// askRouter opens or closes the router's port, as the settings say.
func (a *App) askRouter(d *doorway) {
	if old := d.router; old != nil {
		d.router = nil
		a.errand(func() func() { old.Close(); return nil })
	}
	if a.settings.OpenRouterPort {
		d.router, d.told = portmap.Open(d.listening), portmap.Asking
	}
}

// close may wait for the router.
func (d *doorway) close() {
	if d.announcement.Close(); d.router != nil {
		d.router.Close()
	}
}

// way is an address to give a friend.
type way struct{ address, audience string }

// ways returns at least one, the most useful first.
func (d *doorway) ways() (ways []way) {
	if d.router != nil && d.router.Status().Stage == portmap.Opened {
		ways = append(ways, way{typed(d.router.Status().Addr), "Friends anywhere join at"})
	}
	for _, address := range d.addresses {
		audience := "Friends on your network join at"
		if address.Addr().IsLoopback() {
			audience = "Only this machine can join, at"
		}
		ways = append(ways, way{typed(address), audience})
	}
	return ways
}

// internet says why the first way is not for friends on the internet, if it is not.
func (d *doorway) internet() (string, palette.Colour) {
	switch {
	case d.addresses[0].Addr().IsLoopback():
	case d.router == nil:
		return "Friends elsewhere? See Invite friends.", palette.Muted
	case d.router.Status().Stage == portmap.Asking:
		return "Asking the router to open its port…", palette.Muted
	case d.router.Status().Stage != portmap.Opened:
		return "No luck with the router: see Invite friends.", palette.Danger
	}
	return "", palette.Muted
}

// typed returns the shortest way to type an address.
func typed(address netip.AddrPort) string {
	if address.Port() == transport.DefaultPort {
		return address.Addr().String()
	}
	return address.String()
}

func (a *App) routerToggle() widget.Item {
	return toggle("Open the router's port",
		"Lets in friends from the internet, by UPnP or NAT-PMP. It is closed again when the match ends.", &a.settings.OpenRouterPort)
}

// offerCopy gives a page of a hosted match the key that copies the address.
func (a *App) offerCopy(p *page, d *doorway) {
	if d == nil {
		return
	}
	first := p.first
	p.hints = func() []hint { return []hint{{widget.Copy, "Copy address"}} }
	p.first = func(in *widget.Input) {
		if in.Has(widget.Copy) {
			a.copyText(d.ways()[0].address)
		} else if first != nil {
			first(in)
		}
	}
}

func (a *App) openInvitation(d *doorway) {
	d.addresses = lan.Addresses(d.listening)
	p := &page{name: "invitation", title: "Invite friends", rows: 6}
	p.items = func() (items []widget.Item) {
		for _, w := range d.ways() {
			items = append(items, widget.Item{
				Label: w.address, Value: "Copy", Help: w.audience + " this address.", Press: func() { a.copyText(w.address) },
			})
		}
		return append(items, then(a.routerToggle(), func() { a.askRouter(d) }))
	}
	p.aside = func(box paint.Rect) {
		text, style := "Friends on your own network find this match under Join.\n\nFor friends elsewhere, open the router's port.", paint.Body.Sized(18)
		if d.listening.Addr().IsLoopback() {
			text = "This match listens on a loopback address, so no other machine can find it or join it."
		} else if d.router != nil {
			status := d.router.Status()
			if text = status.Text; status.Stage == portmap.Opened {
				style.Colour = palette.Good
			} else if status.Stage == portmap.NoAnswer || status.Stage == portmap.Refused {
				text += "\n\nWith the port forwarded, friends join at your public address, which the router's settings show."
			}
		}
		a.canvas.TextIn("Who can join", paint.Box(box.X, box.Y, box.W, 30), paint.Heading)
		a.canvas.Paragraph(text, paint.Box(box.X, box.Y+46, box.W, box.H-46), style)
	}
	a.offerCopy(p, d)
	a.open(p)
}

// watchRouter tells the host when the router has answered.
func (a *App) watchRouter(d *doorway) {
	if d == nil || d.router == nil {
		return
	}
	status := d.router.Status()
	if status.Stage != d.told && status.Stage != portmap.Asking {
		if d.told = status.Stage; status.Stage == portmap.Opened {
			a.notify("The router's port is open: friends anywhere join at " + typed(status.Addr))
		} else {
			a.notify("Friends on the internet cannot get in yet: see Invite friends")
		}
	}
}
