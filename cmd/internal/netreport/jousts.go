package netreport

import (
	"math"
	"slices"
	"strings"

	"wyrmlance/cmd/internal/trace"
	"wyrmlance/game"
)

const (
	// joustTicks is how far from a confirmed death its contact or its stagger may be drawn.
	joustTicks = 5
	// A touch that is drawn more ticks than this before the death's is a meeting of its own.
	approachTicks = 2
	// joustRange is more than any lance reaches, in units.
	joustRange = 200
)

// encounter is one frame's view of a rival near the player's own dragon.
type encounter struct {
	time, distance  float64
	touching, above bool // above: its lance is the higher by enough to win
}

// lanceDeath is a confirmed death by a lance.
type lanceDeath struct {
	tick       game.Tick
	victim, by game.DragonID
	since      game.Tick // a contact up to here was a meeting of its own
	learned    float64   // the time on screen when it was confirmed
}

func (m *meter) takeJousts(record *trace.Record) {
	for _, joust := range record.Jousts {
		m.figures.lanceKills += countIf(joust.Winner == m.own)
		since := min(max(m.rider(joust.Winner).clashed, record.Tick-approachTicks), record.Tick-1)
		m.lanceDeaths = append(m.lanceDeaths, lanceDeath{record.Tick, joust.Loser, joust.Winner, since, m.shown})
	}
}

// takeClash notes a meeting that both riders survived. A clash's key names them both.
func (m *meter) takeClash(tick game.Tick, key string) {
	kind, actor := splitKey(key)
	m.rider(actor).clashed = tick
	if _, other := splitKey(strings.TrimPrefix(key, kind+"/")); kind == "clash" {
		m.rider(other).clashed = tick
	}
}

// watchJousts notes each stagger that begins, and how near rivals stand to the own dragon.
func (m *meter) watchJousts(record *trace.Record) {
	own := slices.IndexFunc(record.Dragons, func(d trace.Dragon) bool { return d.ID == m.own })
	for i, d := range record.Dragons {
		r := m.rider(d.ID)
		reeling := d.Stagger > r.stagger || d.Stagger > 0 && d.Stagger == r.stagger && r.reeling
		if reeling && !r.reeling {
			r.staggers = append(r.staggers, record.Time)
		}
		r.stagger, r.reeling = d.Stagger, reeling
		if own < 0 || i == own {
			continue
		}
		me := record.Dragons[own]
		if way := m.ring.Between(placeOf(me), placeOf(d)); way.Len() < joustRange {
			mine, theirs := posed(me), posed(d)
			gap := game.Vec{X: fixed(way.X), Y: fixed(way.Y)}
			r.encounters = append(r.encounters, encounter{
				time: record.Time, distance: way.Len(),
				touching: mine.Joust(&theirs, gap, game.Vec{}) != game.OutcomeNone,
				above:    mine.LanceY()-theirs.LanceY() > game.LevelLances,
			})
		}
	}
}

func fixed(units float64) game.Fixed { return game.Fixed(math.Round(units * float64(game.Unit))) }

// posed returns a dragon as it was drawn, so that the real rules can say what touches.
func posed(d trace.Dragon) (dragon game.Dragon) {
	dragon.Pos.Y, dragon.Facing = fixed(d.Y), d.Lance
	if d.Lance == 0 {
		dragon.Facing, dragon.Turn = 1, 1
	}
	if d.Open {
		dragon.Open = 1
	}
	if d.Pike {
		dragon.Pike = 1
	}
	return dragon
}

func (m *meter) judgeDeaths() {
	for _, death := range m.lanceDeaths {
		waits := &m.figures.killWaits
		if death.by == m.own {
			waits = &m.figures.ownKillWaits
		}
		waits.add(max(0, m.firstSign(death)-float64(death.tick)) * tickMS)
		if death.victim != m.own {
			continue
		}
		if seen := m.firstContact(death); seen != nil {
			m.figures.deaths++
			m.figures.disputedDeaths += countIf(!seen.above)
		}
	}
}

// firstSign returns the time on screen when a death's stagger began, or its burst if that came first.
func (m *meter) firstSign(death lanceDeath) float64 {
	staggers := m.rider(death.victim).staggers
	if next, _ := slices.BinarySearch(staggers, float64(death.tick-joustTicks)); next < len(staggers) {
		return min(staggers[next], death.learned)
	}
	return death.learned
}

// firstContact returns the first drawn touch of a fatal joust, or the nearest pass if none was drawn.
func (m *meter) firstContact(death lanceDeath) (seen *encounter) {
	encounters := m.rider(death.by).encounters
	for i := range encounters {
		switch e := &encounters[i]; {
		case e.time <= float64(death.since) || e.time > float64(death.tick+joustTicks):
		case e.touching:
			return e
		case seen == nil || e.distance < seen.distance:
			seen = e
		}
	}
	return seen
}

func (m *meter) judgeStaggers(r *rider) {
	for _, time := range r.staggers {
		if m.settled(game.Tick(time)) {
			m.figures.staggers++
			m.figures.falseKills += countIf(!r.diesAround(time))
		}
	}
}

func (r *rider) diesAround(time float64) bool {
	return slices.ContainsFunc(r.deaths, func(tick game.Tick) bool {
		return float64(tick-joustTicks) <= time && time <= float64(tick+answerTicks)
	})
}
