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

// Credential is what a member is known again by: a public key, so whoever holds the
// roster can check it and cannot use it.
type Credential [32]byte

// Roster is a plain value: it has no pointer or hidden field, so a copy
// sent to another machine goes on as this one would.
type Roster struct {
	MaxPlayers    int // people and bots together
	MaxSpectators int
	Mode          game.Mode // it may seat fewer than MaxPlayers

	Now        game.Tick   // kept current by the host
	Members    []Member    // in the order of arrival
	Departed   []Departure // the oldest first
	Host       MemberID    // the hosting player, if there is one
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
	Deposed    bool // it was the host, and has not been back since it was replaced
}

// Departure remembers a member who has gone, so that a mute or a ban outlasts a visit.
type Departure struct {
	ID         MemberID
	Credential Credential
	Name       game.Name
	Exit       Exit
	LostAt     game.Tick // for ExitLost
}

// Exit is how a member went.
type Exit uint8

// The exits.
const (
	ExitLeft   Exit = iota // or was kicked
	ExitLost               // it may still be trying to get back
	ExitBanned             // it is not admitted again
)

// maxDeparted is how many departures are remembered. Bans are the last to be forgotten.
const maxDeparted = 1024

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
	m := r.Holder(credential)
	before := slices.IndexFunc(r.Departed, func(d Departure) bool { return d.Credential == credential })
	switch {
	case m != nil && (!m.Lost || r.Seated(m.ID)):
	case before >= 0 && r.Departed[before].Exit == ExitBanned:
		return 0, reason.Banned
	case !wantsSeat && r.spectators() >= r.MaxSpectators:
		return 0, reason.NoSpectators
	case wantsSeat && r.Occupied() >= r.Capacity():
		return 0, r.errFull()
	}
	if m != nil {
		m.Lost, m.Deposed = false, false
		return m.ID, nil
	}
	member := Member{ID: r.LastMember + 1, Credential: credential}
	if before >= 0 {
		member.ID, member.Name = r.Departed[before].ID, r.Departed[before].Name
		r.Departed = slices.Delete(r.Departed, before, before+1)
	}
	r.LastMember = max(r.LastMember, member.ID)
	r.Members = append(r.Members, member)
	return member.ID, nil
}

// Capacity returns how many seats there are now, for people and bots together.
func (r *Roster) Capacity() int { return min(r.MaxPlayers, r.Mode.Seats()) }

func (r *Roster) errFull() error {
	full := reason.Reason{Code: reason.Full, Count: r.People(), Limit: r.Capacity()}
	if full.Limit < r.MaxPlayers {
		full.Text = r.Mode.Title()
	}
	return full
}

// Remove frees a member's seats and takes it off the roster.
func (r *Roster) Remove(id MemberID, exit Exit) {
	for _, at := range r.SeatsOf(id) {
		r.Seats[at] = Seat{}
	}
	if len(r.Departed) == maxDeparted {
		oldest := max(0, slices.IndexFunc(r.Departed, func(d Departure) bool { return d.Exit != ExitBanned }))
		r.Departed = slices.Delete(r.Departed, oldest, oldest+1)
	}
	m := r.Member(id)
	r.Departed = append(r.Departed, Departure{id, m.Credential, m.Name, exit, m.LostAt})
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
