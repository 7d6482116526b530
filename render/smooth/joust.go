package smooth

import (
	"math"
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/frames"
	"wyrmlance/render/geom"
)

const (
	// A rival is about to joust if it is within these units of a local dragon, or will be in joustTicks.
	joustWidth, joustHeight = 120, 60
	joustTicks              = 2
	// doubtTicks is how long a kill by a guessed lance waits for news before it is shown.
	doubtTicks = 0.8
)

// spanFor returns a span as one seat takes it. A rival's error is mostly a flap that
// was learned late, and draws it too low. That must be gone before the lances meet,
// or the player dies in a joust that they saw themselves win.
func (s *Smoother) spanFor(next span, seat game.Seat) span {
	rival := &next.before.Dragons[seat]
	if !s.dragons[seat].visible || slices.Contains(s.view.Own, rival.ID) {
		return next
	}
	for _, id := range s.view.Own {
		if own, ok := next.before.Find(id); ok && aboutToMeet(next.ring, &next.before.Dragons[own], rival) {
			s.jousting = s.Tuning
			s.jousting.Decay, next.tuning = 0, &s.jousting
		}
	}
	return next
}

func aboutToMeet(ring geom.Ring, own, rival *game.Dragon) bool {
	a, b := bodyOf(own), bodyOf(rival)
	gap := ring.Between(a.pos, b.pos)
	move := b.vel.Sub(a.vel).Mul(joustTicks / 2.0)
	midway := gap.Add(move)
	return own.Status == game.StatusAlive && math.Abs(midway.X) < joustWidth+math.Abs(move.X) && math.Abs(midway.Y) < joustHeight+math.Abs(move.Y)
}

// inDoubt reports whether it is too soon to show a predicted death. A turn takes a lance
// out of a joust at once, so a kill is unsure for as long as the winner's command is a guess.
func inDoubt(frame *frames.Frame, victim game.DragonID, onScreen float64) bool {
	for tick := frame.Predicted; tick > frame.Confirmed && onScreen < float64(tick)+doubtTicks; tick-- {
		world := frame.World(tick)
		for _, event := range world.Events() {
			if event.Kind == game.EventDeath && event.Actor == victim && game.Cause(event.Detail) == game.CauseLance {
				winner, _ := world.Find(event.Other)
				_, origin := frame.Command(tick, winner)
				return origin == frames.OriginGuessed
			}
		}
	}
	return false
}
