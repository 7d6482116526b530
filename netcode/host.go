package netcode

import (
	"encoding/binary"
	"log/slog"
	"net/netip"
	"sync"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/transport"
)

const (
	// slotLength is the time between two datagrams to one peer. The second slot
	// of a tick relays early commands, and halves the wait after a loss.
	slotLength = game.TickLength / 2
	// maxHostCatchUp is how many ticks a host makes up for after a stall. After a
	// longer one its guests have lost the link, and come back on a new clock.
	maxHostCatchUp = 100
	// evidenceTicks is how far back a host can show a client its state.
	evidenceTicks = 32
)

// HostConfig sets up a Host.
type HostConfig struct {
	Match
	Name       string
	Password   string
	MaxPlayers int // seats for people and bots together; zero: game.MaxRiders
	// MaxSpectators is how many connections may be without a seat; zero: 16, negative: none.
	MaxSpectators int
	Seed          uint64

	Rotation []*game.Arena // the first one opens; empty: the built-in arenas
	Modes    []game.Mode   // played in turn; empty: always Match.Mode
	// Lobby makes the match begin with free flight, and go back to it between rounds.
	Lobby bool
	// Owner is the hosting player's token. They take the guests' median input delay.
	Owner Token

	// The hooks are called with the host locked, and must not call it.
	Log    *slog.Logger
	Admit  func(netip.Addr) error         // an error refuses a guest, who reads it
	OnTick func(*game.World, *game.Input) // after each tick; neither may be kept
}

// Host runs the match. It is safe for concurrent use.
type Host struct {
	mu       sync.Mutex
	config   HostConfig
	port     transport.Port
	listener *transport.Listener
	closed   bool

	now      time.Time
	origin   time.Time // tick n is due n tick lengths after it
	lastSlot int64
	epoch    uint32

	world    game.World
	input    game.Input
	script   script
	evidence []game.State // the latest ticks, for a client whose hash differs
	unsaid   wire.Schedule

	seats   [game.MaxRiders]seat
	lastID  game.DragonID
	members []*member
	byConn  map[*transport.Conn]*member

	feed    feed
	machine machines
	rounds  rounds
	totals  Totals
}

// NewHost starts a match on a port. Its clock starts with the first Update.
func NewHost(port transport.Port, c HostConfig) *Host {
	h := &Host{
		config:   c.withDefaults(),
		port:     port,
		byConn:   map[*transport.Conn]*member{},
		evidence: make([]game.State, evidenceTicks),
	}
	h.listener = transport.NewListener(port, transport.ListenConfig{
		Version:  Version,
		Password: c.Password,
		Describe: func() []byte { return wire.Info(h.info()).Append(nil) },
	})
	h.beginEpoch(game.NewWorld(h.config.Rotation[0], c.Seed))
	h.openMatch()
	return h
}

func (c HostConfig) withDefaults() HostConfig {
	c.Match = c.withinLimits()
	if c.MaxPlayers <= 0 || c.MaxPlayers > game.MaxRiders {
		c.MaxPlayers = game.MaxRiders
	}
	if c.MaxSpectators == 0 {
		c.MaxSpectators = 16
	}
	if len(c.Rotation) == 0 {
		c.Rotation = arenas.All()
	}
	if c.Log == nil {
		c.Log = slog.New(slog.DiscardHandler)
	}
	return c
}

// Update does all that is due by now. Call it at least 40 times a second.
func (h *Host) Update(now time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.keepTime(now)
	h.listener.Poll(now, (*hostHandler)(h))
	if slot := int64(now.Sub(h.origin) / slotLength); slot > h.lastSlot && !h.closed {
		h.lastSlot = slot
		h.tendMembers()
		for h.script.Ran < game.Tick(slot/2) {
			h.runTick()
		}
		h.feed.publish(&h.script.Queues)
		h.sendToAll()
	}
	h.port.Flush(now)
}

// runTick runs the next tick with the commands at hand. It waits for nobody.
func (h *Host) runTick() {
	tick := h.script.Ran + 1
	h.fillMissingCommands(tick)
	h.script.input(tick, &h.input)
	h.world.Step(&h.input)
	h.script.Run(wire.Outcome{Hash: uint32(h.world.Hash()), Changes: uint16(len(h.input.Changes))})
	h.script.forget(tick)
	h.evidence[tick%evidenceTicks] = h.world.State
	h.totals.Ticks++
	if h.config.OnTick != nil {
		h.config.OnTick(&h.world, &h.input)
	}
	h.tendRound()
	h.steerMachines()
	h.feed.publish(&h.script.Queues)
}

// keepTime sets the host's clock, and moves its origin where time should not count.
func (h *Host) keepTime(now time.Time) {
	h.now = now
	atTick := time.Duration(h.script.Ran) * game.TickLength
	if h.origin.IsZero() || h.idle() || now.Sub(h.origin)-atTick > maxHostCatchUp*game.TickLength {
		h.origin = now.Add(-atTick)
		h.lastSlot = 2 * int64(h.script.Ran)
	}
}

// idle reports whether the match is empty. It then stands still, and costs nothing.
func (h *Host) idle() bool {
	return len(h.members) == 0 && h.config.Bots == 0 && h.script.waiting == 0
}

// beginEpoch makes a world the present, with no past and no future.
func (h *Host) beginEpoch(world game.World) {
	token := randomToken()
	h.epoch = binary.LittleEndian.Uint32(token[:])
	h.world = world
	h.origin = time.Time{}
	h.script.Reset(world.Tick)
	h.script.clearChanges()
	h.unsaid.Changes = nil
	h.feed.told = h.script.Cursor
	h.machine.reset(h.config.Seed)
	h.rounds.due = 0
}

// End tells every guest why the match is over, and ends it.
func (h *Host) End(now time.Time, why error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.closed = true
	for conn := range h.byConn {
		conn.End(now, why)
	}
	clear(h.byConn)
	h.members = nil
	h.port.Flush(now)
}
