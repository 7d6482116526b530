package roster

import (
	"errors"
	"slices"

	"wyrmlance/game"
)

var errInconsistent = errors.New("the roster contradicts itself")

// Voters counts the machines that have a say in a takeover, but for one.
func (r *Roster) Voters(but MemberID) (n int) {
	for _, m := range r.Members {
		if !m.Deposed && m.ID != but {
			n++
		}
	}
	return n
}

// Electorate lists the machines that have a say in a takeover.
func (r *Roster) Electorate() (ids []MemberID) {
	for _, m := range r.Members {
		if !m.Deposed {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// Deserted reports whether more than half of an electorate are guests who are away.
func (r *Roster) Deserted(electorate []MemberID) bool {
	away := 0
	for _, m := range r.Members {
		if m.Away && m.ID != r.Host && slices.Contains(electorate, m.ID) {
			away++
		}
	}
	return 2*away > len(electorate)
}

// Holder returns the member that a credential belongs to, or nil.
func (r *Roster) Holder(credential Credential) *Member {
	return r.find(func(m Member) bool { return m.Credential == credential })
}

// Check refuses a roster from elsewhere that the other methods cannot work on.
func (r *Roster) Check() error {
	for i, m := range r.Members {
		if m.ID == 0 || m.ID > r.LastMember || r.Member(m.ID) != &r.Members[i] {
			return errInconsistent
		}
	}
	for at := range r.Seats {
		s := &r.Seats[at]
		if s.Owner == 0 && s.Away || s.Owner != 0 && (r.Member(s.Owner) == nil || r.seatOf(s.Owner, s.Player) != s) {
			return errInconsistent
		}
	}
	if r.People()+r.Bots() > r.MaxPlayers || r.MaxPlayers == 0 {
		return errInconsistent
	}
	return nil
}

// Inherit makes a copy of a host's roster that of its heir, who goes on from a state
// with the members that are present. The others' seats are held.
func (r *Roster) Inherit(state *game.State, heir MemberID, present []MemberID, departed []Departure) {
	r.Now = state.Tick
	r.Departed = slices.DeleteFunc(slices.Clone(departed), func(d Departure) bool { return r.Member(d.ID) != nil })
	for at := range r.Seats {
		// The copy may be a little older than the state, or a little newer.
		dragon, seat := &state.Dragons[at], &r.Seats[at]
		if r.LastDragon = max(r.LastDragon, dragon.ID); dragon.ID == seat.ID && seat.ID != 0 {
			seat.Profile.Ready = dragon.Ready
		}
	}
	for i := range r.Members {
		if m := &r.Members[i]; !slices.Contains(present, m.ID) {
			if m.Deposed = m.Deposed || m.ID == r.Host; !m.Lost {
				r.Lose(m.ID)
			}
		}
	}
	r.Host = heir
}
