package netcode

import (
	"slices"

	"wyrmlance/netcode/internal/succession"
	"wyrmlance/netcode/internal/wire"
)

// namedHeir is a member that may believe itself an heir. The host must be able to learn
// that it has taken over, even if it was cut off before it heard the latest.
type namedHeir struct {
	wire.Heir
	held, sent []MemberID // the voters in the last roster that it is known to have, and in the last that it was sent
}

// namedHeirs is the line, and then the former heirs, the newest first.
type namedHeirs []namedHeir

// inherit begins with the last host's other heirs, who stand ready until they hear from this one.
func (all *namedHeirs) inherit(heirs []wire.Heir, self MemberID, voters []MemberID) {
	for _, heir := range heirs {
		if heir.Former = false; heir.Member != self {
			*all = append(*all, namedHeir{Heir: heir, sent: voters})
		}
	}
}

// update comes just before the order and the roster are sent.
func (all *namedHeirs) update(h *Host, line []MemberID) {
	caughtUp := func(p *peer) bool { return p != nil && p.kin.order != nil && p.conn.Stats().Backlog == 0 }
	before := *all
	*all = nil
	for _, id := range line {
		var n namedHeir
		if i := slices.IndexFunc(before, func(n namedHeir) bool { return n.Member == id }); i >= 0 {
			n = before[i]
		}
		p := h.peerOf(id)
		if caughtUp(p) || n.held == nil {
			n.held = n.sent
		}
		n.Heir, n.sent = wire.Heir{Member: id, Code: p.kin.candidacy.Code}, h.roster.Electorate()
		*all = append(*all, n)
	}
	for _, n := range before {
		knows := n.Former && caughtUp(h.peerOf(n.Member)) || h.roster.Member(n.Member) == nil
		if n.Former = true; !knows && n.Code != "" && !slices.Contains(line, n.Member) && len(*all) < len(line)+succession.MaxFormer {
			*all = append(*all, n)
		}
	}
}
