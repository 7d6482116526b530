package cue

import (
	"wyrmlance/game"
	"wyrmlance/netcode"
)

// maxLookAhead bounds the ticks simulated past the newest: the longest input
// delay, and a flap that a new press has to wait for.
const maxLookAhead = 12

const maxRailLag = game.MaxLag / game.LagPerTick

// Local is what the local players are doing on one frame.
type Local struct {
	// Live holds the commands that a tick would take now.
	Live [netcode.MaxLocalPlayers]game.Command
	// Pressed is set if a button went down on this frame.
	Pressed bool
	// Time is the tick on screen, with its fraction.
	Time float64
}

// anticipate starts the local players' own wind-ups before their ticks are
// simulated. It asks the real rules, on a scratch world, so a press that will do
// nothing makes no sound, and one that acts gets the key that its event will have.
func (t *Tracker) anticipate(local Local) {
	newest := t.frame.World(t.frame.Predicted)
	guessed, wanted := t.reach(newest, &local)
	if !wanted {
		return
	}
	t.scratch = *newest
	for player := range local.Live {
		// A press is sure to be taken, but a held button may be let go before then.
		local.Live[player].Buttons &^= game.HoldFlap
	}
	for range maxLookAhead {
		if t.frame.Ahead(&t.scratch, &local.Live) {
			if guessed--; guessed < 0 {
				return
			}
			t.flapThroughStagger(&local)
			continueLive(&local)
		}
		t.startOwn(local.Time)
	}
}

// reach says whether to look ahead on this frame, and through how many ticks
// whose commands have not been taken yet.
func (t *Tracker) reach(newest *game.World, local *Local) (guessed int, wanted bool) {
	switch {
	case t.aboutToFireRail(newest):
		return maxRailLag, true
	case local.Pressed:
		// A press that comes during a flap is kept until that flap is over.
		return game.FlapTicks, true
	default:
		// A held button repeats the flap, which must keep the beat of the first.
		return 0, t.frame.FirstNew <= t.frame.Predicted && holdsFlap(local)
	}
}

func (t *Tracker) startOwn(shown float64) {
	for _, event := range t.scratch.Events() {
		if t.owns(event.Actor) && t.isDue(event, shown) && t.find(event.Key(), t.scratch.Tick) == nil {
			t.start(event, t.scratch.Tick)
		}
	}
}

// flapThroughStagger answers the flap of a player who is dead only in a
// prediction. The scratch world ignores the press, but the host may not.
func (t *Tracker) flapThroughStagger(local *Local) {
	for player, id := range t.frame.Own {
		if !local.Pressed || local.Live[player].Buttons&game.PressFlap == 0 {
			continue
		}
		seat, ok := t.scratch.Find(id)
		d := &t.scratch.Dragons[seat]
		if !ok || d.Status != game.StatusDead || t.dragonAt(t.frame.Confirmed, id).Status != game.StatusAlive {
			continue
		}
		flap := game.Event{Kind: game.EventFlap, Actor: id, Count: d.Flap.Count + 1}
		flap.At = game.Point{X: int16(d.Pos.X / game.Unit), Y: int16(d.Pos.Y / game.Unit)}
		for t.find(flap.Key(), t.scratch.Tick) != nil {
			flap.Count++
		}
		t.start(flap, t.scratch.Tick)
	}
}

func (t *Tracker) isDue(event game.Event, shown float64) bool {
	switch event.Kind {
	case game.EventFlap, game.EventAim, game.EventCharge:
		return true
	case game.EventRail:
		// The beam is tested against the past, so the shooter sees it at that moment.
		seat, _ := t.scratch.Find(event.Actor)
		return shown >= float64(t.scratch.Tick)-float64(t.scratch.Dragons[seat].Lag)/game.LagPerTick
	default:
		return false
	}
}

func (t *Tracker) aboutToFireRail(newest *game.World) bool {
	for _, id := range t.frame.Own {
		if seat, ok := newest.Find(id); ok && newest.Dragons[seat].Using == game.ItemRail {
			if left := game.ItemRail.WindUp() - int(newest.Dragons[seat].Use.Age); left >= 0 && left < maxRailLag {
				return true
			}
		}
	}
	return false
}

func holdsFlap(local *Local) bool {
	for _, command := range local.Live {
		if command.Buttons&game.HoldFlap != 0 {
			return true
		}
	}
	return false
}

func continueLive(local *Local) {
	for player, command := range local.Live {
		local.Live[player] = command.Continued()
	}
}
