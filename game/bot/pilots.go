// Package bot flies every dragon that no person steers: the bots, and the
// enemies, hunters and boss that the rules bring in.
//
// A pilot remembers nothing. Each command is a function of the seed and the
// world that it is shown, with moods and whims drawn from a hash of the tick.
// So a wrong guess about a player, a seat that changes hands and a rewind need
// no handling. As in package game there is no float and no map, and every
// processor gives the same commands. docs/builders/bots.md describes the behaviour.
package bot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/pilot"
)

// Lead is how many ticks ahead a host decides for bots, so that their commands
// reach every client in time. It is also their reaction time.
const Lead = pilot.Reaction

// Pilots decides for all the bots and foes of one match. It is not safe for
// use by two goroutines at once.
type Pilots struct{ field pilot.Field }

// NewPilots returns pilots whose tempers and whims follow from a seed.
func NewPilots(seed uint64) *Pilots { return &Pilots{pilot.Field{Seed: seed}} }

// Decide writes the command for tick future.Tick+1 of every seat that holds a
// bot or a foe, and leaves the others alone. It allocates nothing.
func (p *Pilots) Decide(future *game.World, commands *game.Commands) {
	p.field.Show(future)
	for seat := range game.Seat(game.MaxDragons) {
		if d := &future.Dragons[seat]; d.Status != game.StatusEmpty && d.Role != game.RolePlayer {
			commands[seat] = p.field.Command(seat, nil, (*pilot.Pilot).Decide)
		}
	}
}
