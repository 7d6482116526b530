// Package invite shows a host how friends can get in.
package invite

import (
	"net/netip"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode/portmap"
	"wyrmlance/netcode/transport"
	"wyrmlance/render/paint"
)

// Host is the invitations of a match that is hosted here.
type Host struct {
	Menus *menu.Menus
	Reach *session.Reachability

	router portmap.Stage // as last told
}

// Offer is an address to give a friend.
type Offer struct{ Address, Audience string }

// Offers returns at least one, the most useful first.
func Offers(r *session.Reachability) (offers []Offer) {
	if r.Router != nil && r.Router.Status().Stage == portmap.Opened {
		offers = append(offers, Offer{Shortest(r.Router.Status().Addr), "Friends anywhere join at"})
	}
	for _, address := range r.Local() {
		audience := "Friends on your network join at"
		if address.Addr().IsLoopback() {
			audience = "Only this machine can join, at"
		}
		offers = append(offers, Offer{Shortest(address), audience})
	}
	return offers
}

// Shortest returns the shortest way to type an address.
func Shortest(address netip.AddrPort) string {
	if address.Port() == transport.DefaultPort {
		return address.Addr().String()
	}
	return address.String()
}

// RouterToggle chooses whether hosting asks the router for its port.
func RouterToggle(s *settings.File) widget.Item {
	return widget.Toggle("router", "Open the router's port",
		"Lets in friends from the internet, by UPnP or NAT-PMP. It is closed again when the match ends.", &s.OpenRouterPort)
}

// Item leads to the page of invitations.
func (h *Host) Item() widget.Item {
	return widget.Item{
		ID: "invite", Label: "Invite friends", Value: Offers(h.Reach)[0].Address,
		Help: "The addresses to give, and the router's port.", Press: h.open,
	}
}

func (h *Host) open() {
	h.Reach.Refresh()
	settings := h.Menus.Saved.Settings
	p := &ui.Page{Name: "invitation", Title: "Invite friends", Rows: 6, Aside: h.drawAdvice}
	p.Items = func() (items []widget.Item) {
		for _, offer := range Offers(h.Reach) {
			items = append(items, widget.Item{
				ID: offer.Address, Label: offer.Address, Value: "Copy", Help: offer.Audience + " this address.",
				Press: func() { h.Menus.UI.Copy(offer.Address) },
			})
		}
		return append(items, RouterToggle(settings).Then(func() { h.Reach.OpenRouter(settings.OpenRouterPort) }))
	}
	h.OfferCopy(p)
	h.Menus.Nav.Open(p)
}

func (h *Host) drawAdvice(box paint.Rect) {
	text, style := "Friends on your own network find this match under Join.\n\nFor friends elsewhere, open the router's port.", paint.Body.Sized(18)
	if h.Reach.Listening.Addr().IsLoopback() {
		text = "This match listens on a loopback address, so no other machine can find it or join it."
	} else if h.Reach.Router != nil {
		status := h.Reach.Router.Status()
		text = status.Text
		switch status.Stage {
		case portmap.Opened:
			style.Colour = palette.Good
		case portmap.NoAnswer, portmap.Refused:
			text += "\n\nWith the port forwarded, friends join at your public address, which the router's settings show."
		}
	}
	c := h.Menus.UI.Canvas
	c.TextIn("Who can join", paint.Box(box.X, box.Y, box.W, 30), paint.Heading)
	c.Paragraph(text, paint.Box(box.X, box.Y+46, box.W, box.H-46), style)
}

// OfferCopy gives a page the key that copies the address.
func (h *Host) OfferCopy(p *ui.Page) {
	first := p.First
	p.Hints = func() []ui.Hint { return []ui.Hint{{Intent: widget.Copy, Action: "Copy address"}} }
	p.First = func(in *widget.Input) {
		if in.Has(widget.Copy) {
			h.Menus.UI.Copy(Offers(h.Reach)[0].Address)
		} else if first != nil {
			first(in)
		}
	}
}

// DrawSummary shows the best way in at the top of a box, and returns the height that it took.
func (h *Host) DrawSummary(box paint.Rect) float64 {
	c, best, router := h.Menus.UI.Canvas, Offers(h.Reach)[0], h.Reach.Router
	c.TextIn(best.Audience, paint.Box(box.X, box.Y, box.W, 22), paint.Small)
	c.TextIn(best.Address, paint.Box(box.X, box.Y+24, box.W, 34), paint.Label.Sized(26).In(palette.Gold))
	text, colour := "No luck with the router: see Invite friends.", palette.Danger
	switch {
	case h.Reach.Local()[0].Addr().IsLoopback(), router != nil && router.Status().Stage == portmap.Opened:
		return 74
	case router == nil:
		text, colour = "Friends elsewhere? See Invite friends.", palette.Muted
	case router.Status().Stage == portmap.Asking:
		text, colour = "Asking the router to open its port…", palette.Muted
	}
	c.TextIn(text, paint.Box(box.X, box.Y+60, box.W, 22), paint.Small.In(colour))
	return 96
}

// Update tells the host when the router has answered.
func (h *Host) Update() {
	if h.Reach.Router == nil {
		h.router = portmap.Asking
		return
	}
	status, notices := h.Reach.Router.Status(), &h.Menus.UI.Notices
	if status.Stage != h.router && status.Stage != portmap.Asking {
		if h.router = status.Stage; h.router == portmap.Opened {
			notices.Tell("The router's port is open: friends anywhere join at " + Shortest(status.Addr))
		} else {
			notices.Tell("Friends on the internet cannot get in yet: see Invite friends")
		}
	}
}
