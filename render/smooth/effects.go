package smooth

import (
	"math"
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/cue"
)

// timedEffect is an effect and the View.Time at which it starts.
type timedEffect struct {
	event game.Event
	start float64
}

func (s *Smoother) showEffects(cues []cue.Cue) {
	for i := range cues {
		if c := &cues[i]; c.Op == cue.Play {
			s.startEffect(c)
		} else {
			s.effects = slices.DeleteFunc(s.effects, func(e timedEffect) bool { return e.event.Key() == c.Key })
		}
	}
	s.effects, s.view.Effects = ageEffects(s.effects, s.view.Effects[:0], s.view.Time, EffectTicks)
	s.feed, s.view.Feed = ageEffects(s.feed, s.view.Feed[:0], s.view.Time, FeedTicks)
}

func (s *Smoother) startEffect(c *cue.Cue) {
	effect := timedEffect{event: c.Event, start: s.view.Time}
	switch c.Event.Kind {
	case game.EventDeath:
		// With no latency a death is final before the picture has reached it.
		effect.start = max(effect.start, float64(c.Tick))
		if effect.start == s.view.Time {
			s.moveToActor(&effect.event)
		}
	case game.EventFlap, game.EventAim, game.EventCharge, game.EventDash, game.EventMiss:
		s.moveToActor(&effect.event)
	default:
	}
	s.effects = append(s.effects, effect)
	if cue.AwaitsHost(c.Event.Kind) {
		s.feed = append(s.feed, effect)
	}
}

// moveToActor puts an event where its actor is drawn, which is not where it was
// simulated if the event is heard early or late.
func (s *Smoother) moveToActor(event *game.Event) {
	seat, ok := s.view.State.Find(event.Actor)
	if drawn := &s.dragons[seat].drawn; ok && drawn.ID == event.Actor {
		event.At = game.Point{X: int16(math.Round(drawn.Pos.X)), Y: int16(math.Round(drawn.Pos.Y))}
	}
}

// ageEffects drops the effects that are over, and appends those that have begun to dst.
func ageEffects(effects []timedEffect, dst []Effect, now, lifetime float64) ([]timedEffect, []Effect) {
	// They are in order of their start, to within a tick.
	over := 0
	for over < len(effects) && now-effects[over].start >= lifetime {
		over++
	}
	if over > 0 {
		effects = slices.Delete(effects, 0, over)
	}
	for i := range effects {
		if age := now - effects[i].start; age >= 0 && age < lifetime {
			dst = append(dst, Effect{effects[i].event, age})
		}
	}
	return effects, dst
}
