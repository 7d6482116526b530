package sounds

import "wyrmlance/assets/internal/synth"

// Flying and fighting.
var riderRecipes = map[Sound]recipe{
	// The wing's snap comes first, so that the press is heard without delay.
	// It is heard several times a second, so it has no hiss to tire the ear.
	Flap: {-14, []layer{
		rush(0, 1900, 800, 0.003, 0.05, 0.9).muffled(),
		rush(0, 950, 280, 0.018, 0.17, 2.8).muffled(),
		thump(190, 85, 0.14, 0.5),
	}},
	Aim: {-20, []layer{
		rush(0, 3200, 2400, 0.001, 0.02, 1),
		slide(synth.Sine, 0.01, 600, 1500, 0.15, 0.25).swelling(),
	}},
	Shot: {-13, []layer{
		slide(synth.Saw, 0, 1900, 200, 0.22, 0.7),
		blast(7000, 900, 0.08, 0.7),
		thump(240, 70, 0.12, 0.5),
	}},
	Clash: {-13, []layer{
		ring(0, 1175, 1.41, 0.42, 0.5),
		ring(0.004, 1760, 2.76, 0.25, 0.25),
		rush(0, 5000, 3000, 0.001, 0.04, 0.8),
		thump(260, 150, 0.07, 0.5),
	}},
	// Steel is drawn for as long as the wind-up lasts, so that a rival can answer by ear.
	Lunge: {-17, []layer{
		rush(0, 2400, 7000, 0.002, 0.19, 0.9).swelling(),
		slide(synth.Saw, 0, 880, 1760, 0.19, 0.16).swelling(),
		ring(0, 1319, 2.76, 0.05, 0.3),
	}},
	Dash: {-14, []layer{rush(0, 3000, 500, 0.006, 0.3, 2.2), thump(150, 70, 0.16, 0.6), slide(synth.Saw, 0, 330, 165, 0.26, 0.2).wobbling(45, 0, 0.6)}},
	Miss: {-20, []layer{slide(synth.Square, 0, 392, 175, 0.34, 0.4).wobbling(9, 0.04, 0.3), rush(0, 800, 300, 0.02, 0.25, 0.8)}},
	// A parry rings a pure fifth, where a clash is out of tune.
	Parry: {-11, []layer{
		ring(0, 1760, 2, 0.8, 0.5), ring(0.03, 2637, 2, 0.7, 0.35),
		rush(0, 7000, 4000, 0.001, 0.05, 1), thump(220, 80, 0.16, 0.9),
	}},
	Return:  {-12, []layer{ring(0, 2093, 2, 0.5, 0.45), slide(synth.Saw, 0.01, 300, 2600, 0.26, 0.6), thump(260, 110, 0.1, 0.7)}},
	ShotWon: {-20, []layer{ring(0.45, 1245, 3.3, 0.06, 0.5), rush(0.45, 3400, 2400, 0.001, 0.03, 1), ring(0, 2490, 1.5, 0.3, 0.3).wobbling(24, 0, 0.8)}},
	Death: {-12, []layer{
		blast(6000, 350, 0.45, 1.5),
		thump(210, 48, 0.35, 0.8),
		slide(synth.Saw, 0.02, 880, 220, 0.42, 0.3).wobbling(24, 0.05, 0),
	}},
	LavaDeath: {-13, []layer{
		slide(synth.Sine, 0, 110, 330, 0.14, 0.8),
		slide(synth.Sine, 0.13, 150, 440, 0.1, 0.45),
		slide(synth.Sine, 0.27, 130, 390, 0.1, 0.25),
		rush(0.02, 2200, 5000, 0.05, 0.7, 0.4),
		grit(0.05, 220, 3000, 0.6, 0.4),
	}},
	OwnDeath: {-14, tune(brass, 0.1, 0.11, "E4 C4 A3+A2 - -")},
	Kill:     {-14, tune(bell, 0.06, 0.07, "E5 A5+E6 -")},
	Respawn:  {-17, append(tune(glass, 0, 0.055, "A4 E5 A5 C6 E6"), rush(0, 500, 4000, 0.15, 0.45, 0.35))},
	Bump:     {-20, []layer{thump(170, 90, 0.09, 0.8), blast(1600, 400, 0.06, 1.4)}},
	Spark:    {-22, []layer{grit(0, 1500, 4500, 0.12, 0.6), slide(synth.Sine, 0, 3100, 1900, 0.12, 0.25)}},
	Grab: {-13, []layer{
		slide(synth.Saw, 0, 190, 70, 0.55, 0.7).wobbling(17, 0.12, 0.6),
		rush(0, 900, 250, 0.02, 0.5, 1.6),
	}},
	Escape: {-15, []layer{slide(synth.Sine, 0, 220, 1100, 0.2, 0.6), rush(0, 500, 2600, 0.02, 0.28, 1)}},
	Crumble: {-17, []layer{
		grit(0, 130, 1100, 0.7, 1.4),
		grit(0.04, 60, 420, 0.8, 2.5),
		blast(700, 130, 0.7, 2.5),
	}},
}
