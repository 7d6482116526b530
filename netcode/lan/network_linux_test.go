package lan

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/miekg/dns"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/internal/testnet"
	"wyrmlance/netcode/transport"
)

var avahiTools = []string{"dbus-daemon", "avahi-daemon", "avahi-browse", "avahi-publish"}

const openBus = `<busconfig><listen>unix:path=/run/dbus/system_bus_socket</listen>
<policy context="default"><allow user="*"/><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`

// neighbourWithAvahi returns a host at 10.N.0.2, next to home at 10.N.0.1.
func neighbourWithAvahi(t *testing.T, home *testnet.Host, n string) *testnet.Host {
	neighbour := home.NewHost()
	home.Wire("lan"+n, "10."+n+".0.1/24", neighbour, "10."+n+".0.2/24")
	neighbour.Run("mkdir /run/dbus; echo '" + openBus + "' >/run/bus.conf; printf '[server]\\nuse-ipv6=no\\n' >/run/avahi.conf")
	awaitOutput(t, neighbour.Start("dbus-daemon", "--config-file=/run/bus.conf", "--nofork", "--print-address"), "unix:")
	awaitOutput(t, neighbour.Start("avahi-daemon", "--file=/run/avahi.conf", "--no-drop-root", "--no-chroot", "--no-rlimits"), "startup complete")
	return neighbour
}

func awaitOutput(t *testing.T, p *testnet.Process, text string) {
	t.Helper()
	testnet.Await(t, text, func() bool { return strings.Contains(p.Output(), text) })
}

func listen(t *testing.T, on *testnet.Host, address string) (socket *transport.Socket) {
	on.Do(func() (err error) {
		socket, err = transport.Listen(address)
		return err
	})
	t.Cleanup(func() { socket.Close() })
	return socket
}

func serve(t *testing.T, socket *transport.Socket, name string) (stop func()) {
	ctx, stop := context.WithCancel(t.Context())
	config := netcode.HostConfig{Match: netcode.Match{Mode: game.ModeTeams}, Name: name, Password: "ember"}
	go netcode.NewHost(socket, config).Serve(ctx)
	return stop
}

func TestAvahiSeesAMatchComeAndGo(t *testing.T) {
	testnet.Isolate(t, avahiTools, func(home *testnet.Host) {
		// The network comes up later than the match, and Avahi later still.
		early := Announce(netip.MustParseAddrPort("[::]:7421"), "Early")
		defer early.Close()
		time.Sleep(100 * time.Millisecond)
		neighbour := neighbourWithAvahi(t, home, "1")
		seen := neighbour.Start("avahi-browse", "--resolve", "--parsable", serviceType)
		awaitOutput(t, seen, `;10.1.0.1;7421;"name=Early"`)

		// With its cache emptied, Avahi has to ask.
		neighbour.Run("ip link set lan1 down; sleep 1; ip link set lan1 up")
		testnet.Await(t, "the answer", func() bool { return strings.Count(seen.Output(), "name=Early") >= 2 })

		late := Announce(netip.MustParseAddrPort("10.1.0.1:7422"), "Late")
		awaitOutput(t, seen, `;10.1.0.1;7422;"name=Late"`)
		late.Close()
		testnet.Await(t, "the goodbye", func() bool { return strings.Count(seen.Output(), "-;lan1;") == 2 })

		// On another network it has another address.
		awaitOutput(t, neighbourWithAvahi(t, home, "2").Start("avahi-browse", "--resolve", "--parsable", serviceType), `;10.2.0.1;7421;`)
	})
}

func TestBrowserListsAMatchThatAvahiAnnounces(t *testing.T) {
	testnet.Isolate(t, avahiTools, func(home *testnet.Host) {
		neighbour := neighbourWithAvahi(t, home, "1")
		stop := serve(t, listen(t, neighbour, ":7420"), "Next door")
		neighbour.Start("avahi-publish", "--service", "A match", serviceType, "7420")
		browser := Browse()
		defer browser.Close()
		testnet.Await(t, "the match", func() bool { return len(browser.Matches()) == 1 })
		if m := browser.Matches()[0]; m.Name != "Next door" || m.Addr.String() != "10.1.0.2:7420" || m.Mode != game.ModeTeams || !m.Locked || m.Ping <= 0 || m.OtherVersion {
			t.Errorf("got %+v", m)
		}
		stop()
		testnet.Await(t, "it to go", func() bool { return len(browser.Matches()) == 0 })
	})
}

func TestTwoWindowsFindEachOtherWithAndWithoutANetwork(t *testing.T) {
	testnet.Isolate(t, nil, func(home *testnet.Host) {
		for _, name := range []string{"Offline", "Online"} {
			if name == "Online" {
				home.Wire("lan", "10.1.0.1/24", home.NewHost(), "10.1.0.2/24")
			}
			socket := listen(t, home, ":0")
			serve(t, socket, name)
			announcement, browser := Announce(socket.Addr(), name), Browse()
			testnet.Await(t, name, func() bool { return len(browser.Matches()) > 0 })
			if time.Sleep(queryInterval); len(browser.Matches()) != 1 || browser.Matches()[0].Name != name {
				t.Errorf("got %+v", browser.Matches())
			}
			browser.Close()
			announcement.Close()
		}
	})
}

