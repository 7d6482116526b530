package netcode

import (
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/netcode/internal/pace"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/transport"
)

// ClientConfig sets up a Client.
type ClientConfig struct {
	Password string
	Pass     transport.Pass // from an invite; its secret stands in for the password
	Token    Token          // zero: a random one
	Players  []game.Profile // at most MaxLocalPlayers; none: spectate
	Name     string         // a spectator's; empty: the last one that it had in this match
	Delay    InputDelay
	// NoFreshLane sends everything both ways over KCP.
	//
	// Deprecated: it serves the project's own measurements.
	NoFreshLane bool
	// OnMismatch is given both states of a tick whose hashes differed.
	OnMismatch func(ours, hosts *game.State)
}

// Client follows a host's match and predicts it to the present. It belongs to
// one goroutine.
type Client struct {
	config ClientConfig
	now    time.Time
	start  time.Time

	link     clientLink
	inbox    inbox
	clock    clock
	timeline timeline
	frame    Frame

	pause      pause
	succession *Succession // may be nil

	arenaQuota *rate.Limiter
	setup      wire.Setup
	players    wire.Players // as asked for
	viewOffset float64
	suspect    *game.State // ours, at a tick whose hash differed
	status     Status
	notices    []Notice
	self       MemberID
	members    []Member
}

// NewClient prepares to join the host at an address. It begins with the first Update.
func NewClient(port transport.Port, host netip.AddrPort, config ClientConfig) *Client {
	if config.Token == (Token{}) {
		config.Token = randomToken()
	}
	c := &Client{config: config, link: clientLink{port: port, host: host}, viewOffset: -1, clock: clock{chosen: config.Delay}}
	c.arenaQuota = rate.NewLimiter(arenasPerSecond, arenaBurst)
	c.frame.History = &c.timeline
	c.players = playersOf(config.Players)
	c.players.Name = game.NewName(config.Name)
	return c
}

// Update does one frame's work, and reports it. It returns nil until the client
// has joined. While the link is down or after the end, the frames stand still.
func (c *Client) Update(now time.Time, controls Controls) *Frame {
	if c.start.IsZero() {
		c.start = now
	}
	c.now = now
	c.beginFrame()
	c.receive()
	if c.succession != nil {
		c.succession.update()
	}
	if c.following() && !c.pause.on && !c.succession.holds() {
		stats := c.link.conn.Stats()
		c.clock.chosen = c.config.Delay
		c.clock.advance(c.localTime(), stats.SteadyRTT)
		c.takeCommands(controls)
		if peeker, ok := controls.(Peeker); ok && stats.Queue < pace.FullQueue {
			c.draftCommands(peeker)
		}
		c.simulate()
	} else {
		dropPresses(controls)
		c.holdStill()
	}
	c.send()
	if c.frame.Epoch == 0 {
		return nil
	}
	return &c.frame
}

func (c *Client) beginFrame() {
	f := &c.frame
	f.Restarted = false
	f.FirstConfirmed, f.FirstSimulated, f.FirstNew = f.Confirmed+1, f.Predicted+1, f.Predicted+1
}

// following reports whether the client has a connection and a state to go on from.
func (c *Client) following() bool { return c.link.conn != nil && c.inbox.sync != 0 }

func (c *Client) localTime() time.Duration { return c.now.Sub(c.start) }

// takeCommands takes one command from each local player for each tick that is due.
func (c *Client) takeCommands(controls Controls) {
	own := &c.timeline.own
	due := game.Tick(c.clock.command)
	for own.newest < due {
		if !own.draft.promised() {
			own.skipTo(due - wire.ReportTicks)
		}
		tick := own.newest + 1
		var commands [MaxLocalPlayers]game.Command
		for player := range c.players.Count {
			commands[player] = controls.Take(player, tick == due || own.draft.promised())
			commands[player].Lag = c.clock.lag(float64(tick), c.viewOffset)
		}
		own.add(commands)
		c.link.reportDue = true
	}
}

// draftCommands reports a press or a turn without waiting for its tick to end.
func (c *Client) draftCommands(controls Peeker) {
	own := &c.timeline.own
	if part := c.clock.command - float64(own.newest); part >= 0 && own.redraft(controls.Peek(), part, c.clock.lag(c.clock.command, c.viewOffset)) {
		c.link.reportDue = true
	}
}

// dropPresses keeps presses made with no match to go to from running later.
func dropPresses(controls Controls) {
	if controls != nil {
		for player := range MaxLocalPlayers {
			controls.Take(player, true)
		}
	}
}

// simulate rolls back if it must, runs up to the clock and confirms what it can.
func (c *Client) simulate() {
	t, f := &c.timeline, &c.frame
	if first, wrong := t.firstWrongTick(); wrong {
		f.FirstSimulated = min(f.FirstSimulated, first)
		c.status.Rollbacks++
		c.notify(Notice{Kind: NoticeRollback, Ticks: int(t.predicted - first + 1)})
		t.redoFrom(first)
	}
	t.predictTo(game.Tick(c.clock.shown))
	if tick, differs := t.confirm(); differs {
		c.askForRepair(tick)
	}
	c.status.Stage = StagePlaying
	if t.atLimit() && game.Tick(c.clock.shown) > t.predicted {
		c.status.Stage = StageTroubled
	}
	c.clock.holdWithin(t.predicted)

	f.Predicted, f.Confirmed = t.predicted, t.confirmed
	f.Alpha = c.clock.shown - float64(t.predicted)
	f.Own = t.own.present(t.predicted)
}

// SetViewOffset says which moment is on screen, in ticks from Predicted+Alpha:
// -1, the default, when it is between the last two ticks. A rail is aimed there.
func (c *Client) SetViewOffset(ticks float64) { c.viewOffset = ticks }

// SetPlayers asks the host for other profiles, or for more or fewer seats. With
// none the client spectates. A refusal comes as a notice.
func (c *Client) SetPlayers(players []game.Profile) {
	name := c.players.Name
	c.players = playersOf(players)
	if len(players) == 0 {
		c.players.Name = name
	}
	c.link.say(&c.players)
}

// SetName asks for another name as a spectator. One who gives up a seat keeps
// their rider's name until then.
func (c *Client) SetName(name string) {
	c.players.Name = game.NewName(name)
	c.link.say(&c.players)
}

func playersOf(profiles []game.Profile) (players wire.Players) {
	players.Count = copy(players.Profiles[:], profiles)
	for i := range players.Profiles {
		p := &players.Profiles[i]
		p.Colour, p.Crest, p.Pattern = p.Colour%game.Colours, p.Crest%game.Crests, p.Pattern%game.Patterns
		p.Team = min(p.Team, game.TeamMoon)
	}
	return players
}

// Say sends a line of chat. It comes back as a notice, as it does for everyone.
func (c *Client) Say(text string) { c.link.say(&wire.Chat{Text: text}) }

// Match returns what the host has chosen, and whether it has a lobby between
// rounds. Unless arenas rotate, Arena is the one in play.
func (c *Client) Match() (match Match, lobby bool) {
	s := &c.setup
	match = Match{Mode: s.Mode, Round: time.Duration(s.Length) * game.TickLength, Bots: s.Bots, Skill: s.Skill, Rules: s.Rules, Mix: bot.Mix(s.Mix)}
	if world := c.timeline.World(c.timeline.predicted); world != nil && !s.Rotate {
		match.Arena = world.Arena
	}
	return match, s.Lobby
}
