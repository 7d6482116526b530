// Package standin has scripted stand-ins for people, and plays them against bots
// with no network. It is for measuring the game: nothing here flies in a real match.
package standin

import (
	"slices"

	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/game/bot/internal/pilot"
)

// Match is one match of stand-ins, bots and foes.
//
// Bots get what a host gives them: a future in which every person's stick stays
// where it is. A stand-in knows its own dragon as it is, and rivals 250 ms late.
type Match struct {
	World game.World

	start  game.Change
	riders []Rider
	field  pilot.Field
	// decided holds the bots' commands for the next ticks, in a match with people.
	decided []game.Commands
	future  game.World
	input   game.Input
}

// NewMatch seats up to game.MaxRiders riders, with IDs from 1, and applies the change that starts the round.
func NewMatch(start game.Change, seed uint64, riders ...Rider) *Match {
	m := &Match{World: game.NewWorld(start.Arena, seed), start: start, riders: riders, field: pilot.Field{Seed: seed}}
	var changes []game.Change
	for seat, r := range riders {
		changes = append(changes, game.Change{
			Kind: game.ChangeJoin, Seat: game.Seat(seat), ID: game.DragonID(seat + 1), Role: r.role, Skill: r.skill,
			Profile: game.Profile{Name: bot.Name(seat)},
		})
	}
	if slices.ContainsFunc(riders, func(r Rider) bool { return r.role == game.RolePlayer }) {
		m.decided = make([]game.Commands, bot.Lead-1)
	}
	m.World.Step(&game.Input{Changes: append(changes, start)})
	return m
}

// Over reports whether the match has its result.
func (m *Match) Over() bool { return m.World.Round.Phase == game.PhaseResults && !m.World.Round.GoesOn }

// Step runs one tick. The next bout follows a bout at once.
func (m *Match) Step() {
	var bots game.Commands
	if len(m.decided) == 0 {
		m.decide(&m.World, &m.input.Commands, false)
	} else {
		m.decide(m.guess(), &bots, false)
		m.input.Commands = m.decided[0]
		m.decided = append(slices.Delete(m.decided, 0, 1), bots)
		m.decide(&m.World, &m.input.Commands, true)
	}
	m.input.Changes = m.input.Changes[:0]
	if m.World.Round.GoesOn {
		m.start.NextBout = true
		m.input.Changes = append(m.input.Changes, m.start)
	}
	m.World.Step(&m.input)
}

// guess returns the world in which a host would have its bots decide.
func (m *Match) guess() *game.World {
	m.future = m.World
	for _, commands := range m.decided {
		for seat, r := range m.riders {
			if r.role == game.RolePlayer {
				commands[seat] = m.input.Commands[seat].Continued()
			}
		}
		m.future.Step(&game.Input{Commands: commands})
	}
	return &m.future
}

// decide writes the commands of the people, or of everybody else.
func (m *Match) decide(w *game.World, commands *game.Commands, people bool) {
	m.field.Show(w)
	for seat := range game.Seat(game.MaxDragons) {
		r := Bot(0)
		if int(seat) < len(m.riders) {
			r = m.riders[seat]
		}
		if w.Dragons[seat].Status != game.StatusEmpty && (r.role == game.RolePlayer) == people {
			commands[seat] = m.field.Command(seat, r.restyle, r.fly)
		}
	}
}
