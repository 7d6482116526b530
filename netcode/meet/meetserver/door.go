package meetserver

import (
	"bufio"
	"bytes"
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"wyrmlance/netcode/internal/meetwire"
)

// door is the HTTP side: it finds out who is calling, and turns away those who call too much.
type door struct {
	ctx      context.Context // ends when the server stops
	rooms    *rooms
	list     *list
	log      *slog.Logger
	proxies  []netip.Prefix
	maxConns int
	calls    *buckets
	warned   sync.Once

	mu         sync.Mutex
	unfinished map[net.Conn]netip.Prefix // connections that are not WebSockets
	requests   tally[netip.Prefix]       // those, by source
	members    tally[netip.Prefix]       // WebSockets, by source
	sockets    int
	served     sync.WaitGroup
}

func newDoor(ctx context.Context, config Config, rooms *rooms, list *list) *door {
	return &door{
		ctx: ctx, rooms: rooms, list: list, log: config.Log, proxies: config.Proxies,
		maxConns: config.Limits.Rooms + config.Limits.Guests + maxConnsPerSource, calls: newBuckets(connections, config.Salt),
		unfinished: map[net.Conn]netip.Prefix{}, requests: tally[netip.Prefix]{}, members: tally[netip.Prefix]{},
	}
}

func (d *door) httpServer() *http.Server {
	return &http.Server{
		Handler: d, ConnState: d.track, ReadTimeout: requestTimeout, WriteTimeout: requestTimeout, MaxHeaderBytes: 8 << 10,
		ErrorLog: slog.NewLogLogger(d.log.Handler(), slog.LevelDebug),
	}
}

// track hangs up at once on a connection too many, before it has said anything.
func (d *door) track(conn net.Conn, state http.ConnState) {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch state {
	case http.StateNew:
		addr := parseHop(conn.RemoteAddr().String())
		source := sourceOf(addr)
		if len(d.unfinished) >= maxUnfinishedConns || d.requests[source] >= maxConnsPerSource && !d.trusts(addr) {
			conn.Close()
			return
		}
		d.unfinished[conn] = source
		d.requests.add(source, 1)
	case http.StateHijacked, http.StateClosed:
		if source, counted := d.unfinished[conn]; counted {
			delete(d.unfinished, conn)
			d.requests.add(source, -1)
		}
	}
}

// ServeHTTP goes by the end of the path, so that a proxy may serve it under any prefix.
func (d *door) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	addr, known := d.caller(r)
	switch path := r.URL.Path; {
	case !addr.IsValid():
		http.Error(w, "X-Forwarded-For holds no address", http.StatusBadRequest)
	case r.Method != http.MethodGet:
		http.Error(w, "only GET is served", http.StatusMethodNotAllowed)
	case strings.HasSuffix(path, meetwire.RoomPath):
		d.serveRoom(w, r, addr, known)
	case !strings.HasSuffix(path, meetwire.ListPath):
		http.Error(w, "This is a Wyrmlance meeting server. Name it in the game's settings.", http.StatusNotFound)
	case !d.calls.of(addr).AllowN(time.Now(), listCostInConnection):
		d.refuse(w)
	default:
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		_, _ = w.Write(meetwire.Encode(d.list.page())) // The caller has gone.
	}
}

func (d *door) refuse(w http.ResponseWriter) {
	d.rooms.countRefusal()
	w.Header().Set("Connection", "close")
	http.Error(w, "too many connections", http.StatusTooManyRequests)
}

func (d *door) serveRoom(w http.ResponseWriter, r *http.Request, addr netip.Addr, known bool) {
	if !d.calls.of(addr).Allow() || !d.admit(addr) {
		d.refuse(w)
		return
	}
	socket, err := websocket.Accept(smallBuffers{w}, r, nil)
	if err != nil {
		d.release(addr)
		return
	}
	// Returning frees the request and this goroutine's larger stack.
	go func() {
		defer d.release(addr)
		newConnection(socket, addr, known).serve(d.ctx, d.rooms, d.list)
	}()
}

// smallBuffers hands over a connection without net/http's 8 KiB of buffers, which
// would be most of an idle room's heap.
type smallBuffers struct{ http.ResponseWriter }

func (w smallBuffers) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, large, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	// A quick client's first bytes are already there. websocket.Accept takes over what is buffered.
	early, _ := large.Peek(large.Reader.Buffered())
	reader := bufio.NewReaderSize(bytes.NewReader(early), max(len(early), 128))
	_, err = reader.Peek(len(early))
	return conn, bufio.NewReadWriter(reader, bufio.NewWriterSize(conn, 512)), err
}

func (d *door) admit(addr netip.Addr) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.ctx.Err() != nil || d.sockets >= d.maxConns || d.members[sourceOf(addr)] >= maxConnsPerSource {
		return false
	}
	d.sockets++
	d.members.add(sourceOf(addr), 1)
	d.served.Add(1)
	return true
}

func (d *door) release(addr netip.Addr) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.sockets--
	d.members.add(sourceOf(addr), -1)
	d.served.Done()
}

// wait returns when every WebSocket has closed, once ctx has ended.
func (d *door) wait() {
	d.mu.Lock() // An admit that has not seen ctx end finishes first.
	served := &d.served
	d.mu.Unlock()
	served.Wait()
}

// caller returns the client's address. Each proxy appends whom it heard from, so
// the last hop that is no trusted proxy is the client; it may have made up the rest.
// If that hop speaks for yet another, known is false: it may be a proxy itself.
func (d *door) caller(r *http.Request) (addr netip.Addr, known bool) {
	addr = parseHop(r.RemoteAddr)
	hops := strings.FieldsFunc(strings.Join(r.Header.Values("X-Forwarded-For"), ","), func(r rune) bool { return r == ',' || r == ' ' })
	for len(hops) > 0 && d.trusts(addr) {
		addr, hops = parseHop(hops[len(hops)-1]), hops[:len(hops)-1]
	}
	if len(hops) > 0 && addr.IsValid() && !meetwire.IsPublic(addr) {
		d.warned.Do(func() {
			d.log.Warn("a proxy that is not trusted: all its clients share one address's limits", "proxy", addr.String())
		})
	}
	return addr, len(hops) == 0
}

func (d *door) trusts(addr netip.Addr) bool {
	return slices.ContainsFunc(d.proxies, func(p netip.Prefix) bool { return p.Contains(addr) })
}

// parseHop reads an address with or without a port. It returns the zero Addr for anything else.
func parseHop(text string) netip.Addr {
	addr, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		addr = withPort.Addr()
	}
	return addr.Unmap().WithZone("")
}
