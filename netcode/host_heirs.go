package netcode

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/succession"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/reason"
)

// supplyInterval is how far behind the host an heir's roster can be.
const supplyInterval = 4 * game.TickLength

var errUnreached = errors.New("the match stays here: not everyone can reach that rider")

// Heirs is a host's end of the succession. It names the heirs, supplies them, and hands
// the match on. It is safe for concurrent use.
type Heirs struct {
	host      *Host
	line      succession.Line
	named     namedHeirs
	order     wire.Order
	publicity Publicity
	chosenAt  time.Time
	nextAt    time.Time
}

// kinship is a peer's part in the succession.
type kinship struct {
	candidacy  *wire.Candidacy // nil if it takes none
	since      time.Time
	approaches []wire.Approach
	replies    int // passed on for this order

	order    []byte // as it was last sent
	supplied supplied
}

// Heirs returns the host's end of the succession.
func (h *Host) Heirs() *Heirs { return &h.heirs }

// SetPublicity tells the heirs how this host lets others find the match.
func (e *Heirs) SetPublicity(p Publicity) {
	e.host.mu.Lock()
	defer e.host.mu.Unlock()
	e.publicity = p
}

// Next returns who would take the match over if the host left now, or zero.
func (e *Heirs) Next() MemberID {
	e.host.mu.Lock()
	defer e.host.mu.Unlock()
	return e.next()
}

func (e *Heirs) next() MemberID {
	for _, heir := range e.line.Heirs {
		if p := e.host.peerOf(heir); p != nil && !e.host.roster.Member(heir).Away && succession.Majority(e.guests()-e.standing(heir).Missed, e.guests()) {
			return heir
		}
	}
	return 0
}

// HandOn ends a player's host that has guests, and reports that. Everyone is sent to the Next heir.
// Without one they may still find a majority, and else they are left with the standings.
func (e *Heirs) HandOn(now time.Time) bool {
	e.host.mu.Lock()
	defer e.host.mu.Unlock()
	if e.host.roster.Host == 0 || e.guests() == 0 {
		return false
	}
	e.abdicate(now, e.next())
	return true
}

// HandTo hands the match to a member as soon as everyone can reach it. If that does
// not come about, the hosting player gets a refusal.
func (e *Heirs) HandTo(id MemberID) {
	e.host.mu.Lock()
	defer e.host.mu.Unlock()
	e.line.Chosen, e.chosenAt = id, e.host.now
}

// yield believes an heir's claim only if this host has lost most of the match.
func (e *Heirs) yield(now time.Time, heir MemberID) bool {
	e.host.mu.Lock()
	defer e.host.mu.Unlock()
	if e.deserted() {
		e.abdicate(now, heir)
	}
	return e.host.closed
}

func (e *Heirs) abdicate(now time.Time, heir MemberID) {
	for _, p := range e.host.peers {
		if slices.Contains(e.line.Heirs, p.member) {
			e.supply(p)
			p.conn.Flush(now, nil)
		}
	}
	e.host.moved = true
	e.host.end(now, reason.Reason{Code: reason.Moved, Count: int(uint16(heir))})
}

func (e *Heirs) isDeserted() bool {
	e.host.mu.Lock()
	defer e.host.mu.Unlock()
	return e.deserted()
}

// deserted reports whether enough guests are away to have chosen another host.
// An heir counts them by the last roster that reached it.
func (e *Heirs) deserted() bool {
	r := &e.host.roster
	return r.Deserted(r.Electorate()) || slices.ContainsFunc(e.named, func(n namedHeir) bool { return r.Deserted(n.held) })
}

func (e *Heirs) guests() int { return e.host.roster.Voters(e.host.roster.Host) }

// standing returns how the guests reach an heir.
func (e *Heirs) standing(heir MemberID) succession.Standing {
	s, links := succession.Standing{Missed: e.guests()}, 0
	for _, p := range e.host.peers {
		if a := p.kin.approachTo(heir); a.Reached && p.member != e.host.roster.Host {
			if s.Missed--; p.member != heir {
				s.RTT, links = s.RTT+a.RTT, links+1
			}
		}
	}
	s.RTT /= time.Duration(max(links, 1))
	return s
}

