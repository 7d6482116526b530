package main

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"strings"

	"wyrmlance/cmd/internal/daemon"
	"wyrmlance/game/tomlfile"
	"wyrmlance/netcode/meet/meetserver"
	"wyrmlance/netcode/transport"
)

// The limits of a config file.
const (
	configVersion = 1
	maxProxies    = 64
	maxCoturns    = 64
	coturnPort    = 3478
)

// saltVariable lets the systemd unit supply the machine's ID as the salt.
const saltVariable = "WYRMLANCE_MEET_SALT"

//go:embed meet.toml
var exampleConfig []byte

// config is what the file and the flags together ask for.
type config struct {
	daemon.Config
	server meetserver.Config
}

func loadConfig(f *flags) (config, error) {
	c, err := daemon.Load(f.Flags, parseConfig)
	if err != nil {
		return config{}, err
	}
	c.Apply(f.Flags)
	c.server.Salt = cmp.Or(c.server.Salt, os.Getenv(saltVariable))
	if f.Public != nil {
		if c.server.Public, err = parsePublic(f.Public.String()); err != nil {
			return config{}, fmt.Errorf("--public: %w", err)
		}
	}
	if f.Listen != "" {
		c.server.Listen, err = withPort(f.Listen, meetserver.DefaultPort, transport.ParseListenAddress)
	}
	return c, err
}

func parseConfig(data []byte, _ string) (config, error) {
	file, shared, err := daemon.Parse(data, configVersion)
	if err != nil {
		return config{}, err
	}
	var s meetserver.Config
	s.Listen, err = withPort(file.Get("listen").Text(""), meetserver.DefaultPort, transport.ParseListenAddress)
	daemon.FailOn(file.Get("listen"), err)
	if public := daemon.Trimmed(file.Get("public"), ""); public != "" {
		s.Public, err = parsePublic(public)
		daemon.FailOn(file.Get("public"), err)
	}
	s.Salt = daemon.Trimmed(file.Get("salt"), "")
	readProxy(&s, file.Get("proxy"))
	readRelay(&s, file.Get("relay"))
	readLimits(&s.Limits, file.Get("limits"))
	return config{shared, s}, file.Strict()
}

func readProxy(s *meetserver.Config, proxy *tomlfile.Value) {
	if listen := daemon.Trimmed(proxy.Get("listen"), ""); listen != "" {
		var err error
		s.ProxyListen, err = withPort(listen, meetserver.DefaultPort, transport.ParseListenAddress)
		daemon.FailOn(proxy.Get("listen"), err)
	}
	for _, value := range proxy.Get("trusted").List(maxProxies) {
		text := daemon.Trimmed(value, "")
		addresses, err := netip.ParsePrefix(text)
		if one, notOne := netip.ParseAddr(text); notOne == nil {
			addresses, err = one.Unmap().Prefix(one.Unmap().BitLen())
		}
		if err != nil {
			value.Fail("is not an IP address or a range of them")
		}
		s.Proxies = append(s.Proxies, addresses)
	}
}

func readRelay(s *meetserver.Config, relay *tomlfile.Value) {
	s.NoRelay = !relay.Get("enabled").Bool(true)
	for _, value := range relay.Get("coturn").List(maxCoturns) {
		address, err := withPort(value.Text(""), coturnPort, transport.ParseAddress)
		daemon.FailOn(value, err)
		s.Coturn = append(s.Coturn, address)
	}
	if s.CoturnSecret = daemon.Trimmed(relay.Get("coturn_secret"), ""); s.CoturnSecret == "" && s.Coturn != nil {
		relay.Get("coturn").Fail("needs coturn_secret")
	}
}

func readLimits(l *meetserver.Limits, limits *tomlfile.Value) {
	const kB = 1000
	*l = meetserver.DefaultLimits()
	l.Rooms = limits.Get("rooms").Int(1, 1_000_000, l.Rooms)
	l.RoomsPerAddress = limits.Get("rooms_per_address").Int(1, 256, l.RoomsPerAddress)
	l.Guests = limits.Get("guests").Int(1, 1_000_000, l.Guests)
	l.Allocations = limits.Get("allocations").Int(2, 30_000, l.Allocations)
	l.GuestRate = kB * limits.Get("guest_kb_per_second").Int(1, 100_000, l.GuestRate/kB)
	l.TotalRate = kB * limits.Get("total_kb_per_second").Int(1, 1_000_000, l.TotalRate/kB)
}

func parsePublic(text string) (netip.Addr, error) {
	addr, err := netip.ParseAddr(text)
	if addr = addr.Unmap(); err != nil || !addr.IsGlobalUnicast() && !addr.IsLoopback() || addr.Zone() != "" {
		return netip.Addr{}, errors.New("give the IP address that players reach this machine at")
	}
	return addr, nil
}

// withPort checks an address, and gives it a port if it names none.
func withPort(text string, port uint16, parse func(string) (transport.Address, error)) (string, error) {
	address, err := parse(text)
	if host := strings.Trim(strings.TrimSpace(text), "[]"); host == address.Host {
		address.Port = port
	}
	return address.String(), err
}
