package netreport

import (
	"slices"

	"wyrmlance/cmd/internal/trace"
	"wyrmlance/game"
)

// keyLog holds the ticks at which one key was confirmed, and for which it was played.
type keyLog struct{ confirmed, played []game.Tick }

func (m *meter) key(key string) *keyLog {
	log := m.keys[key]
	if log == nil {
		log = new(keyLog)
		m.keys[key] = log
	}
	return log
}

func (m *meter) takePlay(record *trace.Record) {
	log := m.key(record.Key)
	log.played = append(log.played, record.Tick)
	if kind, actor := splitKey(record.Key); kind == "flap" && actor == m.own {
		m.hearOwnFlap()
	}
}

// judgeSounds gives each confirmed event the nearest free sound of its key. A
// sound that is left over is doubled if such an event is near, and otherwise false.
func (m *meter) judgeSounds(key string, log *keyLog) {
	kind, _ := splitKey(key)
	reach := game.Tick(answerTicks)
	if isContact(kind) {
		reach = game.ContactTicks
	}
	if kind != "flap" {
		for _, tick := range log.played {
			m.figures.sounds += countIf(m.settled(tick))
		}
	}
	spare := log.played
	var began game.Tick
	for i, tick := range log.confirmed {
		if i > 0 && tick-began <= game.ContactTicks {
			continue // the same contact
		}
		began = tick
		at, heard := nearest(spare, tick, reach)
		if heard {
			spare = slices.Delete(spare, at, at+1)
		}
		if m.settled(tick) {
			m.figures.events++
			m.figures.missedSounds += countIf(!heard)
		}
	}
	for _, tick := range spare {
		if _, doubled := nearest(log.confirmed, tick, game.ContactTicks); m.settled(tick) {
			m.figures.doubledSounds += countIf(doubled)
			m.figures.falseSounds += countIf(!doubled && kind != "flap")
		}
	}
}

func isContact(name string) bool {
	for kind := range game.EventKinds {
		if kind.String() == name {
			return kind.IsContact()
		}
	}
	return false
}

func nearest(ticks []game.Tick, to, reach game.Tick) (index int, found bool) {
	for i, tick := range ticks {
		if far := max(tick-to, to-tick); far <= reach {
			index, found, reach = i, true, far
		}
	}
	return index, found
}
