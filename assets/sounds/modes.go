package sounds

import (
	"slices"

	"wyrmlance/assets/internal/synth"
)

// Bouts, heists and the quest.
var modeRecipes = map[Sound]recipe{
	Haunt: {-22, []layer{
		slide(synth.Sine, 0, 392, 660, 0.48, 0.5).swelling().wobbling(6, 0.04, 0.2),
		slide(synth.Sine, 0, 415, 700, 0.48, 0.25).swelling().wobbling(7, 0.04, 0.2),
	}},
	Gust: {-17, []layer{rush(0, 1500, 350, 0.02, 0.55, 2), slide(synth.Sine, 0, 660, 300, 0.45, 0.25).wobbling(7, 0.05, 0)}},
	Flood: {-13, slices.Concat(
		[]layer{blast(500, 160, 2, 4).wobbling(9, 0, 0.5), grit(0.1, 50, 700, 1.8, 1.6), thump(90, 38, 0.9, 0.8)},
		tune(horn, 0.1, 0.3, "A2+A3 A#2+A#3 B2+B3 - -"),
	)},
	BoutOver: {-16, []layer{ring(0, 220, 1.41, 1.3, 0.6), ring(0, 330, 2.01, 0.9, 0.3), thump(110, 55, 0.4, 0.6)}},
	Crown:    {-14, append(tune(bell, 0.25, 0.08, "G5 C6 E6 G6+C6 - -"), ring(0, 262, 1.41, 1.3, 0.6), thump(130, 65, 0.4, 0.6))},
	Coronation: {-12, slices.Concat(
		tune(brass, 0.2, 0.11, "G4 G4 G4 C5+G4+C3 - G4 C5 E5+C5+G3 - G5+D5+B4+G3 - C6+G5+E5+C4 - - - -"),
		tune(bell, 1.4, 0.07, "G6 E6 C7 G6 C7 -"),
	)},

	Lay:    {-17, append(tune(glass, 0, 0.09, "C5 G5 E6 -"), thump(300, 140, 0.1, 0.6))},
	Take:   {-16, append(tune(pluck, 0.03, 0.06, "G4 C5+G5"), thump(200, 110, 0.1, 0.8))},
	Steal:  {-14, append(tune(pluck, 0.04, 0.07, "A5 D#5 A5 D#5 A5+A4"), grit(0, 400, 2400, 0.18, 1))},
	Heave:  {-20, []layer{slide(synth.Saw, 0, 130, 220, 0.19, 0.5).swelling(), rush(0, 700, 1200, 0.002, 0.1, 0.8)}},
	Toss:   {-16, []layer{slide(synth.Sine, 0, 500, 1250, 0.42, 0.5).wobbling(13, 0.03, 0.5), rush(0, 600, 2000, 0.02, 0.2, 1.2)}},
	Fumble: {-15, []layer{slide(synth.Sine, 0, 1050, 330, 0.32, 0.6).wobbling(18, 0.1, 0), ring(0, 700, 1.6, 0.1, 0.5)}},
	Nest:   {-16, append(tune(bell, 0.05, 0.17, "E5 G5 A5"), grit(0, 300, 1500, 0.2, 1))},
	Goal: {-13, slices.Concat(
		[]layer{grit(0, 300, 2100, 0.14, 1.4), slide(synth.Square, 0.08, 900, 1700, 0.16, 0.2).wobbling(27, 0.08, 0)},
		tune(brass, 0.2, 0.1, "C5+G4 E5+C5 G5+E5 C6+G5+C4 - - -"),
	)},
	GoalAgainst: {-15, append(tune(horn, 0.15, 0.16, "E4+C4 D4+B3 C4+A2 - -"), grit(0, 300, 2100, 0.14, 1.4))},

	// A boss's tells last as long as their wind-ups: before a charge, a volley, fire and a brood.
	Snort:   {-13, []layer{rush(0, 900, 300, 0.01, 0.25, 2), rush(0.35, 900, 300, 0.01, 0.25, 2), slide(synth.Saw, 0, 55, 131, 1.05, 0.7).swelling().wobbling(21, 0.04, 0.6)}},
	Cock:    {-15, []layer{ring(0, 410, 3.3, 0.1, 0.6), ring(0.35, 520, 3.3, 0.1, 0.6), ring(0.7, 690, 3.3, 0.1, 0.6), slide(synth.Sine, 0, 300, 1200, 1.05, 0.15).swelling()}},
	Growl:   {-14, []layer{slide(synth.Saw, 0, 110, 62, 1.05, 0.7).swelling().wobbling(33, 0.1, 0.8), grit(0, 140, 1900, 1.05, 0.9).swelling()}},
	Chitter: {-16, []layer{slide(synth.Square, 0, 900, 1900, 1.05, 0.3).swelling().wobbling(23, 0.2, 1), grit(0, 60, 3500, 1.05, 0.8).swelling()}},
	Rush:    {-11, []layer{thump(120, 40, 0.5, 1), rush(0, 1600, 300, 0.01, 1.1, 2.4), slide(synth.Saw, 0, 175, 98, 1, 0.6).wobbling(27, 0.08, 0.5)}},
	Stagger: {-13, append(tune(bell, 0.25, 0.1, "E6 C6 E6 C6"), ring(0, 147, 1.41, 0.6, 0.8), grit(0, 200, 2600, 0.4, 1))},
	Squash:  {-16, []layer{slide(synth.Square, 0, 1900, 500, 0.1, 0.4), grit(0, 700, 1800, 0.1, 1), thump(320, 140, 0.07, 0.6)}},
}
