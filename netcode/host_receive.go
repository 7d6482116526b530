package netcode

import (
	"errors"
	"fmt"
	"time"

	"golang.org/x/time/rate"

	"wyrmlance/netcode/internal/roster"
	"wyrmlance/netcode/internal/sequencer"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/reason"
	"wyrmlance/netcode/transport"
)

// A member may say chatBurst lines at once, and then one each chatInterval.
const (
	chatBurst    = 4
	chatInterval = 1500 * time.Millisecond
)

// maxAdmissions is how many changes may be waiting when a guest is let in. It
// keeps the schedule within its limit however fast people come and go.
const maxAdmissions = wire.MaxScheduled / 8

// hostHandler is a Host as its listener sees it.
type hostHandler Host

func (hh *hostHandler) Opened(conn *transport.Conn, data []byte) error {
	h := (*Host)(hh)
	message, _ := wire.FromClient(data)
	greeting, ok := message.(*wire.Greeting)
	if !ok {
		return reason.Unreadable
	}
	id, err := h.admit(conn, greeting)
	if err != nil {
		h.config.Log.Debug("refused", "address", conn.Addr().String(), "reason", err.Error())
		return err
	}
	h.disconnect(id, reason.Replaced)
	p := &peer{
		Subscriber: sequencer.Subscriber{Reliable: conn, KCPOnly: greeting.KCPOnly, LastProgress: h.now},
		conn:       conn, member: id,
		chatQuota: rate.NewLimiter(rate.Every(chatInterval), chatBurst),
	}
	h.peers, h.byConn[conn] = append(h.peers, p), p
	if h.config.Owner != (Token{}) && conn.Credential() == h.owner {
		h.roster.Host = id
	}
	h.setPlayers(p, &greeting.Players, true)
	h.schedule(nil)
	h.assignSeats(p)
	h.totals.Joins++
	h.config.Log.Info("joined", "name", h.nameOf(id), "players", greeting.Players.Count, "address", conn.Addr().String())
	return nil
}

func (h *Host) admit(conn *transport.Conn, greeting *wire.Greeting) (MemberID, error) {
	switch {
	case h.moved:
		return 0, reason.Moved
	case h.closed:
		return 0, reason.HostClosed
	}
	if h.config.Admit != nil {
		if err := h.config.Admit(conn.Addr().Addr()); err != nil {
			return 0, err
		}
	}
	if h.sequencer.Waiting() > maxAdmissions {
		return 0, reason.Busy
	}
	return h.roster.Admit(roster.Credential(conn.Credential()), greeting.Players.Count > 0)
}

func (hh *hostHandler) Fresh(conn *transport.Conn, payload []byte, at time.Time) {
	var report wire.Report
	if p := hh.byConn[conn]; p != nil && report.Read(payload) == nil {
		hh.takeReport(p, &report, at)
	}
}

func (hh *hostHandler) Message(conn *transport.Conn, data []byte, at time.Time) {
	h := (*Host)(hh)
	p := h.byConn[conn]
	if p == nil {
		return
	}
	message, err := wire.FromClient(data)
	if err != nil {
		h.dismiss(p.member, roster.ExitLeft, fmt.Errorf("%w: %w", reason.Unreadable, err))
		return
	}
	switch message := message.(type) {
	case *wire.Report:
		hh.takeReport(p, message, at)
	case *wire.Players:
		p.request = message
	case *wire.Resync:
		if p.Resync(message) && message.Mismatch {
			h.totals.Repairs++
			h.config.Log.Warn("hash mismatch", "name", h.nameOf(p.member), "tick", int64(message.Tick))
		}
	case *wire.Candidacy:
		h.heirs.takeCandidacy(p, message)
	case *wire.Approach:
		h.heirs.takeApproach(p, message)
	case *wire.Chat:
		h.takeChat(p, message.Text)
	}
}

func (hh *hostHandler) Closed(conn *transport.Conn, why error) {
	h := (*Host)(hh)
	p := h.byConn[conn]
	if p == nil {
		return
	}
	if _, clean := errors.AsType[*transport.ClosedError](why); clean && !errors.Is(why, reason.Behind) {
		h.dismiss(p.member, roster.ExitLeft, reason.Left)
	} else {
		h.loseLink(p, why)
	}
}

func (hh *hostHandler) takeReport(p *peer, report *wire.Report, at time.Time) {
	hh.totals.LateCommands += hh.sequencer.TakeReport(&p.Subscriber, report, hh.now, at.Sub(hh.origin))
}

func (h *Host) takeChat(p *peer, text string) {
	if text == "" {
		return
	}
	if !p.chatQuota.AllowN(h.now, 1) {
		p.refuse(reason.ChatTooFast)
		return
	}
	h.config.Log.Info("chat", "name", h.nameOf(p.member), "text", text)
	h.broadcast(&wire.Chat{Member: p.member, From: h.placesOf(p.member)[0].ID, Name: h.roster.Member(p.member).Name, Text: text})
}
