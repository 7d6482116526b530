package sound

import (
	"math"

	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/smooth"
	"wyrmlance/sound/internal/mix"
)

const (
	crowdGain = 0.6 // of another rider's sound, close by
	// With more dragons than this each is softer, so that a full match is no louder than a busy one.
	busyMatch = 12
	// Distances in arena units: where a sound has half its gain, and where it has none.
	halfwayOut, earshot = 520, 1600
	// No sound is in one ear alone, and the player's own stay nearer the middle.
	crowdSpread, ownSpread = 0.8, 0.35
)

// placeOf pans a sound by where it is on the screen, and fades it by its
// distance from the nearest local rider.
func placeOf(view *smooth.View, at smooth.Vec, own bool) mix.Place {
	ring := geom.RingOf(view.Arena)
	way := ring.Between(view.Camera.Centre, at)
	side := float32(min(max(2*way.X/max(view.Camera.Size.X, 1), -1), 1))
	if own {
		return mix.Place{Gain: 1, Pan: ownSpread * side}
	}
	nearest := math.Inf(1)
	for i := range view.Dragons {
		if dragon := &view.Dragons[i]; dragon.Own {
			nearest = min(nearest, ring.Between(dragon.Pos, at).Len())
		}
	}
	if math.IsInf(nearest, 1) {
		nearest = way.Len()
	}
	near, far := nearest/halfwayOut, min(nearest/earshot, 1)
	gain := crowdGain * math.Sqrt(busyMatch/float64(max(len(view.Dragons), busyMatch)))
	return mix.Place{Gain: float32(gain * (1 - far*far) / (1 + near*near)), Pan: crowdSpread * side}
}

// jetPlace finds a dragon's jetpack, if it still burns.
func jetPlace(view *smooth.View, id game.DragonID) (mix.Place, bool) {
	for i := range view.Dragons {
		if dragon := &view.Dragons[i]; dragon.ID == id {
			// A death that the host has yet to confirm may be taken back, and a stopped roar cannot resume.
			unconfirmed := dragon.Sim.Status == game.StatusDead && view.Confirmed.Dragons[dragon.Seat].Status == game.StatusAlive
			return placeOf(view, dragon.Pos, dragon.Own), dragon.Sim.Jet > 0 || unconfirmed
		}
	}
	return mix.Place{}, false
}
