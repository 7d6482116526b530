package director

import (
	"math/rand/v2"
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/roster"
)

// OpeningArena returns where a match of that many riders opens.
func OpeningArena(rotation []*game.Arena, riders int) *game.Arena {
	d := Director{Rotation: rotation}
	d.makeRoom(riders)
	return rotation[d.arena]
}

// SetRotation changes the rotation, unless to none, and keeps its place if it can.
func (d *Director) SetRotation(rotation []*game.Arena) {
	if len(rotation) > 0 {
		name := d.Rotation[d.arena].Name
		d.Rotation, d.played = rotation, nil
		d.arena = max(0, slices.IndexFunc(rotation, func(arena *game.Arena) bool { return arena.Name == name }))
	}
}

// makeRoom passes over an arena that the riders have outgrown. One that is too
// large stays, since more may be on their way.
func (d *Director) makeRoom(riders int) {
	if riders > d.Rotation[d.arena].MaxRiders {
		d.arena = d.suitableArena(d.arena, riders)
	}
}

// suitableArena returns the first place in the rotation, counting from one, that
// suits the number of riders, or else the one that comes closest.
func (d *Director) suitableArena(from, riders int) int {
	best, bestMisfit := 0, game.MaxRiders+1
	for step := range d.Rotation {
		place := (from + step) % len(d.Rotation)
		if misfit := misfit(d.Rotation[place], riders); misfit < bestMisfit {
			best, bestMisfit = place, misfit
		}
	}
	return best
}

func misfit(arena *game.Arena, riders int) int {
	return max(0, arena.MinRiders-riders, riders-arena.MaxRiders)
}

// drawArena moves on to an arena at random, among those that suit best. None
// comes again until all of those have been played, nor twice in a row.
func (d *Director) drawArena(riders int) {
	least := misfit(d.Rotation[d.suitableArena(0, riders)], riders)
	var suitable []int
	for place, arena := range d.Rotation {
		if place != d.arena && misfit(arena, riders) == least {
			suitable = append(suitable, place)
		}
	}
	d.played = append(d.played, d.arena)
	fresh := slices.DeleteFunc(slices.Clone(suitable), func(place int) bool { return slices.Contains(d.played, place) })
	if len(fresh) == 0 {
		fresh, d.played = suitable, nil
	}
	if len(fresh) > 0 {
		d.arena = fresh[rand.New(rand.NewPCG(d.Seed, uint64(d.number))).IntN(len(fresh))]
	}
}

// nextMode returns the mode of the next match.
func (d *Director) nextMode() game.Mode {
	if len(d.Modes) > 0 && d.Modes[d.mode%len(d.Modes)].Valid() {
		return d.Modes[d.mode%len(d.Modes)]
	}
	return d.setup.Mode
}

// turnModes moves on to the next mode that has a seat for each person.
func (d *Director) turnModes(r *roster.Roster) {
	for range d.Modes {
		if d.mode++; r.People() <= d.nextMode().Seats() {
			return
		}
	}
}

// tightestMode returns the mode in play, or the one chosen to follow it if that seats fewer.
func (d *Director) tightestMode() game.Mode {
	if next := d.nextMode(); next.Seats() < d.latest.Mode.Seats() {
		return next
	}
	return d.latest.Mode
}

// riders returns how many will fly in the next match, bots and people together.
func (d *Director) riders(r *roster.Roster, people int) int {
	return max(people, min(people+d.setup.Bots, botSeats(r, d.nextMode())))
}
