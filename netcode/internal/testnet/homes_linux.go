package testnet

import (
	"fmt"
	"testing"
)

// ServerIP is the address of the host in the middle of an Internet.
const ServerIP = "203.0.113.1"

// Internet is a host that routes between homes, and on which their servers run.
// What is sent to any other address is swallowed.
type Internet struct {
	*Host
	homes int
}

// NewInternet returns an Internet with no homes. It must be called under Isolate, and needs nft and conntrack.
func NewInternet(t *testing.T) *Internet {
	t.Helper()
	n := &Internet{Host: newHost(t)}
	n.Run(forwarding + `
		ip address add ` + ServerIP + `/32 dev lo
		ip link add void type veth peer name void2
		ip link set void arp off up; ip link set void2 up; ip route add default dev void`)
	return n
}

// Duplicate address detection would keep each new IPv6 address from use for a second or two.
const (
	noDAD      = "echo 0 >/proc/sys/net/ipv6/conf/default/accept_dad\n"
	forwarding = noDAD + "echo 1 >/proc/sys/net/ipv4/ip_forward; echo 1 >/proc/sys/net/ipv6/conf/all/forwarding"
)

// Router is a kind of home router. Each lets in only answers to what has gone out.
type Router string

// The kinds of router.
const (
	Cone      Router = "cone"      // keeps a flow's port
	Symmetric Router = "symmetric" // takes a random port for each destination
	Leaky     Router = "leaky"     // a cone that moves a flow to another port if the peer's datagram came first
	Forwarded Router = "forwarded" // a cone that forwards UDP port 7420 to its first machine
	IPv6      Router = "ipv6"      // symmetric for IPv4, and a stateful firewall for IPv6
)

// Home is a router with machines behind it. Every home has the same private addresses, as real ones do.
type Home struct {
	Router   *Host
	kind     Router
	number   int
	machines int
}

// NewHome returns a home with no machines. Its public address is 198.51.N.2.
func (n *Internet) NewHome(kind Router) *Home {
	n.t.Helper()
	n.homes++
	h := &Home{Router: n.NewHost(), kind: kind, number: n.homes}
	n.Run(fmt.Sprintf(`ip link add to%d type veth peer name wan netns %s
		ip address add 198.51.%[1]d.1/24 dev to%[1]d; ip address add fe80::1/64 dev to%[1]d; ip link set to%[1]d up
		ip route add 2001:db8:%[1]d::/64 via fe80::2 dev to%[1]d`, h.number, h.Router.pid))
	h.Router.Run(forwarding + fmt.Sprintf(`
		ip address add 198.51.%d.2/24 dev wan; ip address add fe80::2/64 dev wan nodad; ip link set wan up
		ip route add default via 198.51.%[1]d.1; ip route add default via fe80::1 dev wan
		ip link add lan type bridge mcast_snooping 0
		ip address add 192.168.1.1/24 dev lan; ip address add 2001:db8:%[1]d::1/64 dev lan; ip link set lan up
		`, h.number) + h.rules())
	return h
}

func (h *Home) rules() string {
	ports, opened, unasked := "", "", "iifname wan meta l4proto udp ct state new drop"
	switch h.kind {
	case Symmetric, IPv6:
		ports = "random"
	case Leaky:
		unasked = ""
	case Forwarded:
		opened = "iifname wan udp dport 7420 dnat ip to 192.168.1.2"
	}
	return fmt.Sprintf(`nft -f - <<END
table inet home {
	chain opened { type nat hook prerouting priority dstnat; %s
	}
	chain outward { type nat hook postrouting priority srcnat; meta nfproto ipv4 oifname wan masquerade %s; }
	chain through { type filter hook forward priority filter; ct status dnat accept; iifname wan ct state new drop; }
	chain inward { type filter hook input priority filter; %s
	}
}
END`, opened, ports, unasked)
}

// NewMachine returns a host in the home. The first is 192.168.1.2.
func (h *Home) NewMachine() *Host {
	h.Router.t.Helper()
	h.machines++
	machine, last := h.Router.NewHost(), h.machines+1
	h.Router.Run(fmt.Sprintf("ip link add port%d type veth peer name eth0 netns %s; ip link set port%[1]d master lan up", last, machine.pid))
	script := fmt.Sprintf("ip address add 192.168.1.%d/24 dev eth0; ip link set eth0 up; ip route add default via 192.168.1.1", last)
	if h.kind == IPv6 {
		script += fmt.Sprintf("; ip address add 2001:db8:%d::%d/64 dev eth0 nodad; ip route add default via 2001:db8:%[1]d::1", h.number, last)
	}
	machine.Run(script)
	return machine
}

// Forget makes the router forget its mappings, as a restart does.
func (h *Home) Forget() { h.Router.Run("conntrack --flush") }

// Renumber gives the router a new public address, 198.51.N.3, and no mappings.
func (h *Home) Renumber() {
	h.Router.Run(fmt.Sprintf(`ip -4 address flush dev wan; ip address add 198.51.%d.3/24 dev wan
		ip route add default via 198.51.%[1]d.1; conntrack --flush`, h.number))
}
