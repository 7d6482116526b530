// Package director decides what is played: rounds, the rotation, the lobby and the
// bots. The world and the roster go in, and changes come out. It knows nothing of
// connections or the wire, and names no mode.
package director

import (
	"slices"

	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/netcode/internal/roster"
)

const (
	// Lead is how far ahead a change is to be scheduled: far enough that clients
	// have it before they predict its tick, and that bots see it coming.
	Lead = bot.Lead + 2
	// rematchTicks is how much longer a match with a lobby shows its results, so
	// that players can ask for a rematch.
	rematchTicks = 6 * game.TicksPerSecond
)

// Director is where a match stands in its order of play. Each change that it
// returns must be scheduled.
type Director struct {
	Rotation []*game.Arena // not empty
	Modes    []game.Mode   // played in turn; empty: always the setup's
	Lobby    bool          // there is free flight before each round
	Seed     uint64        // shuffles the arenas of bouts

	setup       Setup
	arena, mode int         // places in Rotation and Modes
	played      []int       // places in Rotation that drawArena has left
	latest      game.Change // the round or lobby that was last decided
	number      uint32      // the world's Round.Number once that has begun
}

// Setup returns what the host has chosen.
func (d *Director) Setup() Setup { return d.setup }

// Choose changes the setup. A new mode replaces Modes.
func (d *Director) Choose(setup Setup) {
	if setup = setup.withinLimits(); setup.Mode != d.setup.Mode {
		d.Modes = nil
	}
	d.setup = setup
}

// Open begins the match for its bots and the people who are known to be coming.
func (d *Director) Open(r *roster.Roster, people int) []game.Change {
	d.makeRoom(d.riders(r, people))
	if d.Lobby {
		return d.begin(game.ChangeLobby, r)
	}
	return d.begin(game.ChangeRound, r)
}

// Resume goes on from a world that is not the one that it led to.
func (d *Director) Resume(world *game.World) {
	round := &world.Round
	d.latest = game.Change{Kind: game.ChangeRound, Mode: round.Mode, Length: round.Length, Arena: world.Arena, Rules: round.Rules}
	if round.Phase == game.PhaseLobby {
		d.latest.Kind = game.ChangeLobby
	}
	d.number = round.Number
	// The world's arena may be a copy that has crossed the wire.
	inPlay := func(arena *game.Arena) bool { return arena.Name == world.Arena.Name }
	d.arena = max(0, slices.IndexFunc(d.Rotation, inPlay))
	d.mode = max(0, slices.Index(d.Modes, round.Mode))
	if planned := d.plan(d.latest.Kind).Arena; inPlay(planned) {
		d.latest.Arena = planned
	}
}

// InRound reports whether a round, and not a lobby, was last decided.
func (d *Director) InRound() bool { return d.latest.Kind == game.ChangeRound }

// Advance follows each tick. It keeps a lobby true to the setup, and moves on from
// it or from the results when it is time.
func (d *Director) Advance(world *game.World, r *roster.Roster) []game.Change {
	round := &world.Round
	results := round.Phase == game.PhaseResults
	if !d.InRound() {
		d.makeRoom(d.riders(r, r.People()))
	}
	switch {
	case !d.InRound() && d.plan(game.ChangeLobby) != d.latest:
		return d.begin(game.ChangeLobby, r)
	case round.Number < d.number:
	case results && round.GoesOn:
		if round.PhaseAge >= round.ResultsLength()-Lead {
			return d.nextBout(r)
		}
	case (results || round.Phase == game.PhaseLobby) && everyoneReady(r),
		results && !d.Lobby && round.PhaseAge >= game.ResultsTicks-Lead:
		return d.next(game.ChangeRound, r)
	case results && round.PhaseAge >= game.ResultsTicks+rematchTicks:
		return d.next(game.ChangeLobby, r)
	}
	return nil
}

// StartRound starts the next round, unless one is just about to start.
func (d *Director) StartRound(world *game.World, r *roster.Roster) []game.Change {
	if d.aboutToStart(world) {
		return nil
	}
	return d.next(game.ChangeRound, r)
}

// RestartRound is StartRound without moving on to the next arena and mode.
func (d *Director) RestartRound(world *game.World, r *roster.Roster) []game.Change {
	if d.aboutToStart(world) {
		return nil
	}
	return d.begin(game.ChangeRound, r)
}

func (d *Director) aboutToStart(world *game.World) bool {
	return d.InRound() && world.Round.Number < d.number
}

// OpenLobby leaves the round for a lobby, and returns to one between rounds from now on.
func (d *Director) OpenLobby(r *roster.Roster) []game.Change {
	if d.Lobby = true; !d.InRound() {
		return nil
	}
	return d.next(game.ChangeLobby, r)
}

// everyoneReady waits for a player who is away for a moment, and not for longer.
func everyoneReady(r *roster.Roster) bool {
	present := func(s *roster.Seat) bool { return !s.IsBot() && !r.Overdue(s) }
	ready := r.Count(func(s *roster.Seat) bool { return present(s) && s.Profile.Ready })
	return ready > 0 && ready == r.Count(present)
}

// next moves the rotations on after a round. After a lobby they stay, since it has
// shown the arena and mode of the round that follows it.
func (d *Director) next(kind game.ChangeKind, r *roster.Roster) []game.Change {
	if d.InRound() {
		d.turnModes(r)
		if riders := d.riders(r, r.People()); d.nextMode().HasBouts() {
			d.drawArena(riders)
		} else {
			d.arena = d.suitableArena(d.arena+1, riders)
		}
	}
	d.makeRoom(d.riders(r, r.People()))
	return d.begin(kind, r)
}

// nextBout goes on with the match in another arena. A new mode or new rules wait for its end.
func (d *Director) nextBout(r *roster.Roster) []game.Change {
	match := d.latest
	d.drawArena(r.People() + r.Bots())
	changes := d.begin(game.ChangeRound, r)
	d.latest.Mode, d.latest.Rules = match.Mode, match.Rules
	changes[0] = d.latest
	changes[0].NextBout = true
	return changes
}

func (d *Director) begin(kind game.ChangeKind, r *roster.Roster) []game.Change {
	d.latest = d.plan(kind)
	d.number++
	for at := range r.Seats {
		r.Seats[at].Profile.Ready = false
	}
	return []game.Change{d.latest}
}

func (d *Director) plan(kind game.ChangeKind) game.Change {
	change := game.Change{Kind: kind, Mode: d.nextMode(), Length: uint32(d.setup.Round / game.TickLength), Arena: d.setup.Arena, Rules: d.setup.Rules}
	if change.Arena == nil {
		change.Arena = d.Rotation[d.arena]
	}
	return change
}
