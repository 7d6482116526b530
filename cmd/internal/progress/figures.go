package progress

import (
	"math"

	"wyrmlance/game"
)

// Figures are what the first rider at a machine has done in rounds that count.
type Figures struct {
	Ticks   uint32 `toml:"ticks"`
	Matches uint32 `toml:"matches"`
	Wins    uint32 `toml:"wins"`
	Kills   uint32 `toml:"kills"`
	Lances  uint32 `toml:"lances"` // of the kills
	Falls   uint32 `toml:"falls"`
	Flaps   uint32 `toml:"flaps"`
}

func (f Figures) combine(g Figures, by func(a, b uint32) uint32) Figures {
	return Figures{
		by(f.Ticks, g.Ticks), by(f.Matches, g.Matches), by(f.Wins, g.Wins),
		by(f.Kills, g.Kills), by(f.Lances, g.Lances), by(f.Falls, g.Falls), by(f.Flaps, g.Flaps),
	}
}

func sum(a, b uint32) uint32 { return a + min(b, math.MaxUint32-a) }

// FiguresOf returns what a rider did on one tick.
func FiguresOf(state *game.State, rider game.DragonID) (f Figures) {
	seat, seated := state.Find(rider)
	if !seated || state.Round.Phase == game.PhaseLobby || state.Round.Phase == game.PhaseResults && state.Round.PhaseAge > 0 {
		return f
	}
	f.Ticks = 1
	for _, event := range state.Events() {
		switch {
		case event.Kind == game.EventFlap && event.Actor == rider:
			f.Flaps++
		case event.Kind == game.EventDeath && event.Actor == rider:
			f.Falls++
		case event.Kind == game.EventDeath && event.Other == rider:
			f.Kills++
			f.Lances += uint32(rank(game.Cause(event.Detail) == game.CauseLance))
		case event.Kind == game.EventRoundEnd && !state.Round.GoesOn:
			f.Matches, f.Wins = 1, uint32(rank(state.Won(&state.Dragons[seat])))
		}
	}
	return f
}

// Count adds to the figures of one running copy.
func (p *Progress) Count(counter string, more Figures) {
	p.set(counter, p.Counts[counter].combine(more, sum))
}

// Lifetime returns the figures of all copies together.
func (p *Progress) Lifetime() (total Figures) {
	for _, figures := range p.Counts {
		total = total.combine(figures, sum)
	}
	return total
}

func (p *Progress) set(counter string, figures Figures) {
	if p.Counts == nil {
		p.Counts = map[string]Figures{}
	}
	p.Counts[counter] = figures
}
