package meet

import (
	"errors"
	"net/netip"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"wyrmlance/netcode/internal/meetwire"
)

func mustServer(t testing.TB, text string) Server {
	t.Helper()
	server, err := ParseServer(text)
	if err != nil {
		t.Fatal(err)
	}
	return server
}

func TestCodeReadsAsPeopleTypeAndPasteIt(t *testing.T) {
	own := mustServer(t, "meet.example")
	for _, text := range []string{
		"K7Q0-2M1V", "k7q02m1v", " k7qo 2mlu\r\n", "K7QO–2MIV.", "“K7Q0-2M1V”", "`K7Q0-\n2M1V`", "**K7Q0-2M1V**", "\ufeffK7Q0\u200b-2M1V",
		"Ｋ７Ｑ０－２Ｍ１Ｖ", "K 7 Q 0 - 2 M 1 V", "K7Q0-2M1V@meet.example", "<K7Q0-2M1V @ MEET.EXAMPLE:7421>,", "K7Q0-2M1V@http://meet.example:7421/",
	} {
		code, err := ParseCode(text, own)
		if err != nil || !IsCode(text) || code.Short(own) != "K7Q0-2M1V" {
			t.Errorf("%q: %v, %v", text, code, err)
		}
	}
}

func TestDamagedCodeIsNamedAsAnInvite(t *testing.T) {
	for text, want := range map[string]error{
		"K7QF-2M9": ErrMistyped, "K7QF-2@example.org": ErrMistyped, "K7QF-2M9XX@example.org": ErrMistyped, "KTQF-2M9X@example.org": ErrMistyped,
		"K7QF-2M9X": ErrNeedsServer, "K7QF-2M9X@": ErrNeedsServer,
	} {
		if _, err := ParseCode(text, Server{}); !IsCode(text) || !errors.Is(err, want) || !strings.Contains(err.Error(), "invite") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAddressesAreNotTakenForCodes(t *testing.T) {
	for _, text := range []string{"", "myserver", "game-host", "desktop1", "ubuntu22", "w2k19-dc", "r2d2", "10.22.3.44", "22.22.22.22", "fe80::22", "k7qf2m9x:7420", "k7qf2m9x.lan"} {
		if IsCode(text) {
			t.Errorf("%q is a code", text)
		}
	}
}

func TestServerAddresses(t *testing.T) {
	for text, url := range map[string]string{
		" Example.org ": "http://example.org:7421", "example.org:7420": "http://example.org:7420", "2001:db8::1": "http://[2001:db8::1]:7421",
		"HTTPS://example.org/Wyrm/": "https://example.org:443/wyrm", "https://[2001:db8::1]:8443": "https://[2001:db8::1]:8443", "http://example.org": "http://example.org:80",
		"": "", "ftp://example.org": "", "example.org:0": "", "example.org:70000": "", "https://a:b@example.org": "", "https://example.org/a?b": "", "https:// example.org": "",
	} {
		if server, err := ParseServer(text); server.url != url || (err == nil) != (url != "") {
			t.Errorf("%q: %q, %v", text, server.url, err)
		}
	}
}

func TestEveryCodeSurvivesBeingPrinted(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		server := mustServer(t, rapid.SampledFrom([]string{"example.org", "[::1]:9", "[::1]", "2001:db8::", "https://example.org/a_b.c"}).Draw(r, "server"))
		code := Code{meetwire.NewCode(rapid.SliceOfN(rapid.Byte(), 8, 8).Draw(r, "hash")), server}
		for _, text := range []string{code.String(), strings.ToUpper(code.String()), strings.ToLower(code.Short(server))} {
			if got, err := ParseCode(text, server); got != code || !IsCode(text) {
				r.Fatalf("%s reads as %v, %v", text, got, err)
			}
		}
	})
}

func TestServerOnTheInternetCannotSendPlayersIntoTheirOwnNetwork(t *testing.T) {
	page := `{"matches":[{"addr":"192.168.1.1:80"},{"addr":"127.0.0.1:80"},{"addr":"224.0.0.251:5353"},{"addr":"[::ffff:10.0.0.1]:80"},{"addr":""},
		{"addr":"198.51.100.6:7420","name":"Ember\u001b[2J\nrules"}]}`
	server := netip.MustParseAddr("203.0.113.1")
	if list, err := readList(strings.NewReader(page), server); err != nil || len(list) != 1 || strings.ContainsAny(list[0].Name, "\x1b\n") {
		t.Errorf("read %+v, %v", list, err)
	}
	if addrs := mustServer(t, "203.0.113.1").resolve(t.Context(), server, "192.168.1.1:53"); addrs != nil {
		t.Errorf("its STUN server is at %v", addrs)
	}
}

func FuzzParseCode(f *testing.F) {
	f.Add("“k7qo 2mlu@HTTPS://example.org:8/a”")
	f.Add("K7QF-2M9X@[::1]:7421")
	f.Add("K7QF-2M9X@example.org./")
	f.Fuzz(func(t *testing.T, text string) {
		code, err := ParseCode(text, Server{})
		if err != nil {
			return
		}
		if again, err := ParseCode(code.String(), Server{}); again != code || !IsCode(text) {
			t.Fatalf("%q reads as %v, and that as %v, %v", text, code, again, err)
		}
	})
}

func FuzzReadList(f *testing.F) {
	f.Add(`{"matches":[{"addr":"198.51.100.6:7420","name":"x","riders":2,"seats":4}]}`)
	f.Fuzz(func(t *testing.T, page string) {
		list, _ := readList(strings.NewReader(page), netip.MustParseAddr("203.0.113.1"))
		for _, m := range list {
			if !meetwire.IsPublic(m.Addr.Addr()) || m.Listing != m.Clean() {
				t.Fatalf("read %+v", m)
			}
		}
	})
}
