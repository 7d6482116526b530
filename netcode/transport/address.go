package transport

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// DefaultPort is the UDP port of an address that names none.
const DefaultPort = 7420

const (
	maxHostName  = 253
	maxAddresses = 16
)

// Address is a host and a port as a player gave them, checked but not looked up.
type Address struct {
	Host string // a name or an IP address, without brackets
	Port uint16
}

// ParseAddress reads an address to join: host, host:port, [v6]:port or a bare
// IPv6 address. Spaces around it are ignored.
func ParseAddress(text string) (Address, error) {
	a, err := ParseListenAddress(text)
	switch {
	case err != nil:
		return Address{}, err
	case a.Host == "":
		return Address{}, errors.New("the address names no host: write it like 192.168.1.20 or example.org:7420")
	case a.Port == 0:
		return Address{}, badPort("0")
	}
	return a, nil
}

// ParseListenAddress reads an address to listen on. Unlike ParseAddress it takes
// an empty host, for every interface, and port 0, for any free port.
func ParseListenAddress(text string) (Address, error) {
	text = strings.TrimFunc(text, isBlank)
	host, port := text, strconv.Itoa(DefaultPort)
	switch {
	case isIP(text):
	case strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]"):
		host = text[1 : len(text)-1]
	case strings.Contains(text, "://"):
		return Address{}, fmt.Errorf("bad address %.80q: give only the host and port, as in example.org:7420", text)
	case strings.Contains(text, ":"):
		var err error
		if host, port, err = net.SplitHostPort(text); err != nil {
			return Address{}, fmt.Errorf("bad address %.80q: write host, host:port or [IPv6]:port", text)
		}
	}
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil {
		return Address{}, badPort(port)
	}
	if err := checkHost(host); err != nil {
		return Address{}, fmt.Errorf("bad address %.80q: %w", text, err)
	}
	return Address{Host: host, Port: uint16(number)}, nil
}

// String returns the address in a form that ParseAddress reads.
func (a Address) String() string {
	return net.JoinHostPort(a.Host, strconv.Itoa(int(a.Port)))
}

// ResolveAll looks the host up, and returns at most 16 addresses in the order to try
// them: the two families in turn, beginning with IPv4, which more hosts have forwarded.
func (a Address) ResolveAll(ctx context.Context) ([]netip.AddrPort, error) {
	if ip, err := netip.ParseAddr(a.Host); err == nil {
		return []netip.AddrPort{netip.AddrPortFrom(ip.Unmap(), a.Port)}, nil
	}
	ips, err := net.DefaultResolver.LookupNetIP(ctx, "ip", a.Host)
	if ctx.Err() != nil {
		return nil, fmt.Errorf("cannot find the host %q: %w", a.Host, ctx.Err())
	}
	if err != nil || len(ips) == 0 {
		return nil, fmt.Errorf("cannot find the host %q: check the spelling and your connection", a.Host)
	}
	var addrs []netip.AddrPort
	for wantIPv4 := true; len(ips) > 0 && len(addrs) < maxAddresses; wantIPv4 = !wantIPv4 {
		i := max(0, slices.IndexFunc(ips, func(ip netip.Addr) bool { return ip.Unmap().Is4() == wantIPv4 }))
		addrs = append(addrs, netip.AddrPortFrom(ips[i].Unmap(), a.Port))
		ips = slices.Delete(ips, i, i+1)
	}
	return addrs, nil
}

func checkHost(host string) error {
	name, zone, _ := strings.Cut(host, "%")
	switch {
	case len(host) > maxHostName:
		return errors.New("the host's name is too long")
	case host == "", isIP(host) && !strings.ContainsFunc(zone, isForeignToZones):
		return nil
	case name != host || strings.ContainsFunc(host, isForeignToNames):
		return errors.New("a host's name has only letters, digits, dots and hyphens")
	case strings.Trim(host, "0123456789") == "":
		return errors.New("a port needs a colon before it")
	case strings.Trim(host, "0123456789.") == "":
		return errors.New("an IPv4 address is four numbers from 0 to 255")
	}
	return nil
}

func badPort(port string) error {
	return fmt.Errorf("bad port %.20q: a port is a number from 1 to 65535", port)
}

func isIP(text string) bool {
	_, err := netip.ParseAddr(text)
	return err == nil
}

// isBlank also knows the invisible marks that come along with pasted text.
func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

func isForeignToNames(r rune) bool {
	return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(".-_", r)
}

// Windows names its interfaces in words, such as "Ethernet 2".
func isForeignToZones(r rune) bool { return r != ' ' && isForeignToNames(r) }
