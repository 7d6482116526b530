package netcode

import (
	"net/netip"
	"slices"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/transport"
)

// Totals counts what a host has done since it started.
type Totals struct {
	Ticks, Rounds, Joins int64
	Snapshots, Repairs   int64
	LateCommands         int64
	BytesIn, BytesOut    int64 // with IP and UDP headers

	Updated time.Time // the time of the latest Update
}

func (t *Totals) addTraffic(stats transport.Stats) {
	t.BytesIn += int64(stats.BytesIn)
	t.BytesOut += int64(stats.BytesOut)
}

// Guest is a person in a match.
type Guest struct {
	ID      game.DragonID // zero for a spectator
	Name    string
	Score   int
	Address netip.AddrPort // not valid while the link is down
	RTT     time.Duration

	member *member
}

// Info describes the match.
func (h *Host) Info() Info {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.info()
}

func (h *Host) info() Info {
	return Info{
		Name: game.CleanText(h.config.Name, wire.MaxInfoRunes), Arena: h.world.Arena.Name, Mode: h.world.Round.Mode,
		Riders: h.people(), Bots: h.bots(), Seats: h.config.MaxPlayers, Locked: h.config.Password != "",
	}
}

// Totals returns the counts so far.
func (h *Host) Totals() Totals {
	h.mu.Lock()
	defer h.mu.Unlock()
	totals := h.totals
	totals.Updated = h.now
	for conn := range h.byConn {
		totals.addTraffic(conn.Stats())
	}
	return totals
}

// Guests lists the players and spectators, in the order in which they came.
func (h *Host) Guests() []Guest {
	h.mu.Lock()
	defer h.mu.Unlock()
	var guests []Guest
	for _, m := range h.members {
		guest := Guest{Name: m.name.String(), member: m}
		if m.conn != nil {
			guest.Address, guest.RTT = m.conn.Addr(), m.conn.Stats().RTT
		}
		if !m.seated() {
			guests = append(guests, guest)
		}
		for _, place := range m.places {
			if place.ID != 0 {
				guest.ID, guest.Name = place.ID, h.seats[place.Seat].profile.Name.String()
				guest.Score = int(h.world.Dragons[place.Seat].Score)
				guests = append(guests, guest)
			}
		}
	}
	return guests
}

// Kick removes a player, with all who share their machine, and tells them why.
// It reports whether there was such a player.
func (h *Host) Kick(id game.DragonID, reason string) bool {
	return h.kickWhere(reason, func(m *member) bool {
		return id != 0 && slices.ContainsFunc(m.places[:], func(p wire.Place) bool { return p.ID == id })
	})
}

// KickGuest is Kick for any of Guests, spectators included.
func (h *Host) KickGuest(guest Guest, reason string) bool {
	return h.kickWhere(reason, func(m *member) bool { return m == guest.member })
}

func (h *Host) kickWhere(reason string, match func(*member) bool) (found bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, m := range slices.Clone(h.members) {
		if !match(m) {
			continue
		}
		found = true
		if m.conn != nil {
			m.conn.Close(h.now, reason)
		}
		h.dismiss(m, reason)
	}
	return found
}

// Say sends everyone a line of chat that comes from no rider.
func (h *Host) Say(text string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.broadcast(&wire.Chat{Text: text})
}
