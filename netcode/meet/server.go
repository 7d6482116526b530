package meet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"time"

	"wyrmlance/netcode/internal/meetwire"
	"wyrmlance/netcode/transport"
)

const (
	// answerTimeout is how long the server may take to answer anything.
	answerTimeout = 5 * time.Second
	maxServerText = 300
)

// Server is the address of a meeting server, checked but not looked up. The zero value is none.
type Server struct {
	text string // as it was given, in lower case
	host string
	url  string // with its port, so that each server has one spelling
}

// ParseServer reads host or host:port, which is plain HTTP, or an http:// or
// https:// URL. Letter case does not count, in the path either.
func ParseServer(text string) (Server, error) {
	// A code drops a dot or an underscore at its end, so no server may need one there.
	text = strings.TrimRight(strings.ToLower(strings.TrimFunc(text, isBlank)), "/._")
	scheme, rest, port := "http", text, meetwire.DefaultPort
	if before, after, isURL := strings.Cut(text, "://"); isURL {
		scheme, rest, port = before, after, map[string]int{"http": 80, "https": 443}[before]
	}
	authority, path, _ := strings.Cut(rest, "/")
	if port == 0 || len(text) > maxServerText || strings.Contains(authority, "%") || strings.Trim(path, "abcdefghijklmnopqrstuvwxyz0123456789-_./~") != "" {
		return Server{}, fmt.Errorf("bad meeting server %.80q: write host, host:port or https://host", text)
	}
	address, err := transport.ParseAddress(authority)
	if err != nil {
		return Server{}, fmt.Errorf("the meeting server: %w", err)
	}
	if _, _, err := net.SplitHostPort(authority); err != nil {
		address.Port = uint16(port)
	}
	if strings.ContainsFunc(text, isBlank) {
		return Server{}, fmt.Errorf("bad meeting server %.80q: it has a space in it", text)
	}
	return Server{text, address.Host, strings.TrimRight(scheme+"://"+address.String()+"/"+path, "/")}, nil
}

// String returns the address in a form that ParseServer reads, or "" for none.
func (s Server) String() string { return s.text }

// IsZero reports whether s is no server.
func (s Server) IsZero() bool { return s.url == "" }

// MarshalText implements encoding.TextMarshaler.
func (s Server) MarshalText() ([]byte, error) { return []byte(s.text), nil }

// UnmarshalText implements encoding.TextUnmarshaler. It reads "" and "none" as no server.
func (s *Server) UnmarshalText(text []byte) (err error) {
	if word := strings.TrimFunc(string(text), isBlank); word == "" || strings.EqualFold(word, "none") {
		*s = Server{}
		return nil
	}
	*s, err = ParseServer(string(text))
	return err
}

// dial is replaced by tests that run on simulated time.
var dial = (&net.Dialer{Timeout: answerTimeout}).DialContext

// visit is one connection to a server.
type visit struct {
	server Server
	remote chan netip.Addr // holds the address that answered
}

func (s Server) visit() visit { return visit{s, make(chan netip.Addr, 1)} }

// httpClient uses no proxy and follows no redirect: the server must see the
// address that the game's datagrams come from, and secrets go nowhere else.
func (v visit) httpClient() *http.Client {
	return &http.Client{
		Transport:     &http.Transport{DialContext: v.dial, DisableKeepAlives: true, MaxResponseHeaderBytes: 16 << 10},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// dial tries IPv4 first, since a match is listed at the address that it calls
// from, and more players can reach that kind.
func (v visit) dial(ctx context.Context, _, address string) (net.Conn, error) {
	first, cancel := context.WithTimeout(ctx, answerTimeout/2)
	defer cancel()
	conn, err := dial(first, "tcp4", address)
	if err != nil {
		conn, err = dial(ctx, "tcp", address)
	}
	if err == nil {
		remote, _ := netip.ParseAddrPort(conn.RemoteAddr().String())
		select {
		case v.remote <- remote.Addr().Unmap():
		default:
		}
	}
	return conn, err
}

// failure explains an HTTP request that did not succeed.
func (v visit) failure(response *http.Response, err error) error {
	switch {
	case response != nil && response.StatusCode == http.StatusTooManyRequests:
		return ErrFull
	case response != nil && response.StatusCode >= http.StatusInternalServerError:
		err = fmt.Errorf("it is not running behind its proxy (HTTP %d)", response.StatusCode)
	case response != nil:
		err = fmt.Errorf("something else answers at that address (HTTP %d)", response.StatusCode)
	case errors.Is(err, context.DeadlineExceeded):
		err = errSilent
	}
	return unreachable(v.server, err)
}

var errSilent = errors.New("it does not answer")

// mayName reports whether a server at one address may send its clients to
// another. One on the internet has no business in a player's own network.
func mayName(server, other netip.Addr) bool {
	return meetwire.IsPublic(other) || !meetwire.IsPublic(server) && (other.IsGlobalUnicast() || other.IsLoopback() && server.IsLoopback())
}

// resolve returns one IPv4 and one IPv6 address at most for a host:port that the server named.
func (s Server) resolve(ctx context.Context, remote netip.Addr, named string) (addrs []netip.AddrPort) {
	address, err := transport.ParseListenAddress(named)
	if named == "" || err != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, answerTimeout/2)
	defer cancel()
	ips, _ := net.DefaultResolver.LookupNetIP(ctx, "ip", cmp.Or(address.Host, s.host)) // The room is of use without them.
	if address.Host == "" {
		ips = slices.Insert(ips, 0, remote)
	}
	for _, four := range []bool{true, false} {
		if i := slices.IndexFunc(ips, func(ip netip.Addr) bool { return ip.Unmap().Is4() == four && mayName(remote, ip) }); i >= 0 {
			addrs = append(addrs, netip.AddrPortFrom(ips[i].Unmap(), address.Port))
		}
	}
	return addrs
}
