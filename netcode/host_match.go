package netcode

import (
	"wyrmlance/game"
	"wyrmlance/netcode/internal/director"
	"wyrmlance/netcode/internal/wire"
)

// Match returns what the host has chosen.
func (h *Host) Match() Match {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.director.Setup()
}

// SetMatch changes the bots at once. The rest changes at once in a lobby, and
// otherwise with the next round. A new mode replaces HostConfig.Modes.
func (h *Host) SetMatch(m Match) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.director.Choose(m)
	h.schedule(nil)
	h.broadcast(setupMessage(&h.director))
}

// Rotation returns the arenas that are played in turn. Nobody may change the slice.
func (h *Host) Rotation() []*game.Arena {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.director.Rotation
}

// SetRotation changes them, unless to none: at once in a lobby, and otherwise with the next round.
func (h *Host) SetRotation(rotation []*game.Arena) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.director.SetRotation(rotation)
}

// SetModes changes the modes that are played in turn, from the next round on.
func (h *Host) SetModes(modes []game.Mode) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.director.Modes = modes
}

// StartRound starts the next round now, unless one is just about to start.
func (h *Host) StartRound() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.pause.end(h)
	h.schedule(h.director.StartRound(h.sequencer.World(), &h.roster))
}

// RestartRound starts the round again, in the same arena and mode.
func (h *Host) RestartRound() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.pause.end(h)
	h.schedule(h.director.RestartRound(h.sequencer.World(), &h.roster))
}

// Hold puts the clock of play back to its start, and puts off the hunters. Called
// a few times a second, it keeps both waiting.
func (h *Host) Hold() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.schedule([]game.Change{{Kind: game.ChangeHold}})
}

// OpenLobby leaves the round for a lobby, and returns to one between rounds from now on.
func (h *Host) OpenLobby() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.pause.end(h)
	h.schedule(h.director.OpenLobby(&h.roster))
	h.broadcast(setupMessage(&h.director))
}

func setupMessage(d *director.Director) *wire.Setup {
	m := d.Setup()
	return &wire.Setup{
		Mode: m.Mode, Length: uint32(m.Round / game.TickLength), Bots: m.Bots, Skill: m.Skill, Rules: m.Rules, Mix: uint8(m.Mix),
		Rotate: m.Arena == nil, Lobby: d.Lobby,
	}
}
