package netcode

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/roster"
	"wyrmlance/netcode/internal/succession"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/reason"
	"wyrmlance/netcode/transport"
)

// supplyInterval is how far behind the host an heir's roster can be.
const supplyInterval = 4 * game.TickLength

var errUnreached = errors.New("the match stays here: not everyone can reach that rider")

// Heirs is a host's end of the succession. It names the heirs, supplies them, and hands
// the match on. It is safe for concurrent use.
type Heirs struct {
	host     *Host
	line     succession.Line
	order    wire.Order
	servers  Servers
	chosenAt time.Time
	nextAt   time.Time
}

// kinship is a peer's part in the succession.
type kinship struct {
	candidacy *wire.Candidacy // nil if it takes none
	since     time.Time
	reaches   []MemberID
	replies   int // passed on for this order

	// What it was last sent.
	order, roster []byte
	will          *wire.Will
}

// Heirs returns the host's end of the succession.
func (h *Host) Heirs() *Heirs { return &h.heirs }

// SetServers tells the heirs which servers this host's invites use.
func (e *Heirs) SetServers(servers Servers) {
	e.host.mu.Lock()
	defer e.host.mu.Unlock()
	e.servers = servers
}

// Next returns who would take the match over if the host left now, or zero.
func (e *Heirs) Next() MemberID {
	e.host.mu.Lock()
	defer e.host.mu.Unlock()
	return e.next()
}

func (e *Heirs) next() MemberID {
	for _, heir := range e.line.Heirs {
		if p := e.host.peerOf(heir); p != nil && !e.host.roster.Member(heir).Away && succession.Majority(e.reached(heir), e.guests()) {
			return heir
		}
	}
	return 0
}

// HandOn ends the host, and sends everyone to the Next heir. It reports whether there is one.
func (e *Heirs) HandOn(now time.Time) bool {
	e.host.mu.Lock()
	defer e.host.mu.Unlock()
	heir := e.next()
	if heir != 0 {
		e.abdicate(now, heir)
	}
	return heir != 0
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
	e.host.end(now, reason.Reason{Code: reason.Moved, Count: int(uint16(heir))})
}

// deserted reports whether enough guests are away to have chosen another host.
func (e *Heirs) deserted() bool {
	r, away := &e.host.roster, 0
	for _, m := range r.Members {
		if m.Away && !m.Deposed && m.ID != r.Host {
			away++
		}
	}
	return succession.Majority(away, r.Voters(0))
}

func (e *Heirs) guests() int { return e.host.roster.Voters(e.host.roster.Host) }

func (e *Heirs) reached(heir MemberID) (n int) {
	for _, p := range e.host.peers {
		if p.member != e.host.roster.Host && slices.Contains(p.kin.reaches, heir) {
			n++
		}
	}
	return n
}

func (e *Heirs) takeCandidacy(p *peer, candidacy *wire.Candidacy) {
	p.kin.candidacy, p.kin.since = candidacy, cmp.Or(p.kin.since, e.host.now)
}

func (e *Heirs) takeApproach(p *peer, a *wire.Approach) {
	const maxReplies = 16
	p.kin.reaches = slices.DeleteFunc(p.kin.reaches, func(id MemberID) bool { return id == a.Heir })
	if a.Reached {
		p.kin.reaches = p.kin.reaches[max(0, len(p.kin.reaches)-succession.MaxHeirs):]
		p.kin.reaches = append(p.kin.reaches, a.Heir)
	}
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
			p.Send(order)
		}
		if slices.Contains(e.line.Heirs, p.member) {
			e.supply(p)
		} else {
			p.kin.will, p.kin.roster = nil, nil
		}
	}
	switch chosen := e.line.Chosen; {
	case chosen == 0:
	case e.next() == chosen && e.reached(chosen) == len(h.peers)-1 && slices.Contains(owner.kin.reaches, chosen):
		e.abdicate(h.now, chosen)
	case h.now.Sub(e.chosenAt) > succession.Trial:
		e.line.Chosen = 0
		owner.refuse(errUnreached)
	}
}

func (e *Heirs) rank(owner *peer) {
	h := e.host
	var candidates []succession.Candidate
	for _, p := range h.peers {
		if p != owner && p.kin.candidacy != nil {
			candidates = append(candidates, succession.Candidate{
				Member: p.member, Since: p.kin.since, RTT: p.conn.Stats().RTT, Open: p.kin.candidacy.Code != "", Reached: e.reached(p.member),
			})
		}
	}
	e.line.Update(h.now, candidates, e.guests())
	e.order.Heirs = nil
	for _, id := range e.line.Heirs {
		e.order.Match, e.order.Host = h.listener.Pass().Match, owner.member
		e.order.Heirs = append(e.order.Heirs, wire.Heir{Member: id, Code: h.peerOf(id).kin.candidacy.Code})
	}
}

// supply sends an heir what has changed of all that only a host knows.
func (e *Heirs) supply(p *peer) {
	h, sent := e.host, p.kin.will
	will := &wire.Will{
		Name: h.config.Name, Password: h.config.Password, Secret: h.listener.Pass().Secret, Seed: h.config.Seed,
		Arena: h.director.Setup().Arena, Servers: e.servers, Departed: bequeathed(h.roster.Departed),
	}
	if sent == nil || sent.Secret != will.Secret || sent.Servers != will.Servers || sent.Arena != will.Arena || !slices.Equal(sent.Departed, will.Departed) {
		// At the limit of handovers there is no deed, and so no heir that anyone reaches.
		will.Deed, _ = h.config.Key.SignOver(transport.PublicKey(p.kin.candidacy.Key))
		p.kin.will = will
		p.Send(wire.Encode(will))
	}
	if current := wire.Encode(&wire.Roster{Roster: h.roster}); !bytes.Equal(current, p.kin.roster) {
		p.kin.roster = current
		p.Send(current)
	}
}

// bequeathed returns the newest departures that a will has room for, bans before all.
func bequeathed(all []roster.Departure) []roster.Departure {
	spare := len(all) - wire.MaxBequeathed
	kept := slices.DeleteFunc(slices.Clone(all), func(d roster.Departure) bool {
		if d.Exit != roster.ExitBanned {
			spare--
		}
		return d.Exit != roster.ExitBanned && spare >= 0
	})
	return kept[max(0, len(kept)-wire.MaxBequeathed):]
}
