package portmap

import (
	"context"
	"net/netip"
	"strings"
	"time"

	natpmp "github.com/jackpal/go-nat-pmp"
)

// Time for three tries. The library takes no context, so this also bounds how long Close waits.
const natpmpTimeout = time.Second

type natpmpRouter struct {
	client *natpmp.Client
	local  uint16
}

func dialNATPMP(ctx context.Context, way route) (router, error) {
	r := natpmpRouter{natpmp.NewClientWithTimeout(way.gateway.AsSlice(), natpmpTimeout), way.local.Port()}
	_, err := r.externalAddress(ctx)
	return r, err
}

func (r natpmpRouter) externalAddress(context.Context) (netip.Addr, error) {
	result, err := r.client.GetExternalAddress()
	// The library gives the router's result code only as text.
	switch {
	case err == nil:
		return netip.AddrFrom4(result.ExternalIPAddress), nil
	case strings.Contains(err.Error(), "result code 2 "):
		return netip.Addr{}, errRefused
	case strings.Contains(err.Error(), "result code 3 "):
		return netip.Addr{}, nil
	}
	return netip.Addr{}, err
}

func (r natpmpRouter) addMapping(_ context.Context, port uint16, lifetime time.Duration) (uint16, time.Duration, error) {
	result, err := r.client.AddPortMappingWithDuration("udp", int(r.local), int(port), lifetime)
	if err != nil {
		return 0, 0, err
	}
	if result.MappedExternalPort == 0 || result.PortMappingLifetimeInSeconds == 0 {
		return 0, 0, errRefused
	}
	return result.MappedExternalPort, time.Duration(result.PortMappingLifetimeInSeconds) * time.Second, nil
}

func (r natpmpRouter) deleteMapping(context.Context, uint16) error {
	_, err := r.client.AddPortMapping("udp", int(r.local), 0, 0)
	return err
}
