package portmap

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m, goleak.IgnoreCurrent()) }

var everywhere = netip.MustParseAddrPort("[::]:7420")

// stingyRouter grants a minute at a time, on a port of its own choosing.
type stingyRouter struct {
	mu      sync.Mutex
	ip      string
	expires time.Time
	removed []uint16
}

func (r *stingyRouter) externalAddress(context.Context) (netip.Addr, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return netip.ParseAddr(r.ip)
}

func (r *stingyRouter) addMapping(context.Context, uint16, time.Duration) (uint16, time.Duration, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.expires = time.Now().Add(time.Minute)
	return 50000, time.Minute, nil
}

func (r *stingyRouter) deleteMapping(_ context.Context, port uint16) error {
	r.removed = append(r.removed, port)
	return nil
}

func (r *stingyRouter) become(ip string) (mapped bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.ip = ip
	return time.Now().Before(r.expires)
}

func (r *stingyRouter) inFrontOf(local string) network {
	way := route{netip.MustParseAddrPort(local), netip.MustParseAddr("192.168.7.1")}
	return network{
		func(netip.AddrPort) (route, error) { return way, nil },
		[]func(context.Context, route) (router, error){func(context.Context, route) (router, error) { return r, nil }},
	}
}

func TestMappingIsRenewedFollowsTheRouterAndIsRemoved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := &stingyRouter{ip: "203.0.113.1"}
		m := open(everywhere, r.inFrontOf("192.168.7.2:7420"), usualTiming)
		for range 500 {
			if time.Sleep(7 * time.Second); !r.become("203.0.113.1") {
				t.Fatal("the mapping ran out")
			}
		}
		for _, step := range []struct {
			ip    string
			stage Stage
		}{{"203.0.113.2", Opened}, {"100.64.0.1", SecondNAT}, {"switched off", NoAnswer}, {"203.0.113.3", Opened}} {
			r.become(step.ip)
			time.Sleep(70 * time.Second)
			if s := m.Status(); s.Stage != step.stage || (s.Addr.String() == step.ip+":50000") != (s.Stage == Opened) {
				t.Errorf("%s: got %+v", step.ip, s)
			}
		}
		if m.Close(); !slices.Equal(r.removed, []uint16{50000}) {
			t.Errorf("removed %v", r.removed)
		}
	})
}

func TestFailedRenewalIsRetriedUntilTheLeaseEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := &stingyRouter{ip: "203.0.113.1"}
		m := open(everywhere, r.inFrontOf("192.168.7.2:7420"), usualTiming)
		defer m.Close()
		for second := range 300 {
			answer := "203.0.113.1"
			if second > 20 && second < 55 {
				answer = "nothing"
			}
			time.Sleep(time.Second)
			synctest.Wait()
			if !r.become(answer) || len(r.removed) > 0 || m.Status().Stage != Opened {
				t.Fatalf("after %d s: removed %v, %+v", second, r.removed, m.Status())
			}
		}
	})
}

func TestRouterIsNotAskedWithoutNeed(t *testing.T) {
	for address, stage := range map[string]Stage{"127.0.0.1:7420": LocalOnly, "[::1]:7420": LocalOnly, "203.0.113.9:7420": Opened} {
		synctest.Test(t, func(t *testing.T) {
			r := &stingyRouter{ip: "203.0.113.1"}
			m := open(netip.MustParseAddrPort(address), r.inFrontOf(address), usualTiming)
			time.Sleep(time.Hour)
			if m.Close(); m.Status().Stage != stage || !r.expires.IsZero() {
				t.Errorf("%s: got %+v", address, m.Status())
			}
		})
	}
}

func description(controlURL string) string {
	return `<root><device><serviceList><service><serviceType>urn:schemas-upnp-org:service:WANPPPConnection:1</serviceType>
		<controlURL>` + controlURL + `</controlURL></service></serviceList></device></root>`
}

// serveUPnP returns what chooseConnection makes of a gateway on loopback.
func serveUPnP(t *testing.T, document string, control http.HandlerFunc) (router, error) {
	mux := http.NewServeMux()
	mux.HandleFunc("/control", control)
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, document) })
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	address := netip.MustParseAddrPort(server.Listener.Addr().String())
	location := &url.URL{Scheme: "http", Host: address.String()}
	document = strings.ReplaceAll(document, "PORT", fmt.Sprint(address.Port()))
	return chooseConnection(t.Context(), route{netip.MustParseAddrPort("192.168.7.2:7420"), address.Addr()}, []*url.URL{location})
}

// oldRouter takes only mappings that never run out.
func oldRouter(w http.ResponseWriter, r *http.Request) {
	body := `<Response><NewExternalIPAddress> 203.0.113.1 </NewExternalIPAddress></Response>`
	if request, _ := io.ReadAll(r.Body); strings.Contains(string(request), "<NewLeaseDuration>3600<") {
		body = `<Fault><detail><UPnPError><errorCode>725</errorCode></UPnPError></detail></Fault>`
	}
	fmt.Fprintf(w, `<Envelope xmlns="http://schemas.xmlsoap.org/soap/envelope/"><Body>%s</Body></Envelope>`, body)
}

func TestRouterWithOnlyPermanentLeasesIsServed(t *testing.T) {
	r, err := serveUPnP(t, description("/control"), oldRouter)
	if err != nil {
		t.Fatal(err)
	}
	if port, _, err := r.addMapping(t.Context(), 7420, time.Hour); err != nil || port != 7420 {
		t.Errorf("got port %d, %v", port, err)
	}
}

func TestDescriptionsThatOverstepAreIgnored(t *testing.T) {
	for name, document := range map[string]string{
		"another host": description("http://localhost:PORT/control"),
		"too long":     strings.Repeat(" ", maxDocument) + description("/control"),
		"not XML":      "\x00\xff",
	} {
		if _, err := serveUPnP(t, document, oldRouter); err == nil {
			t.Errorf("%s: it was used", name)
		}
	}
}