func (k *kinship) approachTo(heir MemberID) wire.Approach {
	if i := slices.IndexFunc(k.approaches, func(a wire.Approach) bool { return a.Heir == heir }); i >= 0 {
		return k.approaches[i]
	}
	return wire.Approach{}
}

func (e *Heirs) takeCandidacy(p *peer, candidacy *wire.Candidacy) {
	p.kin.candidacy, p.kin.since = candidacy, cmp.Or(p.kin.since, e.host.now)
}

// takeApproach also keeps one to an heir of the last host's, who may be named again.
func (e *Heirs) takeApproach(p *peer, a *wire.Approach) {
	const maxReplies = 16
	others := slices.DeleteFunc(p.kin.approaches, func(old wire.Approach) bool { return old.Heir == a.Heir })
	p.kin.approaches = others[max(0, len(others)-succession.MaxHeirs):]
	p.kin.approaches = append(p.kin.approaches, *a)
	if heir := e.host.peerOf(a.Heir); heir != nil && a.Reply != "" && p.kin.replies < maxReplies && slices.Contains(e.line.Heirs, a.Heir) {
		p.kin.replies++
		heir.Send(wire.Encode(a))
	}
}

// tend keeps the order and the heirs up to date. A deserted host leaves the order as it
// is, so that those with it can still find the heir that has replaced it.
func (e *Heirs) tend() {
	h := e.host
	owner := h.peerOf(h.roster.Host)
	if h.now.Before(e.nextAt) || owner == nil || owner.kin.candidacy == nil || e.deserted() {
		return
	}
	e.nextAt = h.now.Add(supplyInterval)
	if e.rank(owner); e.order.Host == 0 {
		return // guests keep the last host's heirs until there are new ones
	}
	order := wire.Encode(&e.order)
	for _, p := range h.peers {
		if p.kin.candidacy == nil {
			continue
		}
		if !bytes.Equal(order, p.kin.order) {
			p.kin.order, p.kin.replies = order, 0
			p.kin.approaches = slices.DeleteFunc(p.kin.approaches, func(a wire.Approach) bool { return !slices.Contains(e.line.Heirs, a.Heir) })
			p.Send(order)
		}
		if slices.Contains(e.line.Heirs, p.member) {
			e.supply(p)
		} else {
			p.kin.supplied = supplied{}
		}
	}
	switch chosen := e.line.Chosen; {
	case chosen == 0:
	case e.next() == chosen && e.isReady(chosen):
		e.abdicate(h.now, chosen)
	case h.now.Sub(e.chosenAt) > succession.Trial:
		e.line.Chosen = 0
		owner.refuse(errUnreached)
	}
}

// isReady reports whether everyone has reached an heir, and it has all that it was sent.
func (e *Heirs) isReady(heir MemberID) bool {
	unreached := func(p *peer) bool { return !p.kin.approachTo(heir).Reached }
	return !slices.ContainsFunc(e.host.peers, unreached) && e.host.peerOf(heir).conn.Stats().Backlog == 0
}

func (e *Heirs) rank(owner *peer) {
	h := e.host
	var candidates []succession.Candidate
	for _, p := range h.peers {
		if p != owner && p.kin.candidacy != nil {
			c := succession.Candidate{Member: p.member, Since: p.kin.since, HostRTT: p.conn.Stats().RTT, Open: p.kin.candidacy.Code != ""}
			if slices.Contains(e.line.Heirs, p.member) {
				c.Standing = e.standing(p.member)
			}
			candidates = append(candidates, c)
		}
	}
	e.line.Update(h.now, candidates, e.guests())
	e.named.update(h, e.line.Heirs)
	e.order.Heirs = nil
	for _, n := range e.named {
		e.order.Match, e.order.Host = h.listener.Pass().Match, owner.member
		e.order.Heirs = append(e.order.Heirs, n.Heir)
	}
}
