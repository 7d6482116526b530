package portmap

import (
	"fmt"
	"net/netip"
)

// Stage says whether friends on the internet can get in, and if not, what stands in the way.
type Stage uint8

// The stages. After a failure the router is asked again every 20 seconds.
const (
	Asking    Stage = iota
	Opened          // friends can join at Status.Addr
	LocalOnly       // the host listens on loopback, or has no way to the internet
	NoAnswer        // the router speaks neither protocol, or has them switched off
	Refused
	SecondNAT // the router has no public address of its own
)

// Status is what a hosting screen shows.
type Status struct {
	Stage Stage
	Addr  netip.AddrPort // the address to give a friend; valid only when Opened
	Text  string         // a sentence or three for the player: how things stand and what to do
}

func asking() Status { return Status{Stage: Asking, Text: "Asking your router to let friends in..."} }

func opened(addr netip.AddrPort) Status {
	return Status{Opened, addr, "Your router lets friends in. The port closes again when you stop hosting."}
}

func noRouterNeeded(addr netip.AddrPort) Status {
	return Status{Opened, addr, "This computer is on the internet directly, so there is no router to ask."}
}

func localOnly() Status {
	return Status{Stage: LocalOnly, Text: "This match listens on this computer only, so the router was not asked."}
}

func noRoute() Status {
	return Status{Stage: LocalOnly, Text: "No router was found on this network. Friends on the same network can still join."}
}

func silent(way route) Status {
	return Status{Stage: NoAnswer, Text: "Your router did not answer. " + byHand(way, "switch on UPnP")}
}

func refused(way route) Status {
	return Status{Stage: Refused, Text: "Your router refused to open a port. " + byHand(way, "allow UPnP for this computer")}
}

func byHand(way route, remedy string) string {
	return fmt.Sprintf("In its settings (http://%s), %s, or forward UDP port %d to %s.", way.gateway, remedy, way.local.Port(), way.local.Addr())
}

func secondNAT(way route, port uint16, innerIsOpen bool) Status {
	rest := "to this one"
	if !innerIsOpen {
		rest = fmt.Sprintf("to this one, and here to %s", way.local.Addr())
	}
	return Status{Stage: SecondNAT, Text: fmt.Sprintf("Your router is behind another router, or offline. If the other is yours, "+
		"forward UDP port %d there %s. If it is your provider's, let a friend host.", port, rest)}
}
