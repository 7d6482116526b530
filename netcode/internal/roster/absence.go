package roster

import (
	"slices"
	"time"

	"wyrmlance/game"
)

const (
	// Hold is how long seats wait for a lost member, if nobody else wants them.
	Hold = 2 * time.Minute
	// Grace is how long they wait in any case, and how long a lobby waits.
	Grace = 5 * time.Second
)

// SetAway takes a member's riders out of the arena, or brings them back.
func (r *Roster) SetAway(id MemberID, away bool) {
	if m := r.Member(id); m.Away != away {
		m.Away = away
		for _, at := range r.SeatsOf(id) {
			r.Seats[at].Away = away
		}
	}
}

// Lose holds a member's seats while it has no connection.
func (r *Roster) Lose(id MemberID) {
	r.SetAway(id, true)
	m := r.Member(id)
	m.Lost, m.LostAt = true, r.Now
}

func (r *Roster) lostFor(m *Member, span time.Duration) bool {
	return m.Lost && r.Now-m.LostAt > game.Tick(span/game.TickLength)
}

// Overdue reports whether a seat's owner has been lost for longer than Grace.
func (r *Roster) Overdue(s *Seat) bool { return s.Away && r.lostFor(r.Member(s.Owner), Grace) }

// Expired lists the lost members that have no seat, or none that is still held.
func (r *Roster) Expired() (ids []MemberID) {
	for _, m := range r.Members {
		if r.lostFor(&m, Hold) || m.Lost && !r.Seated(m.ID) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// Expects reports whether a credential is a member's, or that of one who was lost
// less than Hold ago. They have been let in once, and need no invite to come back.
func (r *Roster) Expects(credential Credential) bool {
	return slices.ContainsFunc(r.Members, func(m Member) bool { return m.Credential == credential }) ||
		slices.ContainsFunc(r.Departed, func(d Departure) bool {
			return d.Credential == credential && d.Exit == ExitLost && r.Now-d.LostAt <= game.Tick(Hold/game.TickLength)
		})
}

// Occupied counts the seats that a newcomer cannot have.
func (r *Roster) Occupied() int { return r.People() - r.Count(r.yields) }

// yields spares the hosting player, whose window may stall while the match runs on.
func (r *Roster) yields(s *Seat) bool { return r.Overdue(s) && s.Owner != r.Host }

// reclaimSeat frees the last seat of the overdue member that was lost first.
func (r *Roster) reclaimSeat() {
	var found *Seat
	for at := range r.Seats {
		s := &r.Seats[at]
		if r.yields(s) && (found == nil || r.Member(s.Owner).LostAt < r.Member(found.Owner).LostAt ||
			s.Owner == found.Owner && s.Player > found.Player) {
			found = s
		}
	}
	*found = Seat{}
}
