package netcode

import (
	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/reason"
)

// changeLead is how far ahead the host schedules a change: far enough that
// clients have it before they predict its tick, and that bots see it coming.
const changeLead = bot.Lead + 2

// seat is a rider's seat as it will be once all scheduled changes have run.
type seat struct {
	id      game.DragonID // zero: free
	owner   *member       // nil for a bot
	skill   game.Skill
	profile game.Profile
	intake
}

func (s *seat) isBot() bool { return s.id != 0 && s.owner == nil }

// schedule puts a change into a tick to come, and returns that tick.
func (h *Host) schedule(change game.Change) game.Tick {
	tick := h.script.Ran + 1
	if h.anyoneFollows() {
		tick = h.script.Ran + changeLead
	}
	// Changes apply in the order in which they were decided.
	for later := range h.script.changes {
		tick = max(tick, later)
	}
	scheduled := wire.Scheduled{Tick: tick, Change: change}
	h.script.schedule(scheduled)
	h.unsaid.Changes = append(h.unsaid.Changes, scheduled)
	return tick
}

func (h *Host) anyoneFollows() bool {
	for _, m := range h.members {
		if m.sync != 0 {
			return true
		}
	}
	return false
}

// grantWish seats, unseats and restyles a member's players as it asked.
func (h *Host) grantWish(m *member) {
	wanted, before := m.wanted, m.places
	m.wanted = nil
	if wanted.Count == 0 && m.seated() && h.spectators() >= h.config.MaxSpectators {
		m.send(wire.Encode(&wire.Refusal{Reason: reason.Of(reason.NoRoomToWatch)}))
		return
	}
	for player, place := range m.places {
		switch {
		case player >= wanted.Count:
			h.unseat(m, player)
		case place.ID != 0:
			h.restyle(place.Seat, wanted.Profiles[player])
		case h.people() < h.config.MaxPlayers:
			h.seatPlayer(m, player, wanted.Profiles[player])
		case player == 0 || m.places[player-1].ID != 0:
			m.send(wire.Encode(&wire.Refusal{Reason: reason.Of(h.errFull())}))
		}
	}
	h.fillWithBots()
	if first := m.places[0]; first.ID != 0 {
		m.name = h.seats[first.Seat].profile.Name
	} else if m.name == (game.Name{}) {
		m.name = game.NewName("Spectator")
	}
	if m.places != before && m.sync != 0 {
		m.send(wire.Encode(&m.places))
	}
}

func (h *Host) seatPlayer(m *member, player int, profile game.Profile) {
	if h.people()+h.bots() >= h.config.MaxPlayers {
		h.removeBot()
	}
	// Whoever arrives ready means a lobby, and must not skip this round's results.
	profile.Ready = profile.Ready && !h.rounds.played
	m.places[player] = h.join(seat{owner: m}, profile)
	h.yieldColour(m.places[player].Seat)
	if m.away {
		h.schedule(game.Change{Kind: game.ChangeAway, Seat: m.places[player].Seat})
	}
}

func (h *Host) unseat(m *member, player int) {
	if place := m.places[player]; place.ID != 0 {
		h.leave(place.Seat)
		m.places[player] = wire.Place{}
	}
}

// join gives a rider the lowest free seat, which keeps bulletins short.
func (h *Host) join(rider seat, wish game.Profile) wire.Place {
	var at game.Seat
	for h.seats[at].id != 0 {
		at++
	}
	h.lastID++
	rider.id = h.lastID
	h.seats[at] = rider
	h.seats[at].profile = h.distinct(at, wish)
	return wire.Place{ID: rider.id, Seat: at, From: h.schedule(h.joinChange(at))}
}

func (h *Host) joinChange(at game.Seat) game.Change {
	s := &h.seats[at]
	change := game.Change{Kind: game.ChangeJoin, Seat: at, ID: s.id, Profile: s.profile}
	if s.isBot() {
		change.Role, change.Skill = game.RoleBot, s.skill
	}
	return change
}

func (h *Host) leave(at game.Seat) {
	h.seats[at] = seat{}
	h.schedule(game.Change{Kind: game.ChangeLeave, Seat: at})
}

// fillWithBots brings the bots to the number and skill asked for, as far as
// people leave room.
func (h *Host) fillWithBots() {
	for at := range h.seats {
		if s := &h.seats[at]; s.isBot() && s.skill != h.config.Skill {
			h.leave(game.Seat(at))
		}
	}
	wanted := min(h.config.Bots, h.config.MaxPlayers-h.people())
	for h.bots() > wanted {
		h.removeBot()
	}
	for n := h.bots(); n < wanted; n++ {
		h.join(seat{skill: h.config.Skill}, game.Profile{Name: bot.Name(n), Colour: uint8(n+1) % game.Colours})
	}
}

func (h *Host) removeBot() {
	for at := len(h.seats) - 1; at >= 0; at-- {
		if h.seats[at].isBot() {
			h.leave(game.Seat(at))
			return
		}
	}
}

func (h *Host) countSeats(match func(*seat) bool) (n int) {
	for at := range h.seats {
		if match(&h.seats[at]) {
			n++
		}
	}
	return n
}

func (h *Host) people() int { return h.countSeats(func(s *seat) bool { return s.owner != nil }) }
func (h *Host) bots() int   { return h.countSeats((*seat).isBot) }

func (h *Host) spectators() (n int) {
	for _, m := range h.members {
		if !m.seated() {
			n++
		}
	}
	return n
}
