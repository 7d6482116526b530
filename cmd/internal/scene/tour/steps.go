package tour

import (
	"fmt"

	"wyrmlance/assets/palette"
	"wyrmlance/game"
	"wyrmlance/netcode/cue"
	"wyrmlance/render/geom"
)

// step is a place in the tour. Each keeps the techniques of those before it, and switches on one more.
type step int

const (
	nothing step = iota
	prediction
	rollback
	interpolation
	errorDecay
	windUp
	oneSound
	allOn
	stepCount
)

// mark points at a place in the arena.
type mark struct {
	at     geom.Point
	label  string
	colour palette.Colour
}

var steps = [stepCount]struct {
	name string
	// watch is said while the duel runs, and look once it has frozen.
	watch, look string
	// moment returns what to point at, if this is the moment that matters.
	moment func(*demo) []mark
}{
	nothing: {
		"No tricks",
		"Two scripted riders fly over a link with a round trip of 240 ms. This screen waits for the host, and draws each of its 20 ticks a second as it comes.",
		"Your dragon is drawn where the host last saw it. It trails your keys by a whole round trip, which is too slow to joust with.",
		func(d *demo) []mark {
			return apart(40, mark{d.drawn(you), "drawn here", palette.Gold}, mark{d.predicted(you), "your keys are here", palette.Info})
		},
	},
	prediction: {
		"Prediction",
		"Now your machine runs the rules by itself, ahead of the host, so your dragon answers at once. The rival's keys have not arrived, so it guesses that they press nothing.",
		"Every flap of the rival's came too late to count, so here they have sunk while they really fly. A wrong guess lasts for ever unless it is taken back.",
		func(d *demo) []mark {
			return apart(90, mark{d.drawn(rival), "guessed", palette.Danger}, mark{d.predicted(rival), "really here", palette.Good})
		},
	},
	rollback: {
		"Rollback",
		"When a late key arrives, your machine goes back to the tick that it belongs to. It then simulates up to the present again, within one frame.",
		"A flap has just arrived, and the last few ticks were run again with it. The rival is in the right place now, but got there in one jump.",
		func(d *demo) []mark {
			if redone := d.placeAt(d.frame.FirstNew-1, rival); d.rivalWas.Y-redone.Y < 14 {
				return nil
			}
			return apart(14, mark{d.rivalWas, "a frame ago", palette.Danger}, mark{d.drawn(rival), "after the rollback", palette.Good})
		},
	},
	interpolation: {
		"Interpolation",
		"The rules still run only 20 times a second. Each frame is now drawn part of the way from the last tick to the newest, so flight is smooth at any frame rate.",
		"Your dragon is drawn between two ticks, at a place where the rules never put it. The rival still jerks, because each correction is made within one tick.",
		func(d *demo) []mark {
			if d.frame.Alpha < 0.3 || d.frame.Alpha > 0.7 {
				return nil
			}
			return apart(10, mark{d.placeAt(d.frame.Predicted-1, you), "last tick", palette.Gold}, mark{d.predicted(you), "newest tick", palette.Info})
		},
	},
	errorDecay: {
		"Error decay",
		"A correction no longer moves the picture at once. The picture keeps its error, and loses a quarter of it on each tick.",
		"The rules know already that the rival is higher. The picture gets there over the next few ticks, so you see a swerve and not a jump.",
		func(d *demo) []mark {
			simulated := geom.RingOf(arena).Lerp(d.placeAt(d.frame.Predicted-1, rival), d.predicted(rival), d.frame.Alpha)
			return apart(18, mark{d.drawn(rival), "drawn here", palette.Gold}, mark{simulated, "simulated here", palette.Info})
		},
	},
	windUp: {
		"The wind-up",
		"The rival now lunges, and like every action a lunge begins with a wind-up that hurts nobody. A wind-up that is learned late plays faster, to catch up.",
		"News of the lunge came late, but still during its wind-up. The dash starts on the same tick on both screens, so nobody is hit by a surprise.",
		func(d *demo) []mark {
			if r := d.shown.View.Dragon(d.duel.id(rival)); r != nil && r.Lunge > 0 && !r.Sim.Dashing() && r.Sim.Lunge.Age >= game.LungeWindUp-1 {
				return []mark{{r.Pos, "about to dash", palette.Good}}
			}
			return nil
		},
	},
	oneSound: {
		"One sound each",
		"Listen: since the rollbacks began, a flap has sounded each time that its tick was run again. Now each event has a key, and a key sounds once.",
		"A rollback has just run your flap again. Its key had been heard, so this time it was silent.",
		func(d *demo) []mark {
			for _, entry := range d.shown.Log {
				if entry.Verdict == cue.Duplicate && entry.Key.Kind == game.EventFlap && entry.Key.Actor == d.duel.id(you) {
					return []mark{{d.drawn(you), fmt.Sprintf("your flap %d: heard already", entry.Key.Which), palette.Good}}
				}
			}
			return nil
		},
	},
	allOn: {
		name:  "All together",
		watch: "This is how every match is played. The overlay shows these same guesses and corrections, here or in any match, and can freeze and rewind them.",
	},
}

// apart returns two marks if they are far enough apart to make the point.
func apart(least float64, a, b mark) []mark {
	if geom.RingOf(arena).Between(a.at, b.at).Len() < least {
		return nil
	}
	return []mark{a, b}
}
