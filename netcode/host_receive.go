package netcode

import (
	"errors"
	"slices"
	"time"

	"golang.org/x/time/rate"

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
	m, err := h.admit(conn, greeting)
	if err != nil {
		h.config.Log.Debug("refused", "address", conn.Addr().String(), "reason", err.Error())
		return err
	}
	m.peer = peer{conn: conn, kcpOnly: greeting.KCPOnly, wantsSnapshot: true, lastProgress: h.now}
	m.wanted = &greeting.Players
	h.grantWish(m)
	h.byConn[conn] = m
	h.totals.Joins++
	h.config.Log.Info("joined", "name", m.name.String(), "players", greeting.Players.Count, "address", conn.Addr().String())
	return nil
}

// admit returns the member that a greeting belongs to: a returning one, or a new one.
func (h *Host) admit(conn *transport.Conn, greeting *wire.Greeting) (*member, error) {
	if h.closed {
		return nil, reason.HostClosed
	}
	if h.config.Admit != nil {
		if err := h.config.Admit(conn.Addr().Addr()); err != nil {
			return nil, err
		}
	}
	if h.script.waiting > maxAdmissions {
		return nil, reason.Busy
	}
	if i := slices.IndexFunc(h.members, func(m *member) bool { return m.token == greeting.Token }); i >= 0 {
		m := h.members[i]
		if m.conn != nil {
			m.conn.End(h.now, reason.Replaced)
			h.disconnect(m)
		}
		return m, nil
	}
	if greeting.Players.Count == 0 && h.spectators() >= h.config.MaxSpectators {
		return nil, reason.NoSpectators
	}
	if greeting.Players.Count > 0 && h.people() >= h.config.MaxPlayers {
		return nil, h.errFull()
	}
	m := &member{token: greeting.Token, chatQuota: rate.NewLimiter(rate.Every(chatInterval), chatBurst)}
	h.members = append(h.members, m)
	return m, nil
}

func (h *Host) errFull() error {
	return reason.Reason{Code: reason.Full, Count: h.people(), Limit: h.config.MaxPlayers}
}

func (hh *hostHandler) Fresh(conn *transport.Conn, payload []byte, at time.Time) {
	h := (*Host)(hh)
	var report wire.Report
	if m := h.byConn[conn]; m != nil && report.Read(payload) == nil {
		h.takeReport(m, &report, at)
	}
}

func (hh *hostHandler) Message(conn *transport.Conn, data []byte, at time.Time) {
	h := (*Host)(hh)
	m := h.byConn[conn]
	if m == nil {
		return
	}
	message, err := wire.FromClient(data)
	if err != nil {
		conn.End(h.now, reason.Unreadable)
		h.dismiss(m, err.Error())
		return
	}
	switch message := message.(type) {
	case *wire.Report:
		h.takeReport(m, message, at)
	case *wire.Players:
		m.wanted = message
	case *wire.Resync:
		h.takeResync(m, message)
	case *wire.Chat:
		h.takeChat(m, message.Text)
	}
}

func (hh *hostHandler) Closed(conn *transport.Conn, reason error) {
	h := (*Host)(hh)
	m := h.byConn[conn]
	if m == nil {
		return
	}
	if _, clean := errors.AsType[*transport.ClosedError](reason); clean {
		h.dismiss(m, "quit")
	} else {
		h.loseLink(m, reason.Error())
	}
}

func (h *Host) takeResync(m *member, request *wire.Resync) {
	if m.wantsSnapshot {
		return
	}
	m.wantsSnapshot = true
	if request.Mismatch {
		m.evidenceFor = request.Tick
		h.totals.Repairs++
		h.config.Log.Warn("hash mismatch", "name", m.name.String(), "tick", int64(request.Tick))
	}
}

func (h *Host) takeChat(m *member, text string) {
	if text == "" {
		return
	}
	if !m.chatQuota.AllowN(h.now, 1) {
		m.send(wire.Encode(&wire.Refusal{Reason: reason.Of(reason.ChatTooFast)}))
		return
	}
	h.config.Log.Info("chat", "name", m.name.String(), "text", text)
	h.broadcast(&wire.Chat{From: m.places[0].ID, Name: m.name, Text: text})
}
