package bot

import "wyrmlance/game"

// MatchConfig describes a match of bots alone.
type MatchConfig struct {
	Arena  *game.Arena
	Mode   game.Mode
	Rules  game.Rules
	Length uint32 // ticks in a round
	Seed   uint64
	Skills []game.Skill // one bot for each, from seat 0; at most game.MaxRiders
}

// Match is bots and foes playing round after round with no network.
//
// A host shows its pilots a future that it has simulated Lead ticks ahead. With
// no people to guess at, that future is exact, so a Match gets the same commands
// by deciding each tick just before it runs it.
type Match struct {
	World game.World

	config MatchConfig
	pilots *Pilots
	input  game.Input
}

// NewMatch returns a match at tick 0. Its first Step seats the bots and starts the countdown.
func NewMatch(c MatchConfig) *Match {
	return &Match{World: game.NewWorld(c.Arena, c.Seed), config: c, pilots: NewPilots(c.Seed)}
}

// Step runs one tick and returns its input, which is valid until the next Step.
func (m *Match) Step() *game.Input {
	m.input = game.Input{Changes: m.input.Changes[:0]}
	if m.World.Tick == 0 {
		m.seatBots()
	}
	if r := &m.World.Round; r.Phase == game.PhaseLobby || r.Phase == game.PhaseResults && r.PhaseAge >= r.ResultsLength() {
		m.input.Changes = append(m.input.Changes, game.Change{
			Kind: game.ChangeRound, Mode: m.config.Mode, Length: m.config.Length, Arena: m.config.Arena,
			Rules: m.config.Rules, NextBout: r.GoesOn,
		})
	}
	m.pilots.Decide(&m.World, &m.input.Commands)
	m.World.Step(&m.input)
	return &m.input
}

func (m *Match) seatBots() {
	for seat, skill := range m.config.Skills[:min(len(m.config.Skills), game.MaxRiders)] {
		m.input.Changes = append(m.input.Changes, game.Change{
			Kind: game.ChangeJoin, Seat: game.Seat(seat), ID: game.DragonID(seat + 1), Role: game.RoleBot, Skill: skill,
			Profile: game.Profile{Name: Name(seat), Colour: uint8(seat % game.Colours)},
		})
	}
}
