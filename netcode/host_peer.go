package netcode

import (
	"slices"
	"time"

	"golang.org/x/time/rate"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/pace"
	"wyrmlance/netcode/internal/roster"
	"wyrmlance/netcode/internal/sequencer"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/reason"
	"wyrmlance/netcode/transport"
)

// HoldSeats is how long seats wait for a lost player, and how long one tries to
// return. A full match gives them to a newcomer sooner.
const HoldSeats = roster.Hold

const (
	// awayAfter is how long a link may stall before its riders leave the arena.
	awayAfter = 1500 * time.Millisecond
	// requestInterval is the least time between two changes to a member's players.
	requestInterval = 4 * game.TickLength
)

// peer is a member's connection.
type peer struct {
	sequencer.Subscriber
	conn        *transport.Conn
	member      MemberID
	request     *wire.Players // not acted on yet
	nextRequest time.Time
	chatQuota   *rate.Limiter
	kin         kinship

	line pace.Line
	pace pace.Pace
	poor bool
}

func (h *Host) peerOf(id MemberID) *peer {
	if i := slices.IndexFunc(h.peers, func(p *peer) bool { return p.member == id }); i >= 0 {
		return h.peers[i]
	}
	return nil
}

// tendPeers acts on what time and requests have done to each member.
func (h *Host) tendPeers() {
	h.roster.Now = h.tick()
	for _, p := range slices.Backward(h.peers) {
		if p.Overwhelmed {
			h.loseLink(p, reason.Behind)
			continue
		}
		h.roster.SetAway(p.member, h.now.Sub(p.LastProgress) > awayAfter)
		// Only the latest request counts, so a flood of them costs the others nothing.
		if p.request != nil && !h.now.Before(p.nextRequest) {
			h.setPlayers(p, p.request, false)
			p.request, p.nextRequest = nil, h.now.Add(requestInterval)
		}
	}
	for _, id := range h.roster.Expired() {
		h.dismiss(id, roster.ExitLost, reason.NotBack)
	}
	h.schedule(nil)
}

func (h *Host) setPlayers(p *peer, request *wire.Players, rejoining bool) {
	// Whoever arrives ready means a lobby, and must not skip this round's results.
	if h.director.InRound() && !h.roster.Seated(p.member) {
		for player := range request.Profiles {
			request.Profiles[player].Ready = false
		}
	}
	asked := roster.Request{Profiles: request.Profiles[:request.Count], Name: request.Name, Rejoining: rejoining}
	if err := h.roster.SetPlayers(p.member, asked); err != nil {
		p.refuse(err)
	}
}

func (h *Host) placesOf(id MemberID) (places wire.Seats) {
	for player, at := range h.roster.SeatsOf(id) {
		places[player] = wire.Place{ID: h.roster.Seats[at].ID, Seat: at}
	}
	return places
}

func (h *Host) assignSeats(p *peer) { h.sequencer.Assign(&p.Subscriber, h.placesOf(p.member)) }

func (p *peer) refuse(why error) { p.Send(wire.Encode(&wire.Refusal{Reason: reason.Of(why)})) }

func (h *Host) nameOf(id MemberID) string { return h.roster.Member(id).Name.String() }

// loseLink keeps a member's seats, without a connection.
func (h *Host) loseLink(p *peer, why error) {
	h.config.Log.Info("link lost", "name", h.nameOf(p.member), "reason", why.Error())
	h.disconnect(p.member, why)
	h.roster.Lose(p.member)
}

// dismiss frees a member's seats, and tells it why if it can be reached.
func (h *Host) dismiss(id MemberID, exit roster.Exit, why error) {
	h.config.Log.Info("left", "name", h.nameOf(id), "reason", why.Error())
	h.disconnect(id, why)
	h.roster.Remove(id, exit)
	h.schedule(nil)
}

func (h *Host) disconnect(id MemberID, why error) {
	if p := h.peerOf(id); p != nil {
		p.conn.End(h.now, why)
		h.totals.addTraffic(p.conn.Stats())
		delete(h.byConn, p.conn)
		h.peers = slices.DeleteFunc(h.peers, func(other *peer) bool { return other == p })
	}
}
