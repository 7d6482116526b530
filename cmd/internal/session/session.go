// Package session runs one match for the players at this machine: offline,
// hosted here or joined. It owns that match's sockets, its announcement, the
// router's port and the recording. It reads no device and draws nothing.
package session

import (
	"errors"
	"math/rand/v2"
	"net/netip"
	"slices"
	"sync"
	"time"

	"wyrmlance/cmd/internal/input"
	"wyrmlance/cmd/internal/viewer"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/reach"
	"wyrmlance/netcode/replay"
	"wyrmlance/netcode/transport"
)

// ErrEnded stands in for the reason of a match that ended without one.
var ErrEnded = errors.New("the match has ended")

// Config is what the players at this machine bring to any match.
type Config struct {
	Client netcode.ClientConfig
	Link   transport.Conditions
	Viewer viewer.Config
	Delay  *netcode.InputDelay // read on every frame; may be nil

	Network Network          // for an online match
	Heirs   Network          // for the ways to heirs; nil: a match ends with its host
	Shelf   *replay.Shelf    // takes the recent rounds; may be nil
	Record  *replay.Recorder // takes every round; may be nil

	// These, if set, are given each new code of a host and of a guest.
	OnInvite, OnReply func(code string)
	// OnTicket, if set, is given each new ticket of a host, and a zero one when that is void.
	OnTicket func(Ticket)
	// OnConfirmed, if set, is given each confirmed tick.
	OnConfirmed func(s *Session, state *game.State)
	// Speed, if set, says how fast an offline match runs, up to 1.
	Speed func() float64
}

// Session is one match. It belongs to the goroutine that calls Update.
type Session struct {
	// Host is nil for a guest. Client and Link are nil until a guest has a route.
	Host       *netcode.Host
	Client     *netcode.Client
	Link       *transport.Link
	Succession *netcode.Succession // nil offline. It changes Host, Route and Reachability
	Target     reach.Target        // of a guest
	Route      Route               // likewise

	Viewer *viewer.Viewer
	Shown  viewer.Shown // by the last Update
	Round  game.Round   // as last confirmed
	Own    [netcode.MaxLocalPlayers]game.DragonID
	Chat   Chat
	// These say what has been done to this offline match. One that was rewound sets no best.
	Rewound, Slowed bool
	// InheritedAt is the tick from which the match went on here, if it was taken over.
	InheritedAt game.Tick

	Reachability *Reachability    // nil unless friends can join here
	Recorder     *replay.Recorder // onto the shelf, if there is one

	config  Config
	offline *netcode.Offline
	reply   string // that OnReply was last given
	epoch   uint32
	last    time.Time
	stun    string
	ways    *Ways
	ticket  Ticket

	hostRecords bool     // every tick, so the frames need not be
	closers     []func() // of the sockets that the session began with
	retiring    sync.WaitGroup
}

func newSession(config Config) *Session {
	s := &Session{config: config, Viewer: viewer.New(config.Viewer)}
	if config.Shelf != nil {
		s.Recorder = config.Shelf.Recorder()
	}
	return s
}

// Play starts a match with no network.
func Play(host netcode.HostConfig, config Config) *Session {
	s := newSession(config)
	host.OnTick = config.Record.Record
	s.offline = netcode.NewOffline(host, config.Client, config.Link)
	s.Host, s.Client, s.Link, s.hostRecords = s.offline.Host, s.offline.Client, s.offline.Link, true
	return s
}

// Offline reports whether the match can pause and rewind.
func (s *Session) Offline() bool { return s.offline != nil }

// Relayed reports whether this machine reaches the host through a relay.
func (s *Session) Relayed() bool { return s.Route != nil && s.Route.Status().Via == reach.Relay }

