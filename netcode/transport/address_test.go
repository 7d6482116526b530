package transport

import (
	"strings"
	"testing"
)

func TestAddressesReadAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"lair.example":               "lair.example:7420",
		" 192.0.2.1:80\r\n":          "192.0.2.1:80",
		"\ufeff\u00a0my_pc\u200b":    "my_pc:7420",
		"2001:db8::7":                "[2001:db8::7]:7420",
		"[2001:db8::7]":              "[2001:db8::7]:7420",
		"[fe80::1%Ethernet 2]:65535": "[fe80::1%Ethernet 2]:65535",
	} {
		if got, err := ParseAddress(text); err != nil || got.String() != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestBadAddressesNameTheirFault(t *testing.T) {
	for text, says := range map[string]string{
		"": "no host", ":7420": "no host",
		"a:": "bad port", "a:0": "bad port", "a:65536": "bad port", "a:-1": "bad port", "a:http": "bad port",
		"a:1:2": "host:port", "[::1": "host:port", "udp://a": "only the host",
		"192.168.1": "four numbers", "192.168.1.256": "four numbers", "192.168.1.2.7420": "four numbers",
		"a b": "letters", "a\x1b[2J": "letters", "fe80::1%\x1b": "letters",
		strings.Repeat("a", 300): "too long",
	} {
		if _, err := ParseAddress(text); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q: got %v, want %q", text, err, says)
		}
	}
}

func TestResolveGivesPlainIPv4(t *testing.T) {
	for _, host := range []string{"::ffff:127.0.0.1", "localhost"} {
		if got, err := (Address{host, 9}).Resolve(t.Context()); err != nil || got.String() != "127.0.0.1:9" {
			t.Errorf("%s: got %v, %v", host, got, err)
		}
	}
}
