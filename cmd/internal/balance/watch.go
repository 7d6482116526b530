package balance

import (
	"slices"

	"wyrmlance/game"
	"wyrmlance/game/bot/standin"
)

const (
	// A dragon is stuck if it stays for stuckTicks in a square two bodies wide.
	stuckTicks = 5 * game.TicksPerSecond
	stuckSide  = 2 * game.BodyWidth
	// An item that does no harm itself gets the credit for kills this soon after its effect.
	creditTicks = 2 * game.TicksPerSecond

	// No match is followed for longer than this past its length, in case it never ends.
	overtime = 10 * 60 * game.TicksPerSecond
)

// life is what a watcher keeps about one dragon since it last spawned.
type life struct {
	stay           stay
	spawn          int
	began, exposed game.Tick // the second is 0 until its protection has ended
	item           game.Item
	itemEnds       game.Tick
	refilled       bool
}

type watcher struct {
	round
	world *game.World
	now   [game.MaxDragons]life
}

// watch plays one match and notes what happens in it.
func watch(start game.Change, seed uint64, riders []standin.Rider) round {
	return watchWhile(start, seed, riders, func(*watcher) bool { return true })
}

// watchWhile is watch that asks before each tick whether to go on.
func watchWhile(start game.Change, seed uint64, riders []standin.Rider, goOn func(*watcher) bool) round {
	match := standin.NewMatch(start, seed, riders...)
	w := watcher{world: &match.World, round: round{arena: start.Arena, riders: make([]rider, len(riders))}}
	for w.look(); goOn(&w) && !match.Over() && w.world.Tick < game.Tick(start.Length)+overtime; w.look() {
		age := w.world.Round.PhaseAge
		if match.Step(); w.world.Round.Phase == game.PhaseResults {
			w.bouts = append(w.bouts, int(age)+1)
		}
	}
	w.result, w.wave = w.world.Round, w.world.Wave
	for seat := range w.riders {
		d := &w.world.Dragons[seat]
		w.riders[seat].skill, w.riders[seat].score = d.Skill, int(d.Score)
	}
	return w.round
}

func (w *watcher) look() {
	for _, event := range w.world.Events() {
		w.note(event)
	}
	for seat := range w.world.Dragons {
		d, l := &w.world.Dragons[seat], &w.now[seat]
		if d.Status != game.StatusAlive || w.world.Round.Phase == game.PhaseCountdown {
			l.stay.path, l.began = l.stay.path[:0], w.world.Tick
			continue
		}
		w.longestStay = max(w.longestStay, l.stay.extend(w.arena, d.Pos))
		if d.Safe == 0 && l.exposed == 0 {
			l.exposed = w.world.Tick
		}
		switch {
		case d.Jet > 0:
			l.credit(game.ItemJetpack, w.world.Tick)
		case d.Shield > 0:
			l.credit(game.ItemShield, w.world.Tick)
		case d.Pike > 0:
			l.credit(game.ItemPike, w.world.Tick)
		case d.Spurs > 0:
			l.credit(game.ItemSpurs, w.world.Tick)
		}
	}
}

func (l *life) credit(item game.Item, now game.Tick) { l.item, l.itemEnds = item, now+creditTicks }

func (l *life) use(item game.Item, now game.Tick) {
	switch item {
	case game.ItemRail, game.ItemFirebomb, game.ItemBreath: // their kills name them
	case game.ItemAmmo:
		l.refilled = true
	default:
		l.credit(item, now+game.Tick(item.WindUp()))
	}
}

func (w *watcher) note(e game.Event) {
	w.events[e.Kind]++
	seat, found := w.world.Find(e.Actor)
	if found && e.Kind == game.EventDeath {
		w.noteKill(e, seat)
	}
	if !found || int(seat) >= len(w.riders) {
		return
	}
	switch l, r, now := &w.now[seat], &w.riders[seat], w.world.Tick; e.Kind {
	case game.EventRespawn:
		*l = life{stay: l.stay, spawn: w.nearestSpawn(w.world.Dragons[seat].Pos), began: now}
		w.bySpawn[l.spawn].lives++
		if r.deaths == 0 {
			r.firstSpawn = l.spawn
		}
	case game.EventCharge:
		w.uses[e.Detail]++
		l.use(game.Item(e.Detail), now)
	case game.EventDeath:
		r.deaths++
		w.lives = append(w.lives, int(now-l.began))
		if l.exposed == 0 || now-l.exposed <= game.TicksPerSecond {
			w.earlyDeaths++
		}
		if game.Cause(e.Detail) == game.CauseLava && e.Other == 0 {
			r.unforcedLava++
		}
	}
}

func (w *watcher) noteKill(death game.Event, victim game.Seat) {
	seat, found := w.world.Find(death.Other)
	if !found || int(seat) >= len(w.riders) {
		return
	}
	killer, cause := &w.now[seat], game.Cause(death.Detail)
	w.kills++
	w.killsByCause[cause]++
	w.bySpawn[killer.spawn].kills++
	if cause == game.CauseLance {
		w.noteBearing(seat, victim)
	}
	switch {
	case cause == game.CauseRail:
		w.killsByItem[game.ItemRail]++
	case cause == game.CauseFire && w.world.Dragons[seat].Breath > 0:
		w.killsByItem[game.ItemBreath]++
	case cause == game.CauseFire:
		w.killsByItem[game.ItemFirebomb]++
	case cause == game.CauseBolt && killer.refilled:
		w.killsByItem[game.ItemAmmo]++
	case w.world.Tick <= killer.itemEnds:
		w.killsByItem[killer.item]++
	}
}

// noteBearing counts a victim who was behind the lance for the whole of the tick.
func (w *watcher) noteBearing(killer, victim game.Seat) {
	d, nearest := &w.world.Dragons[killer], -w.arena.Width
	for _, lag := range [...]uint8{0, game.LagPerTick} {
		way := w.arena.Between(w.world.Rewound(killer, lag), w.world.Rewound(victim, lag))
		nearest = max(nearest, way.X*game.Fixed(d.Facing))
	}
	switch { // the past is kept in whole units
	case nearest > 0:
	case nearest >= -game.BodyWidth/2-game.Unit:
		w.overhead++
	default:
		w.backward++
	}
}

func (w *watcher) nearestSpawn(at game.Vec) int {
	distance := func(spawn game.Vec) game.Fixed {
		way := w.arena.Between(at, spawn)
		return max(way.X, -way.X) + max(way.Y, -way.Y)
	}
	return slices.Index(w.arena.Spawns, slices.MinFunc(w.arena.Spawns, func(a, b game.Vec) int { return int(distance(a) - distance(b)) }))
}

// stay is the longest recent part of a dragon's path that fits in the square.
type stay struct{ path []game.Vec }

// extend adds a position and returns the length of the stay in ticks.
func (s *stay) extend(arena *game.Arena, at game.Vec) int {
	for i := len(s.path) - 1; i >= 0; i-- {
		if way := arena.Between(s.path[i], at); max(way.X, -way.X, way.Y, -way.Y) > stuckSide {
			s.path = s.path[:copy(s.path, s.path[i+1:])]
			break
		}
	}
	s.path = append(s.path, at)
	return len(s.path)
}
