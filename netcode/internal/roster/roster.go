// Package roster says who is in a match: its members, their seats and their
// credentials. It knows no socket and no rule of the game.
package roster

import (
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/reason"
)

// MemberID names a member within one match. Zero is nobody.
type MemberID uint32

// Credential is what a member is known again by.
type Credential [16]byte

// Roster is a plain value: it has no pointer, clock or hidden field, so a copy
// sent to another machine goes on as this one would.
type Roster struct {
	MaxPlayers    int // people and bots together
	MaxSpectators int

	Members    []Member // in the order of arrival
	Seats      Seats
	LastMember MemberID
	LastDragon game.DragonID
}

// Member is one copy of the game, with up to four riders or with none.
type Member struct {
	ID         MemberID
	Credential Credential
	Name       game.Name // its first rider's, if it has one
	Away       bool      // its riders are out of the arena
	Lost       bool      // it has no connection, since LostAt
	LostAt     game.Tick
}

// Member returns a member, or nil. The pointer lasts until the next Admit or Remove.
func (r *Roster) Member(id MemberID) *Member {
	return r.find(func(m Member) bool { return m.ID == id })
}

func (r *Roster) find(match func(Member) bool) *Member {
	if i := slices.IndexFunc(r.Members, match); i >= 0 {
		return &r.Members[i]
	}
	return nil
}

// Admit returns the member that a credential belongs to: a returning one, or a
// new one if there is room. SetPlayers gives it its seats.
func (r *Roster) Admit(credential Credential, wantsSeat bool) (MemberID, error) {
	if m := r.find(func(m Member) bool { return m.Credential == credential }); m != nil {
		m.Lost = false
		return m.ID, nil
	}
	if !wantsSeat && r.spectators() >= r.MaxSpectators {
		return 0, reason.NoSpectators
	}
	if wantsSeat && r.People() >= r.MaxPlayers {
		return 0, r.errFull()
	}
	r.LastMember++
	r.Members = append(r.Members, Member{ID: r.LastMember, Credential: credential})
	return r.LastMember, nil
}

func (r *Roster) errFull() error {
	return reason.Reason{Code: reason.Full, Count: r.People(), Limit: r.MaxPlayers}
}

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
func (r *Roster) Lose(id MemberID, now game.Tick) {
	r.SetAway(id, true)
	m := r.Member(id)
	m.Lost, m.LostAt = true, now
}

// Expired lists the lost members that have no seat, or have been lost since before a tick.
func (r *Roster) Expired(before game.Tick) (ids []MemberID) {
	for _, m := range r.Members {
		if m.Lost && (m.LostAt < before || !r.Seated(m.ID)) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// Remove frees a member's seats and takes it off the roster.
func (r *Roster) Remove(id MemberID) {
	for _, at := range r.SeatsOf(id) {
		r.Seats[at] = Seat{}
	}
	r.Members = slices.DeleteFunc(r.Members, func(m Member) bool { return m.ID == id })
}

func (r *Roster) spectators() (n int) {
	for _, m := range r.Members {
		if !r.Seated(m.ID) {
			n++
		}
	}
	return n
}
