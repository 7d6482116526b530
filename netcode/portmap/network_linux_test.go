package portmap

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"time"

	"wyrmlance/netcode"
	"wyrmlance/netcode/internal/testnet"
	"wyrmlance/netcode/transport"
)

var routerTools = []string{"miniupnpd", "nft"}

const (
	// miniupnpd maps nothing on the ranges kept for examples. This one exists only between the test's hosts.
	publicSubnet  = "11.0.0."
	carrierSubnet = "100.64.0."

	firewall = `nft -f - <<END
flush ruleset
table inet filter {
	chain miniupnpd {}
	chain prerouting_miniupnpd {}
	chain postrouting_miniupnpd {}
	chain forward { type filter hook forward priority 0; policy drop; jump miniupnpd; iifname lan accept; }
	chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
	chain postrouting { type nat hook postrouting priority 100; jump postrouting_miniupnpd; oifname wan masquerade; }
}
END`

	onlyUPnP   = "enable_upnp=yes\nenable_natpmp=no\n"
	onlyNATPMP = "enable_upnp=no\nenable_natpmp=yes\n"
)

// household is home at 192.168.7.2, behind a router with NAT, beyond which is a friend.
type household struct {
	*testing.T
	router, friend *testnet.Host
	daemon         *testnet.Process
	socket         *transport.Socket
}

func newHousehold(t *testing.T, home *testnet.Host, outside string) *household {
	h := &household{T: t, router: home.NewHost(), friend: home.NewHost()}
	home.Wire("lan", "192.168.7.2/24", h.router, "192.168.7.1/24")
	home.Run("ip route add default via 192.168.7.1")
	h.router.Wire("wan", outside+"1/24", h.friend, outside+"2/24")
	h.router.Run("echo 1 >/proc/sys/net/ipv4/ip_forward")
	var err error
	if h.socket, err = transport.Listen(":7420"); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { h.socket.Close() })
	go netcode.NewHost(h.socket, netcode.HostConfig{}).Serve(t.Context())
	return h
}

// boot starts the router afresh, with no mappings.
func (h *household) boot(settings string) {
	if h.daemon != nil {
		_ = h.daemon.Stop()
	}
	h.router.Run(firewall)
	h.router.Run(fmt.Sprintf("printf 'ext_ifname=wan\nlistening_ip=lan\nipv6_disable=yes\nsecure_mode=yes\n%s' >/run/router.conf", settings))
	h.daemon = h.router.Start("miniupnpd", "-d", "-f", "/run/router.conf")
	// It opens its HTTP port before the UDP ports, 1900 or 5351.
	testnet.Await(h.T, "the router", func() bool { return h.router.Run("ss -Huln 'sport = 1900 or sport = 5351'") != "" })
}

func (h *household) await(m *Mapping, stage Stage) Status {
	h.Helper()
	testnet.Await(h.T, "an outcome", func() bool { return m.Status().Stage != Asking })
	if m.Status().Stage != stage {
		h.Fatalf("got %+v, want stage %d", m.Status(), stage)
	}
	return m.Status()
}

// friendJoins tries for two seconds, from a new socket so that the router remembers nothing of it.
func (h *household) friendJoins(addr netip.AddrPort) bool {
	var socket *transport.Socket
	h.friend.Do(func() (err error) {
		socket, err = transport.Open(addr)
		return err
	})
	defer socket.Close()
	client := netcode.NewClient(socket, addr, netcode.ClientConfig{})
	defer func() { client.Close(time.Now()) }()
	for start := time.Now(); time.Since(start) < 2*time.Second; time.Sleep(10 * time.Millisecond) {
		if client.Update(time.Now(), nil) != nil {
			return true
		}
	}
	return false
}

func letsAFriendIn(t *testing.T, protocol string) {
	testnet.Isolate(t, routerTools, func(home *testnet.Host) {
		h, public := newHousehold(t, home, publicSubnet), netip.MustParseAddrPort(publicSubnet+"1:7420")
		if h.boot(protocol); h.friendJoins(public) {
			t.Fatal("the port was open before anyone asked")
		}
		m := open(h.socket.Addr(), realNetwork, timing{lifetime: time.Hour, recheck: time.Second, retry: time.Second})
		if got := h.await(m, Opened).Addr; got != public {
			t.Fatalf("opened %v", got)
		}
		testnet.Await(t, "the friend", func() bool { return h.friendJoins(public) })
		h.boot(protocol)
		testnet.Await(t, "the friend, after the router restarted", func() bool { return h.friendJoins(public) })
		if m.Close(); h.friendJoins(public) || strings.Contains(h.router.Run("nft list ruleset"), "192.168.7.2") {
			t.Error("the port is still open")
		}
	})
}

func TestFriendJoinsThroughUPnP(t *testing.T)   { letsAFriendIn(t, onlyUPnP) }
func TestFriendJoinsThroughNATPMP(t *testing.T) { letsAFriendIn(t, onlyNATPMP) }

// A second address on home plays the neighbour who asked first.
func TestTakenPortGivesWayToAnother(t *testing.T) {
	testnet.Isolate(t, routerTools, func(home *testnet.Host) {
		h := newHousehold(t, home, publicSubnet)
		h.boot(onlyUPnP)
		way, err := defaultRoute(netip.MustParseAddrPort("[::]:9999"))
		if err != nil {
			t.Fatal(err)
		}
		var other router
		testnet.Await(t, "UPnP", func() bool {
			other, err = dialUPnP(t.Context(), way)
			return err == nil
		})
		home.Run("ip address add 192.168.7.3/24 dev lan; ip route replace 192.168.7.1 dev lan src 192.168.7.3")
		neighbour := upnpRouter{other.(upnpRouter).wan, netip.MustParseAddrPort("192.168.7.3:7420")}
		if _, _, err := neighbour.addMapping(t.Context(), 7420, time.Hour); err != nil {
			t.Fatal(err)
		}
		home.Run("ip route del 192.168.7.1")
		m := Open(h.socket.Addr())
		defer m.Close()
		addr := h.await(m, Opened).Addr
		if addr.Port() != 7421 {
			t.Errorf("opened %v", addr)
		}
		testnet.Await(t, "the friend", func() bool { return h.friendJoins(addr) })
	})
}

func advises(t *testing.T, outside string, stage Stage, advice string, routers ...string) {
	testnet.Isolate(t, routerTools, func(home *testnet.Host) {
		h := newHousehold(t, home, outside)
		for _, settings := range routers {
			if settings != "" {
				h.boot(settings)
			}
			m := Open(h.socket.Addr())
			if s := h.await(m, stage); !strings.Contains(s.Text, advice) || s.Addr.IsValid() {
				t.Errorf("%q: got %+v", settings, s)
			}
			m.Close()
		}
	})
}

func TestSilentRouterGetsAdvice(t *testing.T) {
	advises(t, publicSubnet, NoAnswer, "(http://192.168.7.1), switch on UPnP, or forward UDP port 7420 to 192.168.7.2", "")
}

func TestRefusingRouterGetsAdvice(t *testing.T) {
	const deny = "deny 0-65535 0.0.0.0/0 0-65535\n"
	advises(t, publicSubnet, Refused, "forward UDP port 7420 to 192.168.7.2", onlyUPnP+deny, onlyNATPMP+deny)
}

func TestSecondNATGetsAdvice(t *testing.T) {
	advises(t, carrierSubnet, SecondNAT, "behind another router", onlyUPnP, onlyNATPMP)
}
