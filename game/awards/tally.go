// Package awards names what riders did in a match, and picks its highlights, from its
// confirmed events. It only watches: nothing here changes a rule, and nothing needs a window.
package awards

import "wyrmlance/game"

// deed is something that is counted for each rider.
type deed int

const (
	lanceKills deed = iota
	boltKills
	railKills
	fireKills
	shoves // into the lava
	stomps
	returns  // kills with a rival's own bolt
	ripostes // kills just after a parry
	doubles
	grudge    // the most kills of one rival
	closeness // of the narrowest win, as closestJoust less its margin
	streak
	lifetime // the longest, in seconds
	firstKill
	lavaDeaths
	escapes
	parries
	misses
	clashes
	headBumps
	flaps
	pickups
	gusts
	eggs
	goals
	steals
	fumbles
	deeds
)

const (
	// A joust is close if it is won by less than this.
	closestJoust = 15
	// A lance this much higher came down from above.
	stompMargin = 40
	// Two things within this many ticks belong together.
	moment = 30
	// This many kills in one life are a rampage.
	longStreak = 3
)

// record is one rider's match.
type record struct {
	name    game.Name
	count   [deeds]int
	kills   map[game.DragonID]int
	against [deeds]game.DragonID // the rival in grudge and closeness

	born, lastKill, lastParry, lastReturn game.Tick

	chain      int // kills in a row, each within a moment of the last
	chainBegan game.Tick
	lastVictim game.DragonID
	// The most points behind since last leading; and what that was, on the tick that takes the lead.
	behind, overcame int
}

// Tally follows a match. The zero value is ready to use.
type Tally struct {
	match   uint32
	tick    game.Tick
	blooded bool
	riders  map[game.DragonID]*record
	foes    [game.MaxFoes]foe

	round      uint32
	lastKill   Highlight
	highlights []Highlight
}

// Watch takes each confirmed tick, in order. It starts afresh with each match and
// after a rewind. Ticks that a resync skips go uncounted.
func (t *Tally) Watch(state *game.State) {
	round := &state.Round
	if t.riders == nil || round.Match() != t.match || state.Tick < t.tick {
		*t = Tally{match: round.Match(), riders: map[game.DragonID]*record{}}
	} else if state.Tick == t.tick {
		return
	}
	if t.tick = state.Tick; round.Number != t.round {
		t.round, t.lastKill = round.Number, Highlight{}
	}
	deciding := round.Phase == game.PhaseResults && round.PhaseAge == 0
	counts := round.Phase == game.PhasePlaying && !round.WarmUp || round.Phase == game.PhaseSuddenDeath || deciding
	t.meetRiders(state, counts)
	if counts {
		t.weighLeads(state)
		for _, event := range state.Events() {
			t.note(state, event)
		}
	}
	for i, d := range state.Dragons[game.MaxRiders:] {
		t.foes[i] = foe{d.ID, d.Role}
	}
}

// meetRiders keeps a record for each seated rider, and for nobody else.
func (t *Tally) meetRiders(state *game.State, counts bool) {
	seated := 0
	for seat := range game.MaxRiders {
		d := &state.Dragons[seat]
		if d.Status == game.StatusEmpty {
			continue
		}
		seated++
		r := t.riders[d.ID]
		if r == nil {
			r = &record{born: t.tick, kills: map[game.DragonID]int{}}
			t.riders[d.ID] = r
		}
		r.name = state.Names[seat]
		if d.Status != game.StatusAlive || !counts {
			r.born = t.tick
		}
		r.best(lifetime, int(t.tick-r.born)/game.TicksPerSecond, 0)
		r.best(streak, int(d.Streak), 0)
	}
	if len(t.riders) > seated {
		for id := range t.riders {
			if _, found := state.Find(id); !found {
				t.forget(id)
			}
		}
	}
}

func (t *Tally) forget(id game.DragonID) {
	delete(t.riders, id)
	for _, r := range t.riders {
		delete(r.kills, id)
	}
}

func (r *record) best(d deed, value int, rival game.DragonID) {
	if value > r.count[d] {
		r.count[d], r.against[d] = value, rival
	}
}

// simpleDeeds are those that one event of the rider's own is.
var simpleDeeds = map[game.EventKind]deed{
	game.EventEscape: escapes, game.EventParry: parries, game.EventMiss: misses, game.EventClash: clashes,
	game.EventFlap: flaps, game.EventPickup: pickups, game.EventGust: gusts, game.EventEgg: eggs,
	game.EventGoal: goals, game.EventSteal: steals, game.EventFumble: fumbles,
}

func (t *Tally) note(state *game.State, e game.Event) {
	actor, other, cause := t.riders[e.Actor], t.riders[e.Other], game.Cause(e.Detail)
	if other != nil && e.Kind == game.EventClash {
		other.count[clashes]++
	}
	if other != nil && e.Kind == game.EventDeath && opposed(state, e.Actor, e.Other) {
		t.noteKill(state, other, e)
	}
	if e.Kind == game.EventDeath {
		t.spotDeath(state, e)
	}
	if actor == nil {
		return
	}
	if d, simple := simpleDeeds[e.Kind]; simple {
		actor.count[d]++
	}
	switch {
	case e.Kind == game.EventGoal:
		t.spotGoal(state, actor, e)
	case e.Kind == game.EventDeath && cause == game.CauseLava:
		actor.count[lavaDeaths]++
	case e.Kind == game.EventBump && game.Fixed(e.At.Y)*game.Unit <= game.BodyHeight/2:
		actor.count[headBumps]++
	case e.Kind == game.EventParry && cause == game.CauseLance:
		actor.lastParry = t.tick
	case cause == game.CauseBolt && (e.Kind == game.EventParry || e.Kind == game.EventBlock):
		actor.lastReturn = t.tick
	}
}

// opposed takes a victim who has gone from the state for a foe.
func opposed(state *game.State, victim, killer game.DragonID) bool {
	first, there := state.Find(victim)
	second, _ := state.Find(killer)
	return !there || state.Dragons[first].Opposes(&state.Dragons[second], state.Round.Mode)
}

var killsByCause = map[game.Cause]deed{
	game.CauseLance: lanceKills, game.CauseBolt: boltKills, game.CauseRail: railKills, game.CauseFire: fireKills, game.CauseLava: shoves,
}

func (t *Tally) noteKill(state *game.State, r *record, death game.Event) {
	cause, margin := game.Cause(death.Detail), int(death.Amount)
	lance := cause == game.CauseLance
	within := func(then game.Tick, ticks game.Tick) bool { return then != 0 && t.tick-then <= ticks }
	r.count[killsByCause[cause]]++
	did := [deeds]bool{
		firstKill: !t.blooded,
		stomps:    lance && margin >= stompMargin,
		ripostes:  lance && within(r.lastParry, moment),
		returns:   cause == game.CauseBolt && within(r.lastReturn, game.BoltTicks),
		doubles:   within(r.lastKill, moment),
	}
	for d := range did {
		if did[d] {
			r.count[d]++
		}
	}
	if r.chain++; !did[doubles] {
		r.chain, r.chainBegan = 1, t.tick
	}
	did[closeness] = lance && margin > int(game.LevelLances/game.Unit) && margin < closestJoust
	t.spotKill(state, r, death, &did)
	t.blooded, r.lastKill, r.lastVictim = true, t.tick, death.Actor
	if t.riders[death.Actor] == nil {
		return // a foe
	}
	r.kills[death.Actor]++
	r.best(grudge, r.kills[death.Actor], death.Actor)
	if did[closeness] {
		r.best(closeness, closestJoust-margin, death.Actor)
	}
}
