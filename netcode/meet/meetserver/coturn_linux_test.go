package meetserver

import (
	"fmt"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wyrmlance/netcode/internal/testnet"
)

func TestCoturnsToolsWorkAgainstOurServer(t *testing.T) {
	testnet.Isolate(t, []string{"turnutils_uclient", "turnutils_stunclient", "turnutils_peer"}, func(machine *testnet.Host) {
		// With a second address, the answers must come from the one that was dialled.
		machine.Run("ip address add 203.0.113.1/32 dev lo")
		server := start(t, Config{Listen: ":7421"})
		_, w := enter(t, netip.MustParseAddrPort("203.0.113.1:7421"), "", "host", "")
		if out := machine.Run("timeout 60 turnutils_stunclient -L 127.0.0.2 -p 7421 203.0.113.1"); !strings.Contains(out, "reflexive addr: 127.0.0.2:") {
			t.Errorf("STUN: %s", out)
		}
		uclient := fmt.Sprintf("timeout 60 turnutils_uclient -p 7421 -u %s -w %s -n 20 -l 1200 -c ", w.Username, w.Password)
		// Between two of its own allocations: over channels, and then by Send and Data.
		for _, options := range []string{"-y", "-y -s"} {
			if out := machine.Run(uclient + options + " 203.0.113.1"); !strings.Contains(out, "tot_send_msgs=40, tot_recv_msgs=40") {
				t.Errorf("%s: %s", options, out)
			}
		}
		carried := server.Totals().RelayedBytes
		machine.Start("turnutils_peer", "-L", "127.0.0.1")
		if out := machine.Run(uclient + "-e 127.0.0.1 203.0.113.1 || true"); !strings.Contains(out, "error") || server.Totals().RelayedBytes != carried {
			t.Errorf("to a peer on loopback: %s", out)
		}
	})
}

func TestOurCredentialsAndShippedConfigWorkAtCoturn(t *testing.T) {
	testnet.Isolate(t, []string{"turnserver"}, func(machine *testnet.Host) {
		machine.Run("ip address add 203.0.113.1/32 dev lo")
		shipped, err := os.ReadFile("../../../cmd/wyrmlance-meet/coturn.conf")
		dir := t.TempDir()
		config := filepath.Join(dir, "turnserver.conf")
		if err == nil {
			err = os.WriteFile(config, []byte(strings.NewReplacer("SECRET", "north", "PUBLIC_IP", "203.0.113.1", "\nsyslog", "\nlog-file=stdout").Replace(string(shipped))), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
		coturn := machine.Start("turnserver", "-c", config, "--pidfile", dir+"/pid", "--db", dir+"/db", "--listening-ip", "203.0.113.1")
		testnet.Await(t, "coturn", func() bool { return strings.Contains(machine.Run("ss -uln"), ":3478") })

		server := start(t, Config{Coturn: []string{"203.0.113.1:3478"}, CoturnSecret: "north"})
		_, hostWelcome := enter(t, server.Addr(), "", "host", "")
		_, guestWelcome := enter(t, server.Addr(), "", "guest", hostWelcome.Code)
		relay := netip.MustParseAddrPort(guestWelcome.Relay)
		host, guest := allocate(t, relay, hostWelcome), allocate(t, relay, guestWelcome)
		full := strings.Repeat("x", 1200)
		guest.send(t, host, full)
		expect(t, host, guest, full)
		host.send(t, guest, "welcome")
		expect(t, guest, host, "welcome")

		for _, ip := range []string{"127.0.0.1", "10.0.0.1", "192.168.1.1", "169.254.0.1", "0.0.0.0", "224.0.0.1", "198.51.100.6"} {
			if guest.client.CreatePermission(&net.UDPAddr{IP: net.ParseIP(ip), Port: 9}) == nil {
				t.Errorf("%s is permitted", ip)
			}
		}
		for range maxAllocsPerMember - 1 {
			allocate(t, relay, guestWelcome)
		}
		if _, err := newTURNClient(t, relay, guestWelcome.Username, guestWelcome.Password).Allocate(); err == nil {
			t.Error("a member has no quota")
		}
		if strings.Contains(coturn.Output(), "Bad configuration") {
			t.Error("coturn does not know a line of the config")
		}
	})
}
