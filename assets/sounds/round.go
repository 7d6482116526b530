package sounds

import (
	"slices"

	"wyrmlance/assets/internal/synth"
)

// Foes, and the course of a round.
var roundRecipes = map[Sound]recipe{
	Hunter: {-15, []layer{
		slide(synth.Saw, 0, 700, 1250, 0.16, 0.4).swelling().wobbling(38, 0.05, 0.3),
		slide(synth.Saw, 0.15, 1250, 560, 0.75, 0.5).wobbling(38, 0.06, 0.4),
		slide(synth.Saw, 0.15, 884, 396, 0.75, 0.3).wobbling(31, 0.06, 0.4),
	}},
	Egg:   {-16, append(tune(bell, 0.04, 0.06, "G5 D6"), slide(synth.Sine, 0, 350, 900, 0.06, 0.6))},
	Hatch: {-17, []layer{grit(0, 260, 2100, 0.16, 1.6), slide(synth.Square, 0.13, 520, 1050, 0.22, 0.3).wobbling(27, 0.08, 0)}},
	Wound: {-12, []layer{
		thump(150, 45, 0.3, 0.8),
		ring(0, 196, 1.41, 0.5, 0.6),
		slide(synth.Saw, 0.03, 260, 120, 0.45, 0.45).wobbling(29, 0.08, 0.5),
	}},
	Streak: {-16, tune(brass, 0.2, 0.075, "A4 C5 E5 A5+E5 - -")},

	Count:       {-17, tune(pluck, 0, 0.14, "A4+A3")},
	Go:          {-14, append(tune(brass, 0, 0.28, "A5+E5+A4+A3"), thump(160, 55, 0.3, 1))},
	SuddenDeath: {-14, append(tune(horn, 0, 0.2, "A3+A2 D#4+D#3 A3+A2 D#4+D#3 -"), thump(110, 40, 0.7, 1))},
	Wave:        {-15, tune(horn, 0, 0.17, "A2+A3 A2+A3 E3+E4 - -")},
	WaveWon:     {-15, tune(brass, 0, 0.1, "G4 C5 E5 G5+E5+C5 - -")},
	WaveLost:    {-16, tune(horn, 0, 0.2, "F4+D3 E4+C3 B3+G#2 - -")},
	Victory: {-13, slices.Concat(
		tune(brass, 0, 0.12, "C5 C5 C5 F5+C5+A4+F3 - - G5+D5+B4+G3 - - C6+G5+E5+C4 - - - - -"),
		tune(bell, 1.08, 0.08, "C6 E6 G6 C7 -"),
	)},
	RoundOver: {-15, append(tune(brass, 0, 0.16, "F4+A4+D5+D3 - E4+G4+B4+E3 - E4+A4+C5+A2 - - -"), ring(0.64, 220, 1.41, 1.2, 0.4))},
}

// Menus and the lobby.
var menuRecipes = map[Sound]recipe{
	Move:    {-24, tune(pluck, 0, 0.02, "E5")},
	Confirm: {-19, tune(pluck, 0, 0.06, "A4 E5+A5")},
	Back:    {-21, tune(pluck, 0, 0.06, "E5 A4")},
	Refuse:  {-20, tune(pluck, 0, 0.1, "E3+F3 E3+F3")},
	Type:    {-29, []layer{rush(0, 2600, 1800, 0.001, 0.025, 1), thump(500, 350, 0.025, 0.3)}},
	Chat:    {-22, tune(bell, 0, 0.08, "D6 B5")},
	Joined:  {-21, tune(bell, 0, 0.09, "C5 G5")},
	Left:    {-23, tune(bell, 0, 0.09, "G4 C4")},
}
