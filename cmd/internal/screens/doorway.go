package screens

import (
	"net/netip"

	"wyrmlance/assets/palette"
	"wyrmlance/netcode/lan"
	"wyrmlance/netcode/portmap"
	"wyrmlance/netcode/transport"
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
	d.announcement.Close()
	if d.router != nil {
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

// watchRouter tells the host when the router has answered.
func (a *App) watchRouter(d *doorway) {
	if d == nil || d.router == nil {
		return
	}
	status := d.router.Status()
	if status.Stage != d.told && status.Stage != portmap.Asking {
		d.told = status.Stage
		if status.Stage == portmap.Opened {
			a.notify("The router's port is open: friends anywhere join at " + typed(status.Addr))
		} else {
			a.notify("Friends on the internet cannot get in yet: see Invite friends")
		}
	}
}
