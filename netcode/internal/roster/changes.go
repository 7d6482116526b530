package roster

import "wyrmlance/game"

// Seats is every rider's seat.
type Seats [game.MaxRiders]Seat

// SeatsIn returns what a state shows of its seats, which is all that Changes compares.
func SeatsIn(state *game.State) (seats Seats) {
	for at := range seats {
		d := &state.Dragons[at]
		profile := game.Profile{Name: state.Names[at], Colour: d.Colour, Team: d.Wish, Ready: d.Ready, Crest: d.Crest, Pattern: d.Pattern}
		seats[at] = Seat{ID: d.ID, Profile: profile, Away: d.IsAway()}
	}
	return seats
}

// Changes returns what brings a world from some seats to others. Those who leave
// go first, so that a newcomer's side is picked among those who stay.
func Changes(from, to *Seats) (changes []game.Change) {
	for at := range game.Seat(game.MaxRiders) {
		if id := from[at].ID; id != 0 && id != to[at].ID {
			changes = append(changes, game.Change{Kind: game.ChangeLeave, Seat: at})
		}
	}
	for at := range game.Seat(game.MaxRiders) {
		was, seat := &from[at], &to[at]
		switch {
		case seat.ID == 0:
			continue
		case seat.ID != was.ID:
			changes, was = append(changes, seat.join(at)), &Seat{}
		case seat.Profile != was.Profile:
			changes = append(changes, game.Change{Kind: game.ChangeProfile, Seat: at, Profile: seat.Profile})
		}
		if seat.Away && !was.Away {
			changes = append(changes, game.Change{Kind: game.ChangeAway, Seat: at})
		} else if was.Away && !seat.Away {
			changes = append(changes, game.Change{Kind: game.ChangeBack, Seat: at})
		}
	}
	return changes
}

func (s *Seat) join(at game.Seat) game.Change {
	change := game.Change{Kind: game.ChangeJoin, Seat: at, ID: s.ID, Profile: s.Profile}
	if s.IsBot() {
		change.Role, change.Skill = game.RoleBot, s.Skill
	}
	return change
}
