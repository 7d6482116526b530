package netcode

import (
	"wyrmlance/game"
	"wyrmlance/game/bot"
)

// machines steers the bots and the foes.
type machines struct {
	pilots *bot.Pilots
	future game.World
	input  game.Input
}

func (m *machines) reset(seed uint64) { m.pilots = bot.NewPilots(seed) }

// steerMachines decides the commands of bots and foes several ticks ahead, from
// a world simulated forward. Clients then have them in time, and never guess.
func (h *Host) steerMachines() {
	if !h.hasMachines() {
		return
	}
	m := &h.machine
	tick := h.world.Tick + bot.Lead
	m.future = h.world
	for m.future.Tick < tick-1 {
		h.script.input(m.future.Tick+1, &m.input)
		m.future.Step(&m.input)
	}
	m.pilots.Decide(&m.future, &m.input.Commands)
	for seat := range game.Seat(game.MaxDragons) {
		if h.isMachine(&m.future, seat) && h.script.Final[seat] < tick {
			h.fillSeat(seat, tick-1)
			h.script.Push(seat, m.input.Commands[seat])
		}
	}
}

func (h *Host) hasMachines() bool {
	for seat := range game.Seat(game.MaxDragons) {
		if h.isMachine(&h.world, seat) {
			return true
		}
	}
	return false
}

func (h *Host) isMachine(world *game.World, seat game.Seat) bool {
	dragon := &world.Dragons[seat]
	if seat >= game.MaxRiders {
		return dragon.Status != game.StatusEmpty
	}
	return h.seats[seat].isBot() && h.seats[seat].id == dragon.ID
}
