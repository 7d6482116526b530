package screens

import (
	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode/lan"
	"wyrmlance/netcode/portmap"
	"wyrmlance/render/paint"
)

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
			text = status.Text
			switch status.Stage {
			case portmap.Opened:
				style.Colour = palette.Good
			case portmap.NoAnswer, portmap.Refused:
				text += "\n\nWith the port forwarded, friends join at your public address, which the router's settings show."
			}
		}
		a.canvas.TextIn("Who can join", paint.Box(box.X, box.Y, box.W, 30), paint.Heading)
		a.canvas.Paragraph(text, paint.Box(box.X, box.Y+46, box.W, box.H-46), style)
	}
	a.offerCopy(p, d)
	a.open(p)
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
