package cue

import (
	"slices"

	"wyrmlance/game"
)

// longSound is a jetpack's roar. A short sound that was mispredicted plays out,
// but this one would lie for seconds.
type longSound struct {
	Cue
	began game.Tick // where its event stands now
	ends  game.Tick // when the jet will have burnt out
}

func (t *Tracker) stopLongSounds() {
	kept := t.long[:0]
	for _, sound := range t.long {
		if t.follow(&sound) {
			kept = append(kept, sound)
		}
	}
	t.long = kept
}

// follow reports whether a long sound goes on, and stops it if it ends early.
func (t *Tracker) follow(sound *longSound) bool {
	began := t.locate(sound)
	now := t.dragonAt(t.frame.Predicted, sound.Event.Actor)
	switch {
	case !began:
		// The key is free again: if the jet lights after all, it must be heard.
		bucket := t.bucket(sound.Key)
		*bucket = slices.DeleteFunc(*bucket, func(held heldKey) bool { return held.key == sound.Key })
	case now.Status == game.StatusAlive && now.Jet > 0:
		sound.ends = t.frame.Predicted + game.Tick(now.Jet)
		return true
	case sound.ends != 0 && t.frame.Predicted >= sound.ends:
		return false
	case now.Status == game.StatusDead && t.dragonAt(t.frame.Confirmed, now.ID).Status == game.StatusAlive:
		// The death may be taken back, and a stopped sound cannot be resumed.
		return true
	}
	t.stop(*sound)
	return false
}

// locate finds a long sound's event again after a rollback, if it still happens.
func (t *Tracker) locate(sound *longSound) bool {
	if sound.began < t.frame.FirstSimulated {
		return true
	}
	for tick := t.frame.FirstSimulated; tick <= t.frame.Predicted; tick++ {
		for _, event := range t.eventsOf(tick) {
			if event.Key() == sound.Key {
				sound.began = tick
				return true
			}
		}
	}
	return false
}

// dragonAt returns the zero Dragon if the tick or the dragon is not there.
func (t *Tracker) dragonAt(tick game.Tick, id game.DragonID) game.Dragon {
	if world := t.frame.World(tick); world != nil {
		if seat, ok := world.Find(id); ok {
			return world.Dragons[seat]
		}
	}
	return game.Dragon{}
}

func (t *Tracker) stop(sound longSound) {
	sound.Op = Stop
	t.cues = append(t.cues, sound.Cue)
	t.note(Stopped, sound.Key, sound.Tick)
}
