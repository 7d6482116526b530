package portmap

import (
	"context"
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/huin/goupnp"
	igd "github.com/huin/goupnp/dcps/internetgateway2"
	"github.com/huin/goupnp/httpu"
	"github.com/huin/goupnp/soap"
	"github.com/huin/goupnp/ssdp"
)

const (
	// Devices are told to answer within the whole seconds of this.
	searchTime     = 1500 * time.Millisecond
	requestTimeout = 2 * time.Second
	maxDocument    = 256 << 10
	maxDevices     = 4
	// How many ports to try when another computer has the one we want.
	portTries = 8

	faultConflict       = 718
	faultPermanentLease = 725
)

var errNoUPnP = errors.New("the gateway offers no UPnP port mapping")

// A router is asked directly: no proxy, no redirect, and no answer without end.
var routerClient = http.Client{
	Timeout:       requestTimeout,
	Transport:     boundedTransport{&http.Transport{DisableKeepAlives: true, MaxResponseHeaderBytes: maxDocument}},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

func init() { goupnp.HTTPClientDefault = &routerClient }

type boundedTransport struct{ http.RoundTripper }

func (t boundedTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.RoundTripper.RoundTrip(request)
	if err == nil {
		response.Body = http.MaxBytesReader(nil, response.Body, maxDocument)
	}
	return response, err
}

// wanConnection is what the three kinds of connection service share.
type wanConnection interface {
	GetExternalIPAddressCtx(ctx context.Context) (string, error)
	AddPortMappingCtx(ctx context.Context, remoteHost string, port uint16, protocol string,
		localPort uint16, localHost string, enabled bool, description string, seconds uint32) error
	DeletePortMappingCtx(ctx context.Context, remoteHost string, port uint16, protocol string) error
}

type upnpRouter struct {
	wan   wanConnection
	local netip.AddrPort
}

func dialUPnP(ctx context.Context, way route) (router, error) {
	client, err := httpu.NewHTTPUClientAddr(way.local.Addr().String())
	if err != nil {
		return nil, err
	}
	defer client.Close()
	search, cancel := context.WithTimeout(ctx, searchTime)
	defer cancel()
	responses, err := ssdp.RawSearch(search, client, ssdp.UPNPRootDevice, 3)
	if err != nil {
		return nil, err
	}
	var locations []*url.URL
	for _, response := range responses {
		if location, err := response.Location(); err == nil && way.isGateway(location) && len(locations) < maxDevices {
			locations = append(locations, location)
		}
	}
	return chooseConnection(ctx, way, locations)
}

// chooseConnection prefers a connection that is up: routers list their idle ones too.
func chooseConnection(ctx context.Context, way route, locations []*url.URL) (router, error) {
	var idle router
	for _, location := range locations {
		for _, wan := range connectionsAt(ctx, way, location) {
			r := upnpRouter{wan, way.local}
			if ip, err := r.externalAddress(ctx); ip.IsGlobalUnicast() {
				return r, nil
			} else if err == nil {
				idle = r
			}
		}
	}
	if idle == nil {
		return nil, errNoUPnP
	}
	return idle, nil
}

func connectionsAt(ctx context.Context, way route, location *url.URL) []wanConnection {
	root, err := goupnp.DeviceByURLCtx(ctx, location)
	if err != nil {
		return nil
	}
	var found []wanConnection
	root.Device.VisitServices(func(s *goupnp.Service) {
		if !way.isGateway(&s.ControlURL.URL) {
			return
		}
		client := goupnp.ServiceClient{SOAPClient: &soap.SOAPClient{EndpointURL: s.ControlURL.URL, HTTPClient: routerClient}}
		switch s.ServiceType {
		case igd.URN_WANIPConnection_2:
			found = append(found, &igd.WANIPConnection2{ServiceClient: client})
		case igd.URN_WANIPConnection_1:
			found = append(found, &igd.WANIPConnection1{ServiceClient: client})
		case igd.URN_WANPPPConnection_1:
			found = append(found, &igd.WANPPPConnection1{ServiceClient: client})
		}
	})
	return found[:min(len(found), maxDevices)]
}

// isGateway keeps any other device on the LAN from sending our requests where it likes.
func (way route) isGateway(u *url.URL) bool { return u.Hostname() == way.gateway.String() }

func (r upnpRouter) externalAddress(ctx context.Context) (netip.Addr, error) {
	text, err := r.wan.GetExternalIPAddressCtx(ctx)
	if faultCode(err) != 0 {
		return netip.Addr{}, nil
	}
	// Routers with no public address answer with a fault, with nothing or with 0.0.0.0.
	ip, _ := netip.ParseAddr(strings.TrimSpace(text))
	if !ip.Is4() {
		return netip.Addr{}, err
	}
	return ip, err
}

func (r upnpRouter) addMapping(ctx context.Context, port uint16, lifetime time.Duration) (uint16, time.Duration, error) {
	var err error
	seconds := uint32(lifetime / time.Second)
	for range portTries {
		err = r.wan.AddPortMappingCtx(ctx, "", port, "UDP", r.local.Port(), r.local.Addr().String(), true, "Wyrmlance", seconds)
		switch faultCode(err) {
		case faultConflict:
			port = max(port+1, 1024)
		case faultPermanentLease:
			seconds = 0
		default:
			return port, lifetime, err
		}
	}
	return 0, 0, err
}

func (r upnpRouter) deleteMapping(ctx context.Context, port uint16) error {
	return r.wan.DeletePortMappingCtx(ctx, "", port, "UDP")
}

func faultCode(err error) int {
	if fault, ok := errors.AsType[*soap.SOAPFaultError](err); ok {
		return fault.Detail.UPnPError.Errorcode
	}
	return 0
}
