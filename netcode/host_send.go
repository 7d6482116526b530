package netcode

import (
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/pace"
	"wyrmlance/netcode/internal/wire"
)

// hasNews reports whether there is anything to send between two ticks.
func (h *Host) hasNews() bool {
	return h.sequencer.Hinted() || slices.ContainsFunc(h.peers, func(p *peer) bool {
		return p.SnapshotDue(h.now) || p.Lacking() || p.conn.Unsent()
	})
}

// sendToAll sends each peer at most one datagram, and none to a peer for whom there is
// no news or whose line is full.
func (h *Host) sendToAll(ticked bool) {
	updates := [...][]byte{h.sequencer.Announce(), h.listed.update(&h.roster)}
	for _, p := range h.peers {
		if p.SnapshotDue(h.now) {
			p.Send(wire.Encode(setupMessage(&h.director)))
			p.Send(wire.Encode(&wire.Members{Self: p.member, Changed: h.listed.sent}))
			h.sequencer.SendSnapshot(&p.Subscriber, h.now)
			h.totals.Snapshots++
			if h.pause.on {
				p.Send(wire.Encode(h.pause.message(h.now)))
			}
		} else {
			for _, message := range updates {
				if message != nil {
					p.Send(message)
				}
			}
		}
		if p.pace.Allows(ticked, h.tick()) {
			advice := wire.Advice{MinDelay: h.minDelayFor(p), Trouble: h.crowd.Trouble(p.poor, p.member == h.roster.Host)}
			p.conn.Flush(h.now, h.sequencer.News(&p.Subscriber, advice))
		}
	}
	h.sequencer.Relayed()
	h.nextRelay = h.now.Add(pace.Gap(len(h.peers)))
}

// judgeLinks sets each peer's pace by its own queue, and by the one that most guests share.
func (h *Host) judgeLinks() {
	h.crowd.Clear()
	for _, p := range h.peers {
		stats := p.conn.Stats()
		p.pace, p.poor = p.line.Pace(h.now, stats.Queue), p.line.Poor(h.now, stats.Queue, max(stats.Loss, p.Loss))
		if p.member != h.roster.Host {
			h.crowd.Add(stats.Queue, p.poor)
		}
	}
	shared := h.crowd.Pace(h.now)
	for _, p := range h.peers {
		if p.member != h.roster.Host {
			p.pace = max(p.pace, shared)
		}
	}
}

func (h *Host) broadcast(message wire.Message) {
	data := wire.Encode(message)
	for _, p := range h.peers {
		if p.Following() {
			p.Send(data)
		}
	}
}

// minDelayFor gives the hosting player the guests' median input delay, so that
// hosting is no advantage.
func (h *Host) minDelayFor(owner *peer) uint8 {
	if owner.member != h.roster.Host {
		return 0
	}
	delays := make([]uint8, 0, game.MaxRiders)
	for _, p := range h.peers {
		if p != owner && h.roster.Seated(p.member) {
			delays = append(delays, min(p.InputDelay, maxInputDelay))
		}
	}
	if len(delays) == 0 {
		return 0
	}
	slices.Sort(delays)
	return delays[len(delays)/2]
}
