package netcode

import (
	"cmp"
	"log/slog"
	"net/netip"
	"slices"
	"sync"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/netcode/internal/director"
	"wyrmlance/netcode/internal/pace"
	"wyrmlance/netcode/internal/roster"
	"wyrmlance/netcode/internal/sequencer"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/transport"
)

const (
	// maxHostCatchUp is how many ticks a host makes up for after a stall. After a
	// longer one its guests have lost the link, and come back on a new clock.
	maxHostCatchUp = 100

	defaultSpectators = 16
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

	Rotation []*game.Arena // the first that has room opens; empty: the built-in arenas
	Modes    []game.Mode   // played in turn; empty: always Match.Mode
	// Lobby makes the match begin with free flight, and go back to it between rounds.
	Lobby bool
	// Owner is the hosting player's token. They take the guests' median input delay.
	Owner Token
	// Key and Secret are what invites are made of. Zero: new ones.
	Key    transport.Key
	Secret transport.Secret

	// The hooks are called with the host locked, and must not call it.
	Log    *slog.Logger
	Admit  func(netip.Addr) error         // an error refuses a guest, who reads it
	OnTick func(*game.World, *game.Input) // after each tick; neither may be kept
}

// Host runs the match. It joins three parts to the network: a roster says who is in
// the match, a director what is played, and a sequencer runs the ticks. It is safe
// for concurrent use.
type Host struct {
	mu       sync.Mutex
	config   HostConfig
	port     transport.Port
	listener *transport.Listener
	owner    transport.Credential
	closed   bool
	moved    bool // it was closed for an heir
	pause    pause

	now       time.Time
	origin    time.Time // tick n is due n tick lengths after it
	nextRelay time.Time // the earliest that news may go out between two ticks
	crowd     pace.Crowd

	roster    roster.Roster
	director  director.Director
	autopilot director.Autopilot
	sequencer sequencer.Sequencer
	scheduled roster.Seats // the world's seats once all scheduled changes have run

	peers  []*peer
	byConn map[*transport.Conn]*peer
	listed memberList
	totals Totals

	heirs   Heirs
	standby *standby // has the door, if this host was an heir
}

// NewHost starts a match on a port. Its clock starts with the first Update.
func NewHost(port transport.Port, c HostConfig) *Host {
	c = c.withDefaults()
	h := &Host{
		config:   c,
		port:     port,
		roster:   roster.Roster{MaxPlayers: c.MaxPlayers, MaxSpectators: c.MaxSpectators},
		director: director.Director{Rotation: c.Rotation, Lobby: c.Lobby, Seed: c.Seed},
		byConn:   map[*transport.Conn]*peer{},
	}
	h.listener = transport.NewListener(port, transport.ListenConfig{
		Version:  Version,
		Password: c.Password,
		Key:      c.Key,
		Secret:   c.Secret,
		Knows:    h.expects,
		Describe: func() []byte { return wire.Info(h.info()).Append(nil) },
	})
	h.heirs.host = h
	h.director.Choose(c.Match)
	h.beginEpoch(game.NewWorld(c.Rotation[0], c.Seed))
	h.director.Modes = c.Modes
	if mode := h.director.Setup().Mode; c.Bots > mode.Seats() && len(c.Modes) == 0 {
		c.Log.Warn("some bots sit out", "mode", mode.String(), "seats", mode.Seats())
	}
	expected := 0
	if c.Owner != (Token{}) {
		expected, h.owner = 1, c.Owner.Credential(c.Key.Match())
	}
	h.schedule(h.director.Open(&h.roster, expected))
	return h
}

// expects reports whether a guest needs no invite. A host that has closed hears anyone out, to tell them so.
func (h *Host) expects(c transport.Credential) bool {
	return h.closed || h.roster.Expects(roster.Credential(c))
}

func (c HostConfig) withDefaults() HostConfig {
	c.Key, c.Secret = cmp.Or(c.Key, transport.NewKey()), cmp.Or(c.Secret, transport.NewSecret())
	if c.MaxPlayers <= 0 || c.MaxPlayers > game.MaxRiders {
		c.MaxPlayers = game.MaxRiders
	}
	if c.MaxSpectators == 0 {
		c.MaxSpectators = defaultSpectators
	}
	if len(c.Rotation) == 0 {
		c.Rotation = arenas.All()
	}
	if c.Log == nil {
		c.Log = slog.New(slog.DiscardHandler)
	}
	return c
}

