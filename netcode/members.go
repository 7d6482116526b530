package netcode

import (
	"errors"
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/roster"
	"wyrmlance/netcode/internal/wire"
)

// MemberID names a member. It stays the same through changes of seat, lost links,
// and leaving and joining again. A host that starts afresh counts from 1 again.
type MemberID = roster.MemberID

// Member is one copy of the game in a match, whether it has four riders or none.
type Member struct {
	ID     MemberID
	Name   string                         // its first rider's, if it has one
	Riders [MaxLocalPlayers]game.DragonID // all zero for a spectator
	Away   bool                           // its link has stalled or is down
}

var errTooManyMembers = errors.New("it lists too many members")

// Members lists everyone in the match, in the order of arrival. The list is
// read-only, and later updates leave it alone.
func (c *Client) Members() []Member { return c.members }

// Self returns this client's ID among Members, or zero until it has joined.
func (c *Client) Self() MemberID { return c.self }

// nameIn returns "" for a member who is not listed.
func nameIn(members []Member, id MemberID) string {
	if i := slices.IndexFunc(members, func(m Member) bool { return m.ID == id }); i >= 0 {
		return members[i].Name
	}
	return ""
}

func (c *Client) takeMembers(update *wire.Members) error {
	if update.Self != 0 {
		c.self, c.members = update.Self, nil
	}
	members := slices.DeleteFunc(slices.Clone(c.members), func(m Member) bool { return slices.Contains(update.Left, m.ID) })
	for _, m := range update.Changed {
		member := Member{m.ID, m.Name.String(), m.Riders, m.Away}
		if i := slices.IndexFunc(members, func(old Member) bool { return old.ID == m.ID }); i >= 0 {
			members[i] = member
		} else {
			members = append(members, member)
		}
	}
	if len(members) > wire.MaxMembers {
		return errTooManyMembers
	}
	c.members = members
	return nil
}

// memberList is the list that a host's clients have.
type memberList struct{ sent, scratch []wire.Member }

// update brings the list up to a roster, and returns the message that does the
// same for clients, or nil.
func (l *memberList) update(r *roster.Roster) []byte {
	before, now := l.sent, l.scratch[:0]
	for _, m := range r.Members {
		listed := wire.Member{ID: m.ID, Name: m.Name, Away: m.Away}
		for player, at := range r.SeatsOf(m.ID) {
			listed.Riders[player] = r.Seats[at].ID
		}
		now = append(now, listed)
	}
	if l.sent, l.scratch = now, before; slices.Equal(before, now) {
		return nil
	}
	update := &wire.Members{Changed: slices.DeleteFunc(slices.Clone(now), func(m wire.Member) bool { return slices.Contains(before, m) })}
	for _, m := range before {
		if r.Member(m.ID) == nil {
			update.Left = append(update.Left, m.ID)
		}
	}
	return wire.Encode(update)
}