// Update runs one frame with each local player's reading.
func (s *Session) Update(now time.Time, readings []input.Reading) {
	for player, reading := range readings {
		s.Viewer.Sample(now, player, reading)
	}
	if s.last.IsZero() {
		s.last = now
	}
	if s.Client != nil && s.config.Delay != nil {
		s.Client.SetInputDelay(*s.config.Delay)
	}
	var frame *netcode.Frame
	switch {
	case s.offline != nil:
		frame = s.offline.Update(s.slow(now.Sub(s.last)), s.Viewer.Controls())
	case s.Client != nil:
		frame = s.Client.Update(now, s.Viewer.Controls())
	default:
		s.awaitRoute()
	}
	s.last, s.Shown = now, s.Viewer.Show(now, frame, s.Client)
	moved := s.followHost()
	s.renewTicket(now)
	if s.Reachability != nil {
		s.Reachability.Invites.update(now, s.Reachability.Router)
	} else if s.Route != nil {
		s.Viewer.TraceRoute(now, string(s.Route.Status().Via))
	}
	if frame != nil {
		if frame.Epoch != s.epoch && !moved { // a host that starts afresh gives the IDs out again
			s.Chat.muted = nil
		}
		s.epoch = frame.Epoch
		if s.Confirmed().Round.Match() > s.Round.Match() {
			s.Rewound, s.Slowed = false, false
		}
		s.Round, s.Own = s.Confirmed().Round, frame.Own
		for tick := frame.FirstConfirmed; tick <= frame.Confirmed && s.config.OnConfirmed != nil; tick++ {
			s.config.OnConfirmed(s, &frame.World(tick).State)
		}
		s.Recorder.RecordFrame(frame)
		if !s.hostRecords {
			s.config.Record.RecordFrame(frame)
		}
	}
	for _, notice := range s.Shown.Notices {
		if notice.Kind == netcode.NoticeChat {
			s.Chat.hear(Line{notice.Member, notice.Name, notice.Text, now})
		}
	}
}

// FastForward runs a new offline match as if it had begun a while ago.
func (s *Session) FastForward(now time.Time, while time.Duration) {
	for ago := while; ago >= 0; ago -= 2 * game.TickLength {
		s.Update(now.Add(-ago), nil)
	}
}

// Confirmed returns the newest final state, once there is a view.
func (s *Session) Confirmed() *game.State { return s.Shown.View.Confirmed }

// InLobby reports whether the riders fly freely until a round is started.
func (s *Session) InLobby() bool { return s.Round.Number > 0 && s.Round.Phase == game.PhaseLobby }

// Pause stands in for Update while an offline match holds still. The view stays.
func (s *Session) Pause(now time.Time) {
	s.last, s.Shown = now, viewer.Shown{View: s.Shown.View}
	s.Viewer.TraceFrame(now, s.Shown.View)
}

// Rewind makes an earlier world the present of an offline match.
func (s *Session) Rewind(world *game.World) {
	s.Rewound = true
	s.offline.Rewind(world)
}

func (s *Session) slow(elapsed time.Duration) time.Duration {
	if s.config.Speed == nil || s.config.Speed() >= 1 {
		return elapsed
	}
	s.Slowed = true
	return time.Duration(float64(elapsed) * s.config.Speed())
}

// Status says how the connection stands. Its Err is fit to show to a player.
func (s *Session) Status() netcode.Status {
	status := netcode.Status{Stage: netcode.StageConnecting}
	if s.Client != nil {
		status = s.Client.Status()
	} else if route := s.Route.Status(); route.Stage == reach.Failed {
		status = netcode.Status{Stage: netcode.StageEnded, Err: route.Err}
	}
	if status.Stage == netcode.StageEnded && status.Err != nil && s.Route != nil && s.Shown.View == nil {
		status.Err = s.explain(status.Err)
	}
	return status
}

// Close leaves the match. A host hands it on if it can, and else tells its guests.
func (s *Session) Close(now time.Time) {
	if s.Succession != nil {
		s.closeSuccession(now)
	} else if s.Client != nil {
		s.Client.Close(now)
	}
	s.Viewer.Close(now)
	s.closeSockets()
}

func (s *Session) closeSockets() {
	for _, closer := range slices.Backward(s.closers) {
		closer()
	}
	s.closers = nil
}

// Release follows Close, on any goroutine: it waits for the router and the disk.
func (s *Session) Release() error {
	if s.Reachability != nil {
		s.Reachability.close()
	}
	s.retiring.Wait()
	return s.Recorder.Close()
}

// connect puts a client on a port, behind the simulated link.
func (s *Session) connect(port transport.Port, host netip.AddrPort) {
	s.Link = transport.NewLink(port, s.config.Link, rand.Uint64())
	s.closers = append(s.closers, s.Link.Pump())
	s.Client = netcode.NewClient(s.Link, host, s.config.Client)
}
