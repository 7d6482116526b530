package netcode

import (
	"wyrmlance/game"
	"wyrmlance/netcode/internal/wire"
)

// Broadcast sends everyone a message that no honest host would.
func (h *Host) Broadcast(message wire.Message) { h.broadcast(message) }

// SkipTo makes a new host as old as a tick and a bulletin's number say.
func (h *Host) SkipTo(tick game.Tick, bulletin int64) {
	world := h.world
	world.Tick = tick
	h.beginEpoch(world)
	h.feed.next = bulletin
	h.seats = [game.MaxRiders]seat{}
	h.rounds = rounds{}
	h.openMatch()
}

// Backlog returns the most bytes that wait for any one peer, and the changes that wait for their ticks.
func (h *Host) Backlog() (bytes, changes int) {
	for conn := range h.byConn {
		bytes = max(bytes, conn.Stats().Backlog)
	}
	return bytes, h.script.waiting
}
