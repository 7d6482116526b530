package netcode

import (
	"slices"
	"time"

	"golang.org/x/time/rate"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/reason"
	"wyrmlance/netcode/transport"
)

// HoldSeats is how long seats wait for a lost player, and how long one tries to return.
const HoldSeats = 2 * time.Minute

const (
	// awayAfter is how long a link may stall before its riders leave the arena.
	awayAfter = 1500 * time.Millisecond
	// wishInterval is the least time between two changes to a member's players.
	wishInterval = 4 * game.TickLength
)

// member is one copy of the game, known by its token, and the seats that it
// owns. It outlives its connection for as long as the seats are held.
type member struct {
	token     Token
	places    wire.Seats
	wanted    *wire.Players // a request that has not been acted on
	nextWish  time.Time
	name      game.Name // in chat
	chatQuota *rate.Limiter
	away      bool
	lostAt    time.Time
	peer
}

// peer is the part of a member that lasts for one connection.
type peer struct {
	conn        *transport.Conn // nil while the link is down
	kcpOnly     bool
	overwhelmed bool // a queue reached its limit

	sync          uint8
	wantsSnapshot bool
	nextSnapshot  time.Time
	evidenceFor   game.Tick

	acked, batched int64 // the first bulletin that it lacks, and that KCP has not taken
	offered        int64 // the first that the fresh lane has never carried
	nextBatch      time.Time
	lastProgress   time.Time

	timed   bool
	transit uint16
	delay   uint8
}

func (m *member) seated() bool { return m.places != wire.Seats{} }

func (p *peer) send(message []byte) {
	if p.conn != nil && p.conn.Send(message) != nil {
		p.overwhelmed = true
	}
}

// acknowledge notes that the peer has every bulletin before next. Progress, not
// mere noise, shows that the link works both ways.
func (p *peer) acknowledge(next, published int64, now time.Time) {
	if next > p.acked && next <= published || next == published {
		p.acked, p.lastProgress = next, now
	}
}

// noteTransit keeps the slowest transit since the last news: that is the one
// that the client must allow for.
func (p *peer) noteTransit(transit uint16) {
	if !p.timed || int16(transit-p.transit) > 0 {
		p.timed, p.transit = true, transit
	}
}

// tendMembers acts on what time and requests have done to each member.
func (h *Host) tendMembers() {
	for i := len(h.members) - 1; i >= 0; i-- {
		m := h.members[i]
		if m.overwhelmed {
			m.conn.End(h.now, reason.Behind)
			h.loseLink(m, reason.Behind.Error())
		}
		if m.conn == nil && (!m.seated() || h.now.Sub(m.lostAt) > HoldSeats) {
			h.dismiss(m, "did not come back")
			continue
		}
		h.setAway(m, m.conn == nil || h.now.Sub(m.lastProgress) > awayAfter)
		// Only the latest request counts, so a flood of them costs the others nothing.
		if m.wanted != nil && !h.now.Before(m.nextWish) {
			m.nextWish = h.now.Add(wishInterval)
			h.grantWish(m)
		}
	}
}

func (h *Host) setAway(m *member, away bool) {
	if m.away == away {
		return
	}
	m.away = away
	kind := game.ChangeBack
	if away {
		kind = game.ChangeAway
	}
	for _, place := range m.places {
		if place.ID != 0 {
			h.schedule(game.Change{Kind: kind, Seat: place.Seat})
		}
	}
}

// loseLink keeps a member's seats, without a connection.
func (h *Host) loseLink(m *member, why string) {
	h.config.Log.Info("link lost", "name", m.name.String(), "reason", why)
	h.disconnect(m)
	m.lostAt = h.now
}

func (h *Host) disconnect(m *member) {
	if m.conn != nil {
		h.totals.addTraffic(m.conn.Stats())
		delete(h.byConn, m.conn)
	}
	m.peer = peer{}
}

// dismiss frees a member's seats and forgets it.
func (h *Host) dismiss(m *member, why string) {
	h.config.Log.Info("left", "name", m.name.String(), "reason", why)
	h.disconnect(m)
	for player := range m.places {
		h.unseat(m, player)
	}
	h.members = slices.DeleteFunc(h.members, func(other *member) bool { return other == m })
	h.fillWithBots()
}