func TestMatchIsListedBehindAFirewallThatAdmitsOnlyTheGroup(t *testing.T) {
	testnet.Isolate(t, []string{"nft", "go"}, func(home *testnet.Host) {
		dir, neighbour := testnet.Build(t, "wyrmlance/cmd/wyrmlance-server"), home.NewHost()
		home.Wire("lan", "10.1.0.1/24", neighbour, "10.1.0.2/24")
		home.Firewall("ip daddr 224.0.0.251 udp dport 5353 accept")
		awaitOutput(t, neighbour.Start(dir+"/wyrmlance-server", "--data", dir), "listening on")
		time.Sleep(200 * time.Millisecond) // past its announcement, so that it has to be asked
		browser := Browse()
		defer browser.Close()
		testnet.Await(t, "the match", func() bool { return len(browser.Matches()) == 1 })
	})
}

func TestGroupIsAnsweredOnceASecond(t *testing.T) {
	testnet.Isolate(t, nil, func(home *testnet.Host) {
		neighbour := home.NewHost()
		home.Wire("lan", "10.1.0.1/24", neighbour, "10.1.0.2/24")
		var socket groupSocket
		var answers atomic.Int64
		var lan ifaceAddr
		neighbour.Do(func() error {
			lan = linksTo(localLinks(), testHost)[0]
			socket.join(lan, func(datagram []byte, from netip.AddrPort) {
				answers.Add(int64(len(readAdverts(datagram, from.Addr(), lan.subnet))))
			})
			return nil
		})
		defer socket.close()
		began := time.Now()
		defer Announce(netip.MustParseAddrPort("0.0.0.0:7420"), "Lair").Close()
		testnet.Await(t, "three answers", func() bool {
			multicast(socket.conn, lan, &dns.Msg{Question: browseQuestion()})
			return answers.Load() >= 3
		})
		if took := time.Since(began); took < 2*time.Second {
			t.Errorf("three answers came in %v", took)
		}
	})
}

func TestShownIPv6AddressIsTheOneThatAnswers(t *testing.T) {
	testnet.Isolate(t, nil, func(home *testnet.Host) {
		home.Wire("lan", "10.1.0.1/24", home.NewHost(), "10.1.0.2/24")
		home.Run("ip address add fd01::7/64 dev lan nodad; ip address add fd01::8/64 dev lan nodad preferred_lft 0")
		if got := fmt.Sprint(Addresses(listen(t, home, ":7420").Addr())); got != "[10.1.0.1:7420 [fd01::7]:7420]" {
			t.Errorf("got %s", got)
		}
	})
}

func TestLoopbackHostOpensNoSocket(t *testing.T) {
	testnet.Isolate(t, nil, func(home *testnet.Host) {
		home.Wire("lan", "10.1.0.1/24", home.NewHost(), "10.1.0.2/24")
		defer Announce(netip.MustParseAddrPort("127.0.0.1:7420"), "Private").Close()
		defer Announce(netip.MustParseAddrPort("[::1]:7420"), "Private").Close()
		time.Sleep(500 * time.Millisecond)
		if sockets, err := os.ReadFile("/proc/net/udp"); err != nil || strings.Count(string(sockets), "\n") != 1 {
			t.Errorf("%s%v", sockets, err)
		}
	})
}

func TestOnlyNeighboursAreAnswered(t *testing.T) {
	testnet.Isolate(t, nil, func(home *testnet.Host) {
		other := home.NewHost()
		home.Wire("lan", "10.1.0.1/24", other, "10.1.0.2/24")
		other.Run("ip address add 10.9.0.2/32 dev lan")
		home.Run("ip route add 10.9.0.2 via 10.1.0.2")
		defer Announce(netip.MustParseAddrPort("0.0.0.0:7420"), "Lair").Close()
		answered := func(from string) bool {
			var conn *net.UDPConn
			other.Do(func() (err error) {
				conn, err = net.ListenUDP("udp4", &net.UDPAddr{IP: net.ParseIP(from)})
				return err
			})
			defer conn.Close()
			send(conn, &dns.Msg{Question: browseQuestion()}, netip.MustParseAddrPort("10.1.0.1:5353"))
			_ = conn.SetReadDeadline(time.Now().Add(time.Second))
			_, err := conn.Read(make([]byte, maxMessage))
			return err == nil
		}
		testnet.Await(t, "an answer to a neighbour", func() bool { return answered("10.1.0.2") })
		if answered("10.9.0.2") {
			t.Error("a query from beyond the subnet was answered")
		}
	})
}

func TestServerIsListedUnlessItsConfigSaysNo(t *testing.T) {
	testnet.Isolate(t, []string{"go"}, func(home *testnet.Host) {
		dir := testnet.Build(t, "wyrmlance/cmd/wyrmlance-server")
		neighbour := home.NewHost()
		home.Wire("lan1", "10.1.0.1/24", neighbour, "10.1.0.2/24")
		neighbour.Run("echo 'announce = false' >" + dir + "/quiet.toml")
		for _, flags := range [][]string{{"--name", "Quiet", "--listen", ":7421", "--config", dir + "/quiet.toml"}, {"--name", "Open"}} {
			awaitOutput(t, neighbour.Start(append([]string{dir + "/wyrmlance-server", "--data", dir}, flags...)...), "listening on")
		}
		browser := Browse()
		defer browser.Close()
		testnet.Await(t, "the server", func() bool {
			return slices.ContainsFunc(browser.Matches(), func(m Match) bool { return m.Name == "Open" })
		})
		time.Sleep(time.Second)
		if matches := browser.Matches(); len(matches) != 1 {
			t.Errorf("got %+v", matches)
		}
	})
}
