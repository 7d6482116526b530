package netcode

import (
	"wyrmlance/game"
	"wyrmlance/netcode/internal/inputlog"
	"wyrmlance/netcode/internal/wire"
)

// ownCommands holds what the local players asked for. That is not final: a
// command that reaches the host late is replaced, and its presses run later.
type ownCommands struct {
	places  wire.Seats
	newest  game.Tick
	taken   [wire.QueueTicks][MaxLocalPlayers]game.Command
	draft   draft                      // of the tick after newest
	settled [MaxLocalPlayers]game.Tick // compared with the final commands up to here
	late    [MaxLocalPlayers]inputlog.LatePresses
}

func (o *ownCommands) at(tick game.Tick) *[MaxLocalPlayers]game.Command {
	return &o.taken[tick&(wire.QueueTicks-1)]
}

// restart forgets all commands. The next one is for the tick after the given one.
func (o *ownCommands) restart(tick game.Tick) {
	*o = ownCommands{places: o.places, newest: tick}
}

func (o *ownCommands) add(commands [MaxLocalPlayers]game.Command) {
	o.newest, o.draft = o.newest+1, draft{}
	for player, c := range commands {
		o.at(o.newest)[player] = wire.Legal(c)
	}
}

// skipTo passes over ticks that the host has long since run without us.
func (o *ownCommands) skipTo(tick game.Tick) {
	o.newest = max(o.newest, tick-wire.QueueTicks)
	for o.newest < tick {
		o.add([MaxLocalPlayers]game.Command{})
	}
}

// settle finds the presses that the host has yet to run: those that were taken
// for a tick and are not in its final command.
func (o *ownCommands) settle(log *inputlog.Log) {
	for player, place := range o.places {
		if place.ID == 0 {
			continue
		}
		late, through := &o.late[player], min(log.Final[place.Seat], o.newest)
		from := max(o.settled[player]+1, place.From, through-maxPrediction)
		for tick := from; tick <= through; tick++ {
			late.Settle(o.at(tick)[player], log.Command(tick, place.Seat), tick)
		}
		o.settled[player] = through
	}
}

// predict returns the command that the host will run for a player on a tick
// that is not final yet.
func (o *ownCommands) predict(log *inputlog.Log, player int, tick game.Tick) (c game.Command) {
	late := o.late[player]
	if late.Empty() {
		return o.at(tick)[player]
	}
	for next := log.Final[o.places[player].Seat] + 1; next <= tick; next++ {
		c = late.CarryInto(o.at(next)[player], next)
	}
	return c
}

// overlay replaces guesses about the local players with what they asked for.
func (o *ownCommands) overlay(log *inputlog.Log, tick game.Tick, commands *game.Commands) {
	for player, place := range o.places {
		if place.ID != 0 && tick >= place.From && tick > log.Final[place.Seat] && tick <= o.newest {
			commands[place.Seat] = o.predict(log, player, tick)
		}
	}
}

func (o *ownCommands) playerAt(seat game.Seat, tick game.Tick) (int, bool) {
	for player, place := range o.places {
		if place.ID != 0 && place.Seat == seat && tick >= place.From {
			return player, true
		}
	}
	return 0, false
}

// present returns the local players' dragons that have joined by a tick.
func (o *ownCommands) present(tick game.Tick) (ids [MaxLocalPlayers]game.DragonID) {
	for player, place := range o.places {
		if tick >= place.From {
			ids[player] = place.ID
		}
	}
	return ids
}

// report puts the newest commands into a report.
func (o *ownCommands) report(r *wire.Report) {
	r.Newest, r.Drafted, r.Drafts = uint16(o.newest), o.draft.sent, o.draft.commands
	for player, place := range o.places {
		r.Playing[player] = place.ID != 0
		for i := range game.Tick(wire.ReportTicks) {
			r.Commands[player][i] = o.at(o.newest - wire.ReportTicks + 1 + i)[player]
		}
	}
}
