package director

import (
	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/netcode/internal/roster"
)

// SeatBots brings the bots to the number and skills asked for, as far as people
// and the mode leave room. It also tells the roster how many the mode seats.
func (d *Director) SeatBots(r *roster.Roster) {
	r.Mode = d.tightestMode()
	seats := botSeats(r, d.latest.Mode)
	wanted := max(0, min(d.setup.Bots, seats-r.People()))
	for r.Bots() > wanted {
		r.RemoveBot()
	}
	// In a round, an arrival costs one bot its seat and does not deal the rest anew.
	dealt, skills := wanted, d.setup.Skills()
	if d.InRound() {
		dealt = min(d.setup.Bots, seats)
	}
	var lacking [game.SkillLegend + 1]int
	for n := range dealt {
		lacking[skills.Skill(n)]++
	}
	for at := range r.Seats {
		if s := &r.Seats[at]; s.IsBot() {
			if lacking[s.Skill]--; lacking[s.Skill] < 0 {
				*s = roster.Seat{}
			}
		}
	}
	for n := r.Bots(); r.Bots() < wanted; n++ {
		if skill := skills.Skill(n); lacking[skill] > 0 {
			lacking[skill]--
			r.AddBot(skill, freeProfile(r))
		}
	}
}

// botSeats returns up to how many riders a mode is filled with bots.
func botSeats(r *roster.Roster, mode game.Mode) int {
	if !mode.TakesBots() {
		return 0
	}
	return min(r.MaxPlayers, mode.Seats())
}

func freeProfile(r *roster.Roster) game.Profile {
	n := 0
	for n < game.MaxRiders && r.Count(func(s *roster.Seat) bool { return s.IsBot() && s.Profile.Name == bot.Name(n) }) > 0 {
		n++
	}
	return game.Profile{Name: bot.Name(n), Colour: uint8(n+1) % game.Colours}
}

// Sequencer is what an Autopilot needs of package sequencer.
type Sequencer interface {
	World() *game.World
	Input(tick game.Tick, in *game.Input)
	Commit(seat game.Seat, tick game.Tick, c game.Command)
}

// Autopilot steers the bots and the foes.
type Autopilot struct {
	Pilots *bot.Pilots
	future game.World
	input  game.Input
}

// Steer decides their commands several ticks ahead, from a world simulated
// forward. Clients then have them in time, and never guess.
func (a *Autopilot) Steer(s Sequencer, seats *roster.Seats) {
	if !steersAny(s.World(), seats) {
		return
	}
	a.future = *s.World()
	tick := a.future.Tick + bot.Lead
	for a.future.Tick < tick-1 {
		s.Input(a.future.Tick+1, &a.input)
		a.future.Step(&a.input)
	}
	a.decide(s, seats)
}

// TakeOver decides the ticks before those that Steer will, in a match that is under way.
func (a *Autopilot) TakeOver(s Sequencer, seats *roster.Seats) {
	a.future = *s.World()
	for range bot.Lead {
		a.decide(s, seats)
		s.Input(a.future.Tick+1, &a.input)
		a.future.Step(&a.input)
	}
}

// decide commits the tick after the future's.
func (a *Autopilot) decide(s Sequencer, seats *roster.Seats) {
	a.Pilots.Decide(&a.future, &a.input.Commands)
	for seat := range game.Seat(game.MaxDragons) {
		if steers(&a.future, seats, seat) {
			s.Commit(seat, a.future.Tick+1, a.input.Commands[seat])
		}
	}
}

func steersAny(world *game.World, seats *roster.Seats) bool {
	for seat := range game.Seat(game.MaxDragons) {
		if steers(world, seats, seat) {
			return true
		}
	}
	return false
}

func steers(world *game.World, seats *roster.Seats, seat game.Seat) bool {
	dragon := &world.Dragons[seat]
	if seat >= game.MaxRiders {
		return dragon.Status != game.StatusEmpty
	}
	return seats[seat].IsBot() && seats[seat].ID == dragon.ID
}
