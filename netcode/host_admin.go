package netcode

import (
	"net/netip"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/roster"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/reason"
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
	Member  MemberID      // shared by all at one machine
	ID      game.DragonID // zero for a spectator
	Name    string
	Score   int
	Address netip.AddrPort // not valid while the link is down
	RTT     time.Duration
}

// Info describes the match.
func (h *Host) Info() Info {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.info()
}

func (h *Host) info() Info {
	world := h.sequencer.World()
	return Info{
		Name: game.CleanText(h.config.Name, wire.MaxInfoRunes), Arena: world.Arena.Name, Mode: world.Round.Mode,
		Riders: h.roster.Occupied(), Bots: h.roster.Bots(), Seats: h.roster.Capacity(), Locked: h.listener.Locked(),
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
	for _, m := range h.roster.Members {
		guest := Guest{Member: m.ID, Name: m.Name.String()}
		if p := h.peerOf(m.ID); p != nil {
			guest.Address, guest.RTT = p.conn.Addr(), p.conn.Stats().RTT
		}
		if !h.roster.Seated(m.ID) {
			guests = append(guests, guest)
		}
		for _, place := range h.placesOf(m.ID) {
			if place.ID != 0 {
				guest.ID, guest.Name = place.ID, h.roster.Seats[place.Seat].Profile.Name.String()
				guest.Score = 0
				if dragon := &h.sequencer.World().Dragons[place.Seat]; dragon.ID == place.ID {
					guest.Score = int(dragon.Score)
				}
				guests = append(guests, guest)
			}
		}
	}
	return guests
}

// Remove puts a member out of the match, and tells it why. It reports whether
// there was such a member.
func (h *Host) Remove(id MemberID, why error) bool { return h.expel(id, roster.ExitLeft, why) }

// Ban is Remove for the rest of the match. It goes by credential, so it spares
// others at the same address.
func (h *Host) Ban(id MemberID) bool { return h.expel(id, roster.ExitBanned, reason.Banned) }

func (h *Host) expel(id MemberID, exit roster.Exit, why error) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	found := h.roster.Member(id) != nil
	if found {
		h.dismiss(id, exit, why)
	}
	return found
}

// Say sends everyone a line of chat that comes from no rider.
func (h *Host) Say(text string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.broadcast(&wire.Chat{Text: text})
}
