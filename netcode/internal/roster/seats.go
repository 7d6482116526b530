package roster

import (
	"cmp"
	"iter"
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/reason"
)

// Seat is a rider's seat as it is meant to be. The world follows a few ticks later.
type Seat struct {
	ID      game.DragonID // zero: free
	Owner   MemberID      // zero for a bot
	Player  int           // which of the owner's players
	Skill   game.Skill
	Profile game.Profile
	Asked   game.Profile // what Profile is the nearest free one to
	Away    bool
}

// IsBot reports whether a bot has the seat.
func (s *Seat) IsBot() bool { return s.ID != 0 && s.Owner == 0 }

// SeatsOf yields each seated player of a member, with the seat.
func (r *Roster) SeatsOf(id MemberID) iter.Seq2[int, game.Seat] {
	return func(yield func(int, game.Seat) bool) {
		for at := range game.Seat(game.MaxRiders) {
			if s := &r.Seats[at]; s.Owner == id && !yield(s.Player, at) {
				return
			}
		}
	}
}

// Seated reports whether a member has a rider.
func (r *Roster) Seated(id MemberID) bool { return r.seatOf(id, 0) != nil }

func (r *Roster) seatOf(id MemberID, player int) *Seat {
	for other, at := range r.SeatsOf(id) {
		if other == player {
			return &r.Seats[at]
		}
	}
	return nil
}

// Request is what a member asks to be.
type Request struct {
	Profiles []game.Profile // one for each player; none to watch
	Name     game.Name      // of a member with no rider; empty: the one that it has
	// Rejoining is set on a new connection, which repeats what was asked on the last.
	// Riders then stay as they are, though the name or colour that they missed is free.
	Rejoining bool
}

// SetPlayers seats, unseats and restyles a member's players as it asks, as far as
// there is room. The error says what it could not have.
func (r *Roster) SetPlayers(id MemberID, request Request) (err error) {
	profiles := request.Profiles
	if len(profiles) == 0 && r.Seated(id) && r.spectators() >= r.MaxSpectators {
		return reason.NoRoomToWatch
	}
	for player, at := range r.SeatsOf(id) {
		if player >= len(profiles) {
			r.Seats[at] = Seat{}
		}
	}
	m := r.Member(id)
	for player, profile := range profiles {
		seat := r.seatOf(id, player)
		if seat == nil && r.Occupied() >= r.Capacity() {
			err = r.errFull()
			break
		}
		asked := profile
		asked.Ready = false
		if seat == nil {
			seat = r.take(Seat{Owner: id, Player: player, Away: m.Away})
		} else if request.Rejoining && asked == seat.Asked {
			seat.Profile.Ready = seat.Profile.Ready && profile.Ready
			continue
		}
		seat.Asked = asked
		r.restyle(seat, profile)
	}
	if first := r.seatOf(id, 0); first != nil {
		m.Name = first.Profile.Name
	} else {
		m.Name = r.freeName(cmp.Or(request.Name.String(), m.Name.String(), "Spectator"), m.ID, nil)
	}
	return err
}

// AddBot seats a bot.
func (r *Roster) AddBot(skill game.Skill, profile game.Profile) {
	r.restyle(r.take(Seat{Skill: skill}), profile)
}

// RemoveBot frees the last seat that a bot has.
func (r *Roster) RemoveBot() {
	for at := len(r.Seats) - 1; at >= 0; at-- {
		if r.Seats[at].IsBot() {
			r.Seats[at] = Seat{}
			return
		}
	}
}

// take gives a rider the lowest free seat, which keeps bulletins short. In a
// full match a bot makes room, or else someone who has long been away.
func (r *Roster) take(rider Seat) *Seat {
	if rider.Owner != 0 && r.People() >= r.Capacity() {
		r.reclaimSeat()
	} else if r.People()+r.Bots() >= r.MaxPlayers {
		r.RemoveBot()
	}
	r.LastDragon++
	rider.ID = r.LastDragon
	seat := &r.Seats[slices.Index(r.Seats[:], Seat{})]
	*seat = rider
	return seat
}

// Count returns how many of the taken seats match.
func (r *Roster) Count(match func(*Seat) bool) (n int) {
	for at := range r.Seats {
		if s := &r.Seats[at]; s.ID != 0 && match(s) {
			n++
		}
	}
	return n
}

// People counts the seats that members have.
func (r *Roster) People() int { return r.Count(func(s *Seat) bool { return s.Owner != 0 }) }

// Bots counts the seats that bots have.
func (r *Roster) Bots() int { return r.Count((*Seat).IsBot) }
