package netcode

import (
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/wire"
)

// Broadcast sends everyone a message that no honest host would.
func (h *Host) Broadcast(message wire.Message) { h.broadcast(message) }

// SkipTo makes a new host as old as a tick and the low 16 bits of a bulletin's number say.
func (h *Host) SkipTo(tick game.Tick, bulletin int64) {
	world := *h.sequencer.World()
	h.beginEpoch(world)
	for range uint16(bulletin) {
		h.sequencer.Step()
		h.sequencer.Publish()
	}
	world.Tick = tick
	h.beginEpoch(world)
	h.schedule(h.director.Open(&h.roster, 0))
}

// Backlog returns the most bytes that wait for any one peer, and the changes that wait for their ticks.
func (h *Host) Backlog() (bytes, changes int) {
	for conn := range h.byConn {
		bytes = max(bytes, conn.Stats().Backlog)
	}
	return bytes, h.sequencer.Waiting()
}

// HostsEpoch returns the epoch of the host that a client follows.
func (c *Client) HostsEpoch() uint32 { return c.timeline.journal.lineage.Epoch }

// Knows reports whether a code is that of an heir, or of a former one.
func (s *Succession) Knows(code string) bool {
	return slices.ContainsFunc(s.approaches, func(a *approach) bool { return a.Code == code })
}

// IsHeir reports whether this machine stands ready.
func (s *Succession) IsHeir() bool { return s.standby != nil }

// HasGreeted reports whether this machine has ever accepted a claim.
func (s *Succession) HasGreeted() bool { return s.greeted != 0 }

// Will returns the message that heirs are sent.
func (e *Heirs) Will() []byte { return wire.Encode(e.will()) }
