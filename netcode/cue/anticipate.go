package cue

import (
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/frames"
)

const (
	// maxLookAhead bounds the ticks simulated past the newest: the longest input
	// delay, and a flap that a new press has to wait for.
	maxLookAhead = 12
	maxRailLag   = game.MaxLag / game.LagPerTick
)

// Local is what the local players are doing on one frame.
type Local struct {
	// Live holds the commands that a tick would take now.
	Live [frames.MaxLocalPlayers]game.Command
	// Pressed holds the buttons that went down on this frame.
	Pressed [frames.MaxLocalPlayers]game.Buttons
	// Time is the tick on screen, with its fraction.
	Time float64
}

// anticipate starts the local players' own wind-ups before their ticks are
// simulated. It asks the real rules, on a scratch world, so a press that will do
// nothing makes no sound, and one that acts gets the key that its event will have.
func (t *Tracker) anticipate(local *Local) {
	newest := t.frame.World(t.frame.Predicted)
	guesses, wanted := t.reach(newest, local)
	if !wanted {
		return
	}
	t.scratch = *newest
	live := &t.live
	*live = local.Live
	for player := range live {
		// A press is sure to be taken, but a held button may be let go before then.
		live[player].Buttons &^= game.HoldFlap
	}
	firstOpen := newest.Tick + 1 // the first tick whose command is not taken
	for range maxLookAhead {
		if !t.frame.Ahead(&t.scratch, live) {
			firstOpen++
		} else if guesses--; guesses < 0 {
			break
		} else {
			for player := range live {
				live[player] = live[player].Continued()
			}
		}
		t.startOwn(local)
	}
	for player, id := range t.frame.Own {
		if local.Pressed[player]&game.PressFlap != 0 && !t.flapped(id) {
			t.flapAnyway(id, firstOpen)
		}
	}
}

// reach says whether to look ahead on this frame, and through how many ticks
// whose commands have not been taken yet.
func (t *Tracker) reach(newest *game.World, local *Local) (guesses int, wanted bool) {
	holdsFlap := func(c game.Command) bool { return c.Buttons&game.HoldFlap != 0 }
	switch {
	case t.aboutToFireRail(newest):
		return maxRailLag, true
	case local.Pressed != [frames.MaxLocalPlayers]game.Buttons{}:
		// A press that comes during a flap is kept until that flap is over.
		return game.FlapTicks, true
	default:
		// A held button repeats the flap, which must keep the beat of the first.
		return 0, t.frame.FirstNew <= t.frame.Predicted && slices.ContainsFunc(local.Live[:], holdsFlap)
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

// startOwn plays the local players' events of the scratch tick that are due.
func (t *Tracker) startOwn(local *Local) {
	tick := t.scratch.Tick
	for _, event := range t.scratch.Events() {
		player := slices.Index(t.frame.Own[:], event.Actor)
		if event.Actor == 0 || player < 0 || !isDue(event, tick, local.Time) {
			continue
		}
		switch held := t.find(event.Key(), tick); {
		case held == nil:
			t.start(event, tick)
		case event.Kind == game.EventFlap && local.Pressed[player]&game.PressFlap != 0 && tick-held.tick > slack && !held.isVoid(t.frame.Confirmed):
			// An earlier press was heard under this key, and came to nothing.
			t.note(False, held.key, held.tick)
			held.tick = tick
			t.play(event, tick)
		}
	}
}

func isDue(event game.Event, tick game.Tick, onScreen float64) bool {
	switch event.Kind {
	case game.EventFlap, game.EventAim, game.EventCharge, game.EventLunge, game.EventHaunt, game.EventHeave:
		return true
	case game.EventRail:
		// The beam is tested against the past, so the shooter sees it at that moment.
		return onScreen >= float64(tick)-float64(event.Detail)/game.LagPerTick
	default:
		return false
	}
}

func (t *Tracker) flapped(id game.DragonID) bool {
	return slices.ContainsFunc(t.cues, func(c Cue) bool { return c.Key.Kind == game.EventFlap && c.Key.Actor == id })
}

// flapAnyway answers a press that the scratch world ignored and the host may
// not: its rider is dead only in a prediction, or it is late and runs a tick on.
func (t *Tracker) flapAnyway(id game.DragonID, tick game.Tick) {
	seat, ok := t.scratch.Find(id)
	if !ok || t.dragonAt(t.frame.Confirmed, id).Status != game.StatusAlive {
		return
	}
	d := &t.scratch.Dragons[seat]
	if d.Flap.Age != 0 {
		return // it already has as many flaps waiting as the rules keep
	}
	at := game.Point{X: int16(d.Pos.X / game.Unit), Y: int16(d.Pos.Y / game.Unit)}
	flap := game.Event{Kind: game.EventFlap, Actor: id, Count: d.Flap.Count + 1, At: at}
	if slices.ContainsFunc(*t.bucket(flap.Key()), func(held heldKey) bool {
		return held.key.Kind == game.EventFlap && held.key.Actor == id && held.isVoid(t.frame.Confirmed)
	}) {
		return // this flap was heard in the prediction that was dropped
	}
	for t.find(flap.Key(), tick) != nil {
		flap.Count++
	}
	t.start(flap, tick)
}
