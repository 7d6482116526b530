package meetserver

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"github.com/coder/websocket"

	"wyrmlance/netcode/internal/meetwire"
)

// connection is one client's WebSocket. It has a goroutine that reads, and one
// that writes only while there is something to write, since most rooms are idle.
type connection struct {
	socket *websocket.Conn
	addr   netip.Addr
	known  bool // addr is the client's own, and no proxy's

	mu      sync.Mutex
	queue   [][]byte
	backlog int // bytes
	writing sync.WaitGroup
	closed  bool // nothing more is queued
}

func newConnection(socket *websocket.Conn, addr netip.Addr, known bool) *connection {
	socket.SetReadLimit(meetwire.MaxMessage)
	return &connection{socket: socket, addr: addr, known: known}
}

func (c *connection) serve(ctx context.Context, rooms *rooms, list *list) {
	defer c.close()
	request, err := c.read(ctx, requestTimeout)
	if err != nil || request.Hello == nil {
		c.tell(meetwire.Notice{Refusal: meetwire.Malformed})
		return
	}
	m := &member{addr: c.addr, tell: c.tell}
	if !rooms.enter(time.Now(), m, *request.Hello) {
		return
	}
	defer func() { rooms.leave(time.Now(), m) }()
	pace, entry := guestMessages.bucket(), (*entry)(nil)
	if m.hosts() {
		pace, entry = hostMessages.bucket(), newEntry(c.addr, c.known)
		defer list.remove(entry)
	}
	// One who talks too fast is not read for a while, and so slows down.
	for pace.Wait(ctx) == nil {
		if request, err = c.read(ctx, silenceTimeout); err != nil {
			return
		}
		if request.Listing != nil && entry != nil {
			c.tell(meetwire.Notice{Listed: new(list.put(entry, *request.Listing, request.Proof))})
		} else {
			rooms.handle(time.Now(), m, request)
		}
	}
}

func (c *connection) read(ctx context.Context, patience time.Duration) (meetwire.Request, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	_, data, err := c.socket.Read(ctx)
	if err != nil {
		return meetwire.Request{}, err
	}
	return meetwire.ReadRequest(data)
}

// tell queues a notice without waiting. It is dropped if the client is far behind.
func (c *connection) tell(notice meetwire.Notice) {
	data := meetwire.Encode(notice)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed || c.backlog+len(data) > maxBacklog && notice.Refusal == "" {
		return
	}
	if c.backlog == 0 {
		c.writing.Go(c.write)
	}
	c.queue, c.backlog, c.closed = append(c.queue, data), c.backlog+len(data), notice.Refusal != ""
}

func (c *connection) write() {
	for more := true; more; {
		c.mu.Lock()
		data := c.queue[0]
		c.mu.Unlock()
		ctx, cancel := context.WithTimeout(context.Background(), requestTimeout)
		err := c.socket.Write(ctx, websocket.MessageText, data)
		cancel()

		c.mu.Lock()
		c.queue, c.backlog = c.queue[1:], c.backlog-len(data)
		if more = len(c.queue) > 0 && err == nil; !more {
			c.queue, c.backlog, c.closed = nil, 0, c.closed || err != nil
		}
		hangUp := c.closed && !more
		c.mu.Unlock()
		if hangUp {
			// A client may have sent more by now. Closing on that unread would reset
			// the connection, and could take the refusal with it.
			c.socket.Close(websocket.StatusPolicyViolation, "")
		}
	}
}

// close sends a refusal that is still queued, and hangs up.
func (c *connection) close() {
	c.mu.Lock()
	refused := c.closed
	c.closed = true
	c.mu.Unlock()
	if !refused {
		c.socket.CloseNow()
	}
	c.writing.Wait()
	c.socket.CloseNow()
}
