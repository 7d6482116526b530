package lan

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/miekg/dns"
	"go.uber.org/goleak"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

var (
	testSubnet = netip.MustParsePrefix("10.1.0.1/24")
	testHost   = netip.MustParseAddr("10.1.0.2")
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m, goleak.IgnoreCurrent()) }

func pack(tb testing.TB, message *dns.Msg) []byte {
	tb.Helper()
	datagram, err := message.Pack()
	if err != nil {
		tb.Fatal(err)
	}
	return datagram
}

func TestAddressesComeLikeliestFirst(t *testing.T) {
	on := func(name, subnet string, flags net.Flags) ifaceAddr {
		return ifaceAddr{net.Interface{Name: name, Flags: flags}, netip.MustParsePrefix(subnet)}
	}
	links := []ifaceAddr{
		on("lo", "127.0.0.1/8", 0), on("docker0", "172.17.0.1/16", 0), on("tun0", "10.8.0.2/32", net.FlagPointToPoint),
		on("wlan0", "fe80::1/64", 0), on("wlan0", "2001:db8::1/64", 0), on("wlan0", "192.168.1.5/24", 0),
	}
	for listening, want := range map[string]string{
		"[::]:9":      "[192.168.1.5:9 10.8.0.2:9 [2001:db8::1]:9 172.17.0.1:9]",
		"0.0.0.0:9":   "[192.168.1.5:9 10.8.0.2:9 172.17.0.1:9]",
		"127.0.0.1:9": "[127.0.0.1:9]",
	} {
		if got := fmt.Sprint(addresses(netip.MustParseAddrPort(listening), slices.Clone(links))); got != want {
			t.Errorf("%s: got %s", listening, got)
		}
	}
	if got := fmt.Sprint(addresses(netip.MustParseAddrPort("[::]:9"), links[:1])); got != "[127.0.0.1:9]" {
		t.Errorf("with no network: %s", got)
	}
}

func TestAnyNameSurvivesTheAnnouncement(t *testing.T) {
	query := pack(t, &dns.Msg{Question: []dns.Question{{Name: "_WyrmLance._UDP.local.", Qtype: dns.TypePTR}}})
	for name, want := range map[string]string{`Zoë's "lair" \065 🐉`: `Zoë's "lair" \065 🐉`, "a\x1b[2J\nb": "a[2J b", "": ""} {
		response := newService(name, 9).answer(query, testHost, true)
		if got := readAdverts(pack(t, response), testHost, testSubnet); len(got) != 1 || got[0].name != want || got[0].addr.Port() != 9 {
			t.Errorf("%q: got %+v", name, got)
		}
	}
}

func TestRecordsCannotAimProbesBeyondTheSubnet(t *testing.T) {
	for claimed, want := range map[string]string{"10.1.0.7": "10.1.0.7:9", "203.0.113.1": "10.1.0.2:9"} {
		response := newResponse(newService("", 9).records(browseQuestion(), netip.MustParseAddr(claimed)))
		if got := readAdverts(pack(t, response), testHost, testSubnet); got[0].addr.String() != want {
			t.Errorf("%s: got %v", claimed, got[0].addr)
		}
	}
}

func TestListIsBoundedSortedAndCurrent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, b := newBrowser()
		defer b.Close()
		var gone atomic.Bool
		b.probe = func(ctx context.Context, _ netip.AddrPort) (transport.ProbeReply, error) {
			if gone.Load() {
				<-ctx.Done()
			}
			return transport.ProbeReply{Version: netcode.Version + 1, Description: []byte("from the future")}, ctx.Err()
		}
		for n := 999; n > 0; n-- {
			b.notice(ctx, []advert{{fmt.Sprint(n), fmt.Sprint("match ", n), netip.AddrPortFrom(testHost, uint16(n))}})
		}
		time.Sleep(time.Minute)
		if got := b.Matches(); len(got) != maxMatches || got[0].Name != "match 968" || !got[0].OtherVersion {
			t.Fatalf("got %+v", got)
		}
		gone.Store(true)
		if time.Sleep(queryInterval + probeTimeout + time.Millisecond); len(b.Matches()) > 0 {
			t.Errorf("%d are still listed", len(b.Matches()))
		}
	})
}

func TestMatchIsListedOnceAtAnAddressThatAnswers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, b := newBrowser()
		defer b.Close()
		b.probe = func(ctx context.Context, addr netip.AddrPort) (transport.ProbeReply, error) {
			if last := addr.Addr().As4()[3]; last == 2 || last == 5 {
				<-ctx.Done()
			}
			return transport.ProbeReply{}, ctx.Err()
		}
		match := newService("Lair", 9)
		var records []dns.RR
		for last := range byte(4) {
			records = append(records, match.records(browseQuestion(), netip.AddrFrom4([4]byte{10, 1, 0, 2 + last}))...)
		}
		b.notice(ctx, readAdverts(pack(t, newResponse(dns.Dedup(records, nil))), testHost, testSubnet))
		if time.Sleep(time.Second); len(b.Matches()) != 1 || b.Matches()[0].Addr.String() != "10.1.0.3:9" {
			t.Errorf("got %+v", b.Matches())
		}
	})
}

func FuzzNeighboursDatagram(f *testing.F) {
	match := service{"wyrmlance-test", "Zoë", 9}
	f.Add(pack(f, &dns.Msg{Question: browseQuestion()}))
	f.Add(pack(f, newResponse(match.records(browseQuestion(), testHost))))
	f.Fuzz(func(t *testing.T, datagram []byte) {
		if response := match.answer(datagram, testHost, true); response != nil && len(response.Answer) > 5 {
			t.Errorf("%d records in one answer", len(response.Answer))
		}
		for i, s := range readAdverts(datagram, testHost, testSubnet) {
			if i >= maxMatches || !testSubnet.Contains(s.addr.Addr()) || s.name != game.CleanText(s.name, maxNameRunes) {
				t.Errorf("advert %d: %+v", i, s)
			}
		}
	})
}
