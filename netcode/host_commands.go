package netcode

import (
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/wire"
)

// holdTicks is how long a rider with no commands keeps their direction.
const holdTicks = 5

// intake is the host's end of one player's stream of commands.
type intake struct {
	received game.Tick    // the newest command that has arrived
	held     game.Command // stands in for a missing one
	late     latePresses
}

// takeReport reads a client's acknowledgement, clock and commands.
func (h *Host) takeReport(m *member, r *wire.Report, at time.Time) {
	if r.Sync != m.sync {
		return
	}
	m.acknowledge(wire.Expand(r.Next, h.feed.next), h.feed.next, h.now)
	m.noteTransit(uint16(at.Sub(h.origin)/time.Millisecond) - r.Stamp)
	m.delay = r.Delay

	oldest := wire.Expand(r.Newest, h.script.Ran) - wire.ReportTicks + 1
	for player, place := range m.places {
		if place.ID == 0 || !r.Playing[player] {
			continue
		}
		for i, command := range r.Commands[player] {
			h.takeCommand(place, oldest+game.Tick(i), command)
		}
	}
}

// takeCommand makes a command final if its tick is still open. If it is not,
// the presses wait for the next one that is.
func (h *Host) takeCommand(place wire.Place, tick game.Tick, c game.Command) {
	in := &h.seats[place.Seat].intake
	if tick <= in.received || tick < place.From || tick > h.script.Ran+wire.MaxAhead {
		return
	}
	switch open := h.script.Final[place.Seat] + 1; {
	case tick >= open:
		h.fillSeat(place.Seat, tick-1)
		h.script.Push(place.Seat, in.late.carryInto(c, tick))
	case open-tick <= maxLateTicks:
		in.late.add(c, tick)
		h.totals.LateCommands++
	}
	in.received, in.held = tick, c.Continued()
}

// fillMissingCommands gives each seat a command for a tick that is about to run.
func (h *Host) fillMissingCommands(tick game.Tick) {
	for seat := range game.Seat(game.MaxDragons) {
		h.fillSeat(seat, tick)
	}
}

func (h *Host) fillSeat(seat game.Seat, through game.Tick) {
	for tick := h.script.Final[seat] + 1; tick <= through; tick++ {
		var standIn game.Command
		if seat < game.MaxRiders {
			in := &h.seats[seat].intake
			if tick-in.received <= holdTicks {
				standIn = in.held
			}
			standIn = in.late.carryInto(standIn, tick)
		}
		h.script.Push(seat, standIn)
	}
}
