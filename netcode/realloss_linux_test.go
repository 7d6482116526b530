package netcode_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"wyrmlance/netcode/internal/testnet"
)

const lossyRouter = `echo 1 >/proc/sys/net/ipv4/ip_forward
echo 1 >/proc/sys/net/ipv6/conf/all/forwarding
nft 'add table inet loss; add chain inet loss forward { type filter hook forward priority 0; }
	add rule inet loss forward meta l4proto udp counter numgen random mod 100 < 10 counter drop'`

// The real server and two real swarms, one on IPv4 and one on IPv6, play through a
// router that drops a tenth of all datagrams. Halfway, the IPv4 players' address changes.
func TestMatchBetweenNamespacesWithRealLoss(t *testing.T) {
	const playersEach, seconds = 4, 12
	testnet.Isolate(t, []string{"nft", "go"}, func(server *testnet.Host) {
		dir := testnet.Build(t, "wyrmlance/cmd/wyrmlance-server", "wyrmlance/cmd/wyrmlance-lab")
		router, guests := server.NewHost(), server.NewHost()
		for n, host := range map[string]*testnet.Host{"1": server, "2": guests} {
			router.Wire("net"+n, "10."+n+".0.1/16", host, "10."+n+".0.2/24")
			router.Run(fmt.Sprintf("ip address add fd0%s::1/64 dev net%[1]s nodad", n))
			host.Run(fmt.Sprintf(`ip address add fd0%s::2/64 dev net%[1]s nodad
				ip route add default via 10.%[1]s.0.1; ip route add default via fd0%[1]s::1`, n))
		}
		router.Run(lossyRouter)
		testnet.Await(t, "IPv6", func() bool { return router.Run("ip address show tentative") == "" })

		serving := server.Start(filepath.Join(dir, "wyrmlance-server"), "--data", dir, "--password", "ember", "--bots", "2")
		testnet.Await(t, "the server", func() bool { return strings.Contains(serving.Output(), "listening on") })
		var swarms []*testnet.Process
		for i, address := range []string{"10.1.0.2", "fd01::2"} {
			swarms = append(swarms, guests.Start(filepath.Join(dir, "wyrmlance-lab"), "swarm", address, "--password", "ember", "--fps", "0",
				"--clients", strconv.Itoa(playersEach), "--duration", fmt.Sprint(seconds, "s"), "--seed", strconv.Itoa(i+1),
				"--trace", filepath.Join(dir, fmt.Sprint("trace", i))))
		}
		testnet.Await(t, "everyone", func() bool { return strings.Count(serving.Output(), "joined") >= 2*playersEach })
		time.Sleep(seconds / 3 * time.Second)
		guests.Run("ip address add 10.2.1.2/16 dev net2; ip address del 10.2.0.2/24 dev net2; ip route replace default via 10.2.0.1")
		for _, swarm := range swarms {
			if err := swarm.Wait(); err != nil {
				t.Errorf("swarm: %v", err)
			}
		}
		if err := serving.Stop(); err != nil {
			t.Errorf("server: %v", err)
		}

		counts := regexp.MustCompile(`packets (\d+)`).FindAllStringSubmatch(router.Run("nft list ruleset"), -1)
		if t.Logf("the router dropped %s of %s datagrams", counts[1][1], counts[0][1]); counts[1][1] == "0" {
			t.Error("nothing was lost")
		}
		traces, _ := filepath.Glob(filepath.Join(dir, "trace*", "*.jsonl"))
		if len(traces) != 2*playersEach {
			t.Fatalf("%d traces", len(traces))
		}
		hashes := map[int]string{}
		for _, path := range traces {
			ticks, events := compareTrace(t, path, hashes)
			t.Logf("%d ticks, %v", ticks, events)
			if ticks < seconds*15 || events["joined"] != 1 || events["lost"]+events["repair"] > 0 {
				t.Errorf("%s: not a smooth match", path)
			}
		}
	})
}

// compareTrace checks a player's hashes against those of the players before.
func compareTrace(t *testing.T, path string, hashes map[int]string) (ticks int, events map[string]int) {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	events = map[string]int{}
	for line := range strings.Lines(string(text)) {
		var record struct {
			Is, Hash, What string
			Tick           int
		}
		if err := json.Unmarshal([]byte(line), &record); err != nil {
			t.Fatal(err)
		}
		switch record.Is {
		case "link":
			events[record.What]++
		case "confirmed":
			if other, ok := hashes[record.Tick]; record.Hash == "" || ok && other != record.Hash {
				t.Fatalf("%s: tick %d has hash %q, and %q elsewhere", path, record.Tick, record.Hash, other)
			}
			hashes[record.Tick] = record.Hash
			ticks++
		}
	}
	return ticks, events
}
