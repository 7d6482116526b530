package meet

import (
	"encoding/pem"
	"errors"
	"io"
	"log"
	"net"
	"net/http/httptest"
	"net/http/httputil"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"wyrmlance/netcode/meet/meetserver"
)

func TestBehindAnHTTPSProxyEachClientHasItsOwnGuesses(t *testing.T) {
	running, _ := serve(t, meetserver.Config{ProxyListen: "127.0.0.1:0", Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}})
	forward := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: running.WebAddr().String()})
	forward.ErrorLog = log.New(io.Discard, "", 0)
	proxy := httptest.NewTLSServer(forward)
	t.Cleanup(proxy.Close)
	roots := filepath.Join(t.TempDir(), "roots.pem")
	if err := os.WriteFile(roots, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: proxy.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("SSL_CERT_FILE", roots)
	direct := dial
	t.Cleanup(func() { dial = direct })
	callFrom := func(last byte) {
		dial = (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, last)}}).DialContext
	}

	server := mustServer(t, proxy.URL+"/wyrm")
	host := closing(t, Host(server, Secret{1}, Secret{2}))
	status := open(t, host)
	code, err := ParseCode(status.Code.String(), Server{})
	if err != nil || status.STUN[0] != running.Addr() {
		t.Fatalf("%+v, %v", status, err)
	}

	callFrom(2)
	for guesses := 0; errors.Is(refusal(t, Code{"K7QF2M9X", server}), ErrUnknownCode); guesses++ {
		if guesses > 20 {
			t.Fatal("guessing has no limit")
		}
	}
	callFrom(3)
	if knock := exchange(t, closing(t, Join(code)), host); knock.Addr.String() != "127.0.0.3" {
		t.Errorf("the guest is at %v", knock.Addr)
	}
}
