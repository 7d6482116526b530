package invite

import (
	"net/netip"

	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode/portmap"
	"wyrmlance/netcode/transport"
)

// hidden stands on the screen for what a streamer's viewers must not read.
const hidden = "••••••••"

// Offer is an address to give a friend.
type Offer struct {
	Address, Audience string
	public            bool
}

// Shown returns the address as the screen may show it.
func (o Offer) Shown(s *settings.File) string {
	if o.public && s.HideCodes {
		return hidden
	}
	return o.Address
}

// Offers returns at least one, the most useful first.
func Offers(r *session.Reachability) (offers []Offer) {
	if r.Router != nil && r.Router.Status().Stage == portmap.Opened {
		offers = append(offers, Offer{Shortest(r.Router.Status().Addr), "Friends anywhere join at", true})
	}
	for _, address := range r.Local() {
		audience, ip := "Friends on your network join at", address.Addr()
		if ip.IsLoopback() {
			audience = "Only this machine can join, at"
		}
		offers = append(offers, Offer{Shortest(address), audience, ip.IsGlobalUnicast() && !ip.IsPrivate()})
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
		"Asks it by UPnP or NAT-PMP, until the match ends. Friends elsewhere then need to send no reply.", &s.OpenRouterPort)
}
