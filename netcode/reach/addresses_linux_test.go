package reach

import (
	"testing"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/internal/testnet"
	"wyrmlance/netcode/transport"
)

// serveOn hosts a match with enough bots that its snapshot fills several datagrams.
func serveOn(t *testing.T, on *testnet.Host, address string) {
	var socket *transport.Socket
	on.Do(func() (err error) {
		socket, err = transport.Listen(address)
		return err
	})
	t.Cleanup(func() { socket.Close() })
	go netcode.NewHost(socket, netcode.HostConfig{Match: netcode.Match{Bots: 24}}).Serve(t.Context())
}

// joinAt returns a function that plays for some confirmed ticks, and fails if the host is lost.
func joinAt(t *testing.T, address string) (play func(ticks game.Tick)) {
	target, err := Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	guest := Join(target, JoinConfig{})
	t.Cleanup(guest.Close)
	testnet.Await(t, address, func() bool { return guest.Status().Stage == Found })
	client := netcode.NewClient(guest, guest.Addr(), netcode.ClientConfig{})
	return func(ticks game.Tick) {
		t.Helper()
		var first game.Tick
		testnet.Await(t, "play at "+address, func() bool {
			frame := client.Update(time.Now(), nil)
			if err := client.Status().Err; err != nil {
				t.Fatalf("%s: %v", address, err)
			}
			if frame != nil && first == 0 {
				first = frame.Confirmed
			}
			return frame != nil && frame.Confirmed >= first+ticks
		})
	}
}

// nextDoor returns a host at 10.1.0.2, 10.1.0.3, fd01::2 and fd01::3, which are all named lair.
func nextDoor(t *testing.T, home *testnet.Host) *testnet.Host {
	lair := home.NewHost()
	home.Wire("lan", "10.1.0.1/24", lair, "10.1.0.2/24")
	lair.Run("ip address add 10.1.0.3/24 dev lan; ip address add fd01::2/64 dev lan nodad; ip address add fd01::3/64 dev lan nodad")
	home.Run(`ip address add fd01::1/64 dev lan nodad
		printf '%s lair\n' 10.1.0.2 10.1.0.3 fd01::2 fd01::3 >/run/hosts
		printf '%s here\n' 10.1.0.2 127.0.0.1 >>/run/hosts
		printf '%s localhost\n' 127.0.0.1 ::1 >>/run/hosts
		mount --bind /run/hosts /etc/hosts`)
	testnet.Await(t, "IPv6", func() bool { return home.Run("ip address show tentative")+lair.Run("ip address show tentative") == "" })
	return lair
}

func TestEveryAddressOfANameIsTried(t *testing.T) {
	testnet.Isolate(t, nil, func(home *testnet.Host) {
		lair := nextDoor(t, home)
		serveOn(t, lair, "[fd01::3]:1")
		serveOn(t, lair, "10.1.0.3:2")
		serveOn(t, home, "[::1]:3")
		serveOn(t, home, "here:4")
		for _, address := range []string{"lair:1", "lair:2", "localhost:3", "localhost:4"} {
			joinAt(t, address)(2)
		}
	})
}

func TestGuestMovesToAnotherAddressWhenOneFallsSilent(t *testing.T) {
	testnet.Isolate(t, nil, func(home *testnet.Host) {
		lair := nextDoor(t, home)
		serveOn(t, lair, ":7420")
		play := joinAt(t, "lair")
		play(2)
		lair.Run("ip -4 address flush dev lan")
		play(40)
	})
}

func TestHostAnswersFromTheAddressDialled(t *testing.T) {
	testnet.Isolate(t, []string{"nft"}, func(home *testnet.Host) {
		lair := nextDoor(t, home)
		home.Firewall()
		serveOn(t, lair, ":1")
		serveOn(t, lair, "0.0.0.0:2")
		// Each guest is still sent to while the next plays, so batches are tried too.
		for _, address := range []string{"10.1.0.3:1", "10.1.0.2:1", "[fd01::2]:1", "[fd01::3]:1", "10.1.0.2:2", "10.1.0.3:2"} {
			joinAt(t, address)(4)
		}
	})
}

func TestMatchIsPlayedOverAPathWithAnMTUOf576(t *testing.T) {
	testnet.Isolate(t, nil, func(home *testnet.Host) {
		lair := home.NewHost()
		home.Wire("lan", "10.1.0.1/24", lair, "10.1.0.2/24")
		home.Run("ip link set lan mtu 576")
		serveOn(t, lair, ":7420")
		joinAt(t, "10.1.0.2")(40)
	})
}
