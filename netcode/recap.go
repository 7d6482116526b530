package netcode

import (
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/wire"
)

// maxRecapArenas keeps a recap quick to read, however fast a lobby changed.
const maxRecapArenas = 4

// journal is what a timeline keeps, beside its log, to tell others of its final ticks.
type journal struct {
	lineage wire.Lineage
	since   game.Tick        // the log has every tick after this one
	changes []wire.Scheduled // of confirmed ticks, which the log forgets
}

func (j *journal) note(tick game.Tick, changes []game.Change) {
	j.changes = slices.DeleteFunc(j.changes, func(c wire.Scheduled) bool { return c.Tick <= tick-wire.MaxRecap })
	for _, change := range changes {
		j.changes = append(j.changes, wire.Scheduled{Tick: tick, Change: change})
	}
}

// recap returns the newest ticks whose input is final.
func (t *timeline) recap() wire.Recap {
	t.findReceived()
	r := wire.Recap{Lineage: t.journal.lineage, Through: t.received}
	from := max(t.journal.since, t.received-wire.MaxRecap)
	changes := &r.Schedule.Changes
	*changes = slices.Concat(t.journal.changes, t.log.Scheduled().Changes)
	for {
		*changes = slices.DeleteFunc(*changes, func(c wire.Scheduled) bool { return c.Tick <= from || c.Tick > r.Through })
		if r.Schedule.Arenas() <= maxRecapArenas && len(*changes) <= wire.MaxScheduled {
			break
		}
		from++
	}
	for tick := from + 1; tick <= r.Through; tick++ {
		told := wire.RecapTick{Hash: t.log.Outcome(tick).Hash}
		for seat := range game.Seat(game.MaxDragons) {
			told.Commands[seat] = t.log.Command(tick, seat)
		}
		r.Ticks = append(r.Ticks, told)
	}
	return r
}

// extend takes the final ticks that another machine has and this one lacks, if they
// follow on from its own. The link to the host must be closed.
func (t *timeline) extend(r *wire.Recap) {
	leads := t.leadsTo(r)
	missing := r.Through - t.received
	if !leads || missing == 0 || missing > game.Tick(len(r.Ticks)) ||
		r.Through-t.confirmed >= wire.QueueTicks-historyTicks {
		return
	}
	t.log.Truncate(t.received)
	counts := map[game.Tick]uint16{}
	for _, change := range r.Schedule.Changes {
		if change.Tick > t.received && change.Tick <= r.Through {
			t.log.Schedule(change)
			counts[change.Tick]++
		}
	}
	for _, told := range r.Ticks[len(r.Ticks)-int(missing):] {
		for seat := range game.Seat(game.MaxDragons) {
			t.log.Push(seat, told.Commands[seat])
		}
		t.log.Run(wire.Outcome{Hash: told.Hash, Changes: counts[t.log.Ran+1]})
	}
	t.journal.lineage, t.received, t.needsRecheck = r.Lineage, r.Through, true
}

// leadsTo reports whether a recap's past holds all of this one.
func (t *timeline) leadsTo(r *wire.Recap) bool {
	t.findReceived()
	return r.Covers(t.journal.lineage.Epoch, t.received)
}

// descend joins the past to an heir's. If it has a tick that the heir lacks, it stays
// in its epoch, and the heir's snapshot will void it.
func (t *timeline) descend(claim *wire.Claim) {
	if r := &claim.Recap; t.leadsTo(r) {
		t.journal.lineage = wire.Lineage{Epoch: claim.Epoch, Parent: r.Epoch, Fork: r.Through}
	}
}
