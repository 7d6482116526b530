package swarm

import (
	"fmt"
	"path/filepath"
	"sync"
	"time"

	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/trace"
	"wyrmlance/cmd/internal/viewer"
	"wyrmlance/netcode"
	"wyrmlance/netcode/reach"
	"wyrmlance/netcode/transport"
)

// seat is a Player with all that it has opened.
type seat struct {
	config Config
	index  int
	guest  session.Route // nil while the match is hosted here
	trace  *trace.Writer
	reply  string // the last that was passed on

	player     *Player // nil until the guest has found a way to the host
	succession *netcode.Succession
	ways       *session.Ways
	closeGuest func() // that the player joined by
}

func openSeat(config Config, index int) (s *seat, err error) {
	s = &seat{config: config, index: index}
	if config.TraceDir != "" {
		if s.trace, err = trace.Create(filepath.Join(config.TraceDir, fmt.Sprintf("%d.jsonl", index))); err != nil {
			return nil, err
		}
	}
	s.guest = reach.Join(config.Host, reach.JoinConfig{STUN: config.STUN})
	s.closeGuest = sync.OnceFunc(s.guest.Close)
	return s, nil
}

// play runs one frame.
func (s *seat) play(now time.Time) {
	way := s.way()
	if way.Reply != "" && way.Reply != s.reply {
		s.reply = way.Reply
		s.config.OnReply(s.reply)
	}
	if s.player == nil && way.Stage == reach.Found {
		s.connect()
	}
	if s.player != nil {
		s.player.Play(now)
		s.followHost()
		s.player.Viewer.TraceRoute(now, string(s.way().Via))
	}
}

func (s *seat) way() reach.GuestStatus {
	if s.guest == nil {
		return reach.GuestStatus{Via: reach.Direct}
	}
	return s.guest.Status()
}

func (s *seat) followHost() {
	if s.player.Migrated {
		s.closeGuest()
		s.guest = s.ways.Route()
		if host := s.succession.Host(); host != nil {
			host.SetPaused(false) // nobody is here to end an inherited pause
		}
	}
}

func (s *seat) connect() {
	c := s.config
	link := transport.NewLink(s.guest, c.Link, c.Seed<<16+uint64(s.index))
	stopPump, guest := link.Pump(), s.guest
	s.closeGuest = sync.OnceFunc(func() { stopPump(); guest.Close() })
	client := netcode.NewClient(link, s.guest.Addr(), netcode.ClientConfig{Password: c.Password, Pass: s.guest.Pass(), Players: Profile(s.index), Delay: c.Delay})
	s.ways = &session.Ways{Network: session.UDP{}, Near: s.guest.Addr().Addr(), STUN: c.STUN, Link: link}
	s.succession = netcode.NewSuccession(client, nil, s.ways)
	s.player = NewPlayer(client, viewer.Config{Tuning: c.Tuning, Trace: s.trace, NoPicture: c.FPS == 0}, c.Seed, s.index)
}

func (s *seat) status() netcode.Status {
	if s.player != nil {
		return s.player.Client.Status()
	}
	if status := s.guest.Status(); status.Stage == reach.Failed {
		return netcode.Status{Stage: netcode.StageEnded, Err: status.Err}
	}
	return netcode.Status{Stage: netcode.StageConnecting}
}

func (s *seat) close() error {
	if s.player != nil {
		now := time.Now()
		s.succession.Close(now)
		s.player.Viewer.Close(now)
	}
	s.closeGuest()
	return s.trace.Close()
}
