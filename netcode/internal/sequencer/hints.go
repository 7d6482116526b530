package sequencer

import (
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/inputlog"
	"wyrmlance/netcode/internal/wire"
)

// hint passes a command on ahead of its bulletin, if clients would guess it wrongly.
func (s *Sequencer) hint(seat game.Seat, tick game.Tick, c game.Command) {
	f, hint := &s.feed, wire.Hint{Tick: tick, Seat: seat, Command: wire.Legal(c)}
	surprise := inputlog.Surprises(c, s.log.Predict(tick, seat))
	switch at := slices.IndexFunc(f.hints, func(h wire.Hint) bool { return h.Seat == seat && h.Tick == tick }); {
	case at >= 0:
		f.hints[at] = hint
	case surprise && len(f.hints) < wire.MaxHints:
		f.hints = append(f.hints, hint)
	default:
		return
	}
	s.log.Hint(tick, seat, hint.Command)
	if surprise {
		f.surprised |= 1 << seat
	}
}

// Hinted reports whether a rider has done something since the last call of Relayed.
func (s *Sequencer) Hinted() bool { return s.feed.surprised != 0 }

// Relayed notes that each subscriber has had its turn at News.
func (s *Sequencer) Relayed() { s.feed.surprised = 0 }

// surprises reports whether there is a new hint about a rider who is not the subscriber's own.
func (f *feed) surprises(sub *Subscriber) bool {
	others := f.surprised
	for _, place := range sub.places {
		if place.ID != 0 {
			others &^= 1 << place.Seat
		}
	}
	return others != 0
}
