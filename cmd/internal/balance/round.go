package balance

import (
	"slices"

	"wyrmlance/game"
	"wyrmlance/game/bot"
)

const (
	// A dragon is stuck if it stays for stuckTicks in a square two bodies wide.
	stuckTicks = 5 * game.TicksPerSecond
	stuckSide  = 2 * game.BodyWidth
	// An item that does no harm itself gets the credit for kills this soon after its effect.
	creditTicks = 2 * game.TicksPerSecond

	// No round is followed for longer than this, in case a change of rules keeps one from ending.
	longestRound = 30 * 60 * game.TicksPerSecond
)

// round is what was seen in one round.
type round struct {
	arena  *game.Arena
	riders []rider
	result game.Round
	wave   game.Wave

	kills        int // by riders, of anyone
	killsByCause [game.CauseLava + 1]int
	killsByItem  [game.ItemKinds]int
	uses         [game.ItemKinds]int
	longestStay  int // ticks
	bySpawn      [game.MaxSpawns]struct{ lives, kills int }
}

func (r *round) add(other *round) {
	r.kills += other.kills
	for cause, n := range other.killsByCause {
		r.killsByCause[cause] += n
	}
	for item := range game.ItemKinds {
		r.killsByItem[item] += other.killsByItem[item]
		r.uses[item] += other.uses[item]
	}
	for i, spawn := range other.bySpawn {
		r.bySpawn[i].lives += spawn.lives
		r.bySpawn[i].kills += spawn.kills
	}
}

// rider is one bot's part in a round.
type rider struct {
	skill                game.Skill
	score                int
	firstSpawn           int
	deaths, unforcedLava int
}

// life is what a watcher keeps about one dragon since it last spawned.
type life struct {
	stay     stay
	spawn    int
	item     game.Item
	itemEnds game.Tick
	refilled bool
}

type watcher struct {
	round
	world *game.World
	lives [game.MaxDragons]life
}

func playRound(c bot.MatchConfig) round {
	match := bot.NewMatch(c)
	w := watcher{world: &match.World, round: round{arena: c.Arena, riders: make([]rider, len(c.Skills))}}
	for w.world.Round.Phase != game.PhaseResults && w.world.Tick < longestRound {
		match.Step()
		w.watchDragons()
		for _, event := range w.world.Events() {
			w.note(event)
		}
	}
	w.result, w.wave = w.world.Round, w.world.Wave
	for seat := range w.riders {
		d := &w.world.Dragons[seat]
		w.riders[seat].skill, w.riders[seat].score = d.Skill, int(d.Score)
	}
	return w.round
}

func (w *watcher) watchDragons() {
	for seat := range w.world.Dragons {
		d, l := &w.world.Dragons[seat], &w.lives[seat]
		if d.Status != game.StatusAlive || w.world.Round.Phase == game.PhaseCountdown {
			l.stay.path = l.stay.path[:0]
			continue
		}
		w.longestStay = max(w.longestStay, l.stay.extend(w.arena, d.Pos))
		if d.Jet > 0 {
			l.credit(game.ItemJetpack, w.world.Tick)
		} else if d.Shield > 0 {
			l.credit(game.ItemShield, w.world.Tick)
		}
	}
}

func (l *life) credit(item game.Item, now game.Tick) { l.item, l.itemEnds = item, now+creditTicks }

func (l *life) use(item game.Item, now game.Tick) {
	switch item {
	case game.ItemRail, game.ItemFirebomb: // their kills name them
	case game.ItemAmmo:
		l.refilled = true
	default:
		l.credit(item, now+game.Tick(item.WindUp()))
	}
}

func (w *watcher) note(e game.Event) {
	seat, found := w.world.Find(e.Actor)
	if e.Kind == game.EventDeath {
		w.noteKill(e)
	}
	if !found || int(seat) >= len(w.riders) {
		return
	}
	switch l, r := &w.lives[seat], &w.riders[seat]; e.Kind {
	case game.EventRespawn:
		*l = life{stay: l.stay, spawn: w.nearestSpawn(w.world.Dragons[seat].Pos)}
		w.bySpawn[l.spawn].lives++
		if r.deaths == 0 {
			r.firstSpawn = l.spawn
		}
	case game.EventCharge:
		w.uses[e.Detail]++
		l.use(game.Item(e.Detail), w.world.Tick)
	case game.EventDeath:
		r.deaths++
		if game.Cause(e.Detail) == game.CauseLava && e.Other == 0 {
			r.unforcedLava++
		}
	}
}

func (w *watcher) noteKill(death game.Event) {
	seat, found := w.world.Find(death.Other)
	if !found || int(seat) >= len(w.riders) {
		return
	}
	killer, cause := &w.lives[seat], game.Cause(death.Detail)
	w.kills++
	w.killsByCause[cause]++
	w.bySpawn[killer.spawn].kills++
	switch {
	case cause == game.CauseRail:
		w.killsByItem[game.ItemRail]++
	case cause == game.CauseFire:
		w.killsByItem[game.ItemFirebomb]++
	case cause == game.CauseBolt && killer.refilled:
		w.killsByItem[game.ItemAmmo]++
	case w.world.Tick <= killer.itemEnds:
		w.killsByItem[killer.item]++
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