// Update does all that is due by now. Call it at least once a tick, and as datagrams
// arrive if their news is to be relayed at once.
func (h *Host) Update(now time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.keepTime(now)
	if h.listener.Poll(now, (*hostHandler)(h)); h.standby != nil {
		h.standby.poll(now)
	}
	switch due := game.Tick(now.Sub(h.origin) / game.TickLength); {
	case h.closed:
	case h.pause.on:
		h.pause.wait(h)
	case h.tick() < due:
		h.tendPeers()
		for h.tick() < due {
			h.runTick()
		}
		h.judgeLinks()
		h.sendToAll(true)
		h.heirs.tend()
	case !now.Before(h.nextRelay) && h.hasNews():
		h.sendToAll(false)
	}
	h.port.Flush(now)
}

// runTick runs the next tick with the commands at hand. It waits for nobody.
func (h *Host) runTick() {
	input, world := h.sequencer.Step(), h.sequencer.World()
	h.totals.Ticks++
	if h.config.OnTick != nil {
		h.config.OnTick(world, input)
	}
	if round := &world.Round; round.Phase == game.PhaseResults && round.PhaseAge == 0 {
		h.config.Log.Info("round over", "round", round.Number, "winner", round.WinnerName.String())
	}
	h.schedule(h.director.Advance(world, &h.roster))
	h.autopilot.Steer(&h.sequencer, &h.roster.Seats)
	h.sequencer.Publish()
}

// schedule gives the sequencer the director's changes, and then those that bring
// the world's seats up to the roster's.
func (h *Host) schedule(changes []game.Change) {
	h.director.SeatBots(&h.roster)
	// Leaves go first, so that a new round's sides are dealt among those who stay.
	seating := roster.Changes(&h.scheduled, &h.roster.Seats)
	leaves := 0
	for leaves < len(seating) && seating[leaves].Kind == game.ChangeLeave {
		leaves++
	}
	changes = slices.Insert(seating, leaves, changes...)
	if len(changes) == 0 {
		return
	}
	lead := game.Tick(1)
	if slices.ContainsFunc(h.peers, (*peer).Following) {
		lead = director.Lead
	}
	for _, change := range changes {
		h.sequencer.Schedule(change, lead)
		if change.Kind == game.ChangeRound {
			h.totals.Rounds++
			h.config.Log.Info("round starts", "arena", change.Arena.Name, "mode", change.Mode.String())
		}
	}
	h.scheduled = h.roster.Seats
	for _, p := range h.peers {
		h.assignSeats(p)
	}
}

func (h *Host) tick() game.Tick { return h.sequencer.World().Tick }

// keepTime sets the host's clock, and moves its origin where time should not count.
func (h *Host) keepTime(now time.Time) {
	h.now = now
	atTick := time.Duration(h.tick()) * game.TickLength
	if h.origin.IsZero() || h.idle() || h.pause.on || now.Sub(h.origin)-atTick > maxHostCatchUp*game.TickLength {
		h.origin = now.Add(-atTick)
	}
}

// idle reports whether the match is empty. It then stands still, and costs nothing.
func (h *Host) idle() bool {
	return len(h.roster.Members) == 0 && h.roster.Bots() == 0 && h.sequencer.Waiting() == 0
}

// beginEpoch makes a world the present, with no past and no future. The roster
// stays as it is, and the next schedule brings the world up to it.
func (h *Host) beginEpoch(world game.World) {
	h.origin = time.Time{}
	h.sequencer.Restart(world)
	h.director.Resume(&world)
	h.autopilot.Pilots = bot.NewPilots(h.config.Seed)
	h.scheduled = roster.SeatsIn(&world.State)
	for _, p := range h.peers {
		p.Restart()
		h.assignSeats(p)
	}
}

// rewind goes on from an earlier world.
func (h *Host) rewind(world *game.World) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.beginEpoch(*world)
	h.schedule(nil)
}

// End tells every guest why the match is over, and ends it.
func (h *Host) End(now time.Time, why error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.end(now, why)
}

func (h *Host) end(now time.Time, why error) {
	h.closed = true
	for conn := range h.byConn {
		conn.End(now, why)
	}
	clear(h.byConn)
	h.peers, h.roster.Members = nil, nil
	h.port.Flush(now)
}
