// Package meetserver is the meeting server: rooms with short codes, signals
// between their members, STUN, a TURN relay and a public list of matches.
// It stores nothing, and knows no rule of the game.
package meetserver

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"sync"
	"sync/atomic"

	"wyrmlance/netcode/internal/meetwire"
	"wyrmlance/netcode/transport"
)

// DefaultPort is the TCP and UDP port of an address that names none.
const DefaultPort = meetwire.DefaultPort

// Config describes a server. Only Listen must be set.
type Config struct {
	Listen string     // host:port, for TCP and UDP
	Public netip.Addr // where clients find the UDP port; by default, at the host that they dialled
	// Salt goes into every code. Without one, whoever knows a code can search for
	// secrets that give it, and take it while its host is away.
	Salt string

	ProxyListen string         // host:port for TCP alone, in place of Listen
	Proxies     []netip.Prefix // whose X-Forwarded-For is believed

	NoRelay      bool
	Coturn       []string // host:port of TURN servers to use in place of the built-in one
	CoturnSecret string   // their static-auth-secret

	Limits Limits
	Log    *slog.Logger
}

// Totals is what a server holds now, and has done since it started.
type Totals struct {
	Rooms, Guests, Listed, Allocations int64

	Opened, Joins, Signals, Refusals, WrongCodes int64
	RelayedBytes, Dropped                        int64
}

// Server is a running meeting server.
type Server struct {
	addr    netip.AddrPort
	web     net.Listener
	http    *http.Server
	door    *door
	rooms   *rooms
	list    *list
	relay   *relay
	stop    context.CancelFunc
	running sync.WaitGroup
	failed  atomic.Bool
}

// Listen starts a server.
func Listen(config Config) (*Server, error) {
	config.Limits = config.Limits.orDefaults()
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	tcp, udp, err := listen(config)
	if err != nil {
		return nil, err
	}
	s := &Server{addr: udp.LocalAddr().(*net.UDPAddr).AddrPort(), web: tcp}
	s.addr = netip.AddrPortFrom(s.addr.Addr().Unmap(), s.addr.Port())
	if s.list, err = newList(s.addr.Addr(), config.Log); err != nil {
		return nil, errors.Join(err, tcp.Close(), udp.Close())
	}
	credentials := issuer{stun: ":" + strconv.Itoa(int(s.addr.Port())), secret: rand.Text()}
	if config.Public.IsValid() {
		credentials.stun = netip.AddrPortFrom(config.Public, s.addr.Port()).String()
	}
	if s.relay, err = newRelay(udp, config, credentials.secret); err != nil {
		return nil, errors.Join(err, tcp.Close(), udp.Close(), s.list.close())
	}
	switch {
	case config.NoRelay:
	case len(config.Coturn) > 0:
		credentials.relays, credentials.secret = config.Coturn, config.CoturnSecret
	default:
		credentials.relays, credentials.issued = []string{credentials.stun}, s.relay.renew
	}
	s.rooms = newRooms(config, credentials)

	var ctx context.Context
	ctx, s.stop = context.WithCancel(context.Background())
	s.door = newDoor(ctx, config, s.rooms, s.list)
	s.http = s.door.httpServer()
	s.running.Go(func() {
		if err := s.http.Serve(tcp); !errors.Is(err, http.ErrServerClosed) {
			config.Log.Error("no longer taking connections", "error", err.Error())
			s.failed.Store(true)
		}
	})
	return s, nil
}

// listen opens one port for both protocols.
func listen(config Config) (tcp net.Listener, udp *net.UDPConn, err error) {
	address, err := transport.ParseListenAddress(config.Listen)
	if err != nil {
		return nil, nil, err
	}
	family := ""
	if ip, _ := netip.ParseAddr(address.Host); ip.Is4() {
		family = "4" // Go would take 0.0.0.0 for IPv6 too.
	}
	// Where any port will do, the one that is free for UDP may not be for TCP.
	for tries := 0; tries == 0 || address.Port == 0 && tries < 10; tries++ {
		var conn net.PacketConn
		if conn, err = net.ListenPacket("udp"+family, address.String()); err != nil {
			break
		}
		if config.ProxyListen != "" {
			tcp, err = net.Listen("tcp", config.ProxyListen)
		} else {
			tcp, err = net.Listen("tcp"+family, conn.LocalAddr().String())
		}
		if err == nil {
			return tcp, conn.(*net.UDPConn), nil
		}
		conn.Close()
	}
	return nil, nil, fmt.Errorf("cannot open the port: %w", err)
}

// Addr returns the address of the UDP port, which is also the TCP one unless ProxyListen was set.
func (s *Server) Addr() netip.AddrPort { return s.addr }

// WebAddr returns the address of the TCP port.
func (s *Server) WebAddr() net.Addr { return s.web.Addr() }

// Totals returns the counts so far.
func (s *Server) Totals() Totals {
	totals := s.rooms.count()
	totals.Listed = int64(s.list.len())
	totals.Allocations, totals.RelayedBytes, totals.Dropped = s.relay.count()
	return totals
}

// Health returns why the server is not doing its work, or nil.
func (s *Server) Health() error {
	switch {
	case s.failed.Load():
		return errors.New("the TCP port has failed")
	case s.relay.socket.stalled():
		return errors.New("the UDP port is not being read")
	}
	return nil
}

// Close hangs up on everyone. Their clients dial again by themselves.
func (s *Server) Close() {
	s.stop()
	s.http.Close()
	s.door.wait()
	s.running.Wait()
	s.relay.close()
	_ = s.list.close() // Nothing is waiting to be sent.
}
