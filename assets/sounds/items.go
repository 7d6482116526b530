package sounds

import "wyrmlance/assets/internal/synth"

// Items. Each has a wind-up of its own, so that a rival can tell them by ear.
var itemRecipes = map[Sound]recipe{
	Announce: {-21, tune(glass, 0, 0.11, "B5 E6")},
	Pickup:   {-16, tune(pluck, 0, 0.05, "C5 E5 G5 C6")},
	// The last click falls as the wind-up ends and the pistol is full.
	Reload: {-18, []layer{
		ring(0, 620, 3.3, 0.05, 0.5), rush(0, 2200, 1500, 0.001, 0.03, 1),
		grit(0.06, 45, 1800, 0.2, 0.5).steady(),
		ring(0.28, 930, 3.3, 0.08, 0.6), rush(0.28, 3400, 2400, 0.001, 0.04, 1),
	}},

	JetCharge: {-19, []layer{slide(synth.Saw, 0, 90, 330, 0.24, 0.5).swelling().wobbling(32, 0, 0.5)}},
	Ignition:  {-14, []layer{blast(900, 3200, 0.12, 1.2), thump(120, 60, 0.14, 0.6)}},
	Roar: {-17, []layer{
		blast(420, 420, 1.7, 3).steady().wobbling(26, 0, 0.3),
		rush(0, 1300, 1300, 0.002, 1.7, 0.5).steady(),
		grit(0, 160, 2400, 1.7, 0.22).steady(),
		slide(synth.Saw, 0, 82, 82, 1.7, 0.16).steady(),
	}},

	WarpCharge: {-19, []layer{slide(synth.Sine, 0, 330, 990, 0.28, 0.5).swelling().wobbling(22, 0.14, 0)}},
	Warp: {-15, []layer{
		slide(synth.Square, 0, 1800, 180, 0.13, 0.4),
		slide(synth.Sine, 0.09, 260, 2100, 0.3, 0.7).wobbling(30, 0.07, 0),
		rush(0.08, 900, 6000, 0.03, 0.3, 0.3),
	}},

	RailCharge: {-17, []layer{
		slide(synth.Saw, 0, 440, 2400, 0.38, 0.3).swelling(),
		slide(synth.Sine, 0, 660, 3600, 0.38, 0.2).swelling(),
	}},
	Rail: {-11, []layer{
		blast(12000, 1500, 0.14, 1),
		slide(synth.Saw, 0, 3400, 900, 0.09, 0.5),
		slide(synth.Saw, 0, 165, 110, 0.55, 0.7).wobbling(55, 0, 0.6),
		ring(0, 2093, 1.5, 0.6, 0.18),
	}},

	Fuse:  {-22, []layer{grit(0, 600, 3800, 0.26, 0.6).swelling(), rush(0, 3000, 5500, 0.004, 0.26, 0.3).swelling()}},
	Throw: {-16, []layer{rush(0, 350, 1700, 0.05, 0.3, 2), slide(synth.Sine, 0, 290, 620, 0.14, 0.45)}},
	Burst: {-11, []layer{
		thump(130, 36, 0.55, 0.9),
		blast(3500, 200, 0.9, 2.2),
		grit(0.12, 110, 2000, 1, 0.5),
	}},

	Drop: {-21, tune(glass, 0.1, 0.06, "E6 C6 G5")},

	PikeCharge: {-19, []layer{rush(0, 2800, 2000, 0.001, 0.03, 1), grit(0, 70, 2600, 0.24, 1).swelling(), slide(synth.Square, 0, 220, 440, 0.24, 0.2).swelling().wobbling(24, 0, 1)}},
	Pike:       {-15, []layer{thump(180, 90, 0.1, 0.8), ring(0, 587, 3.01, 0.7, 0.55).wobbling(9, 0.01, 0.4), rush(0, 3500, 8000, 0.002, 0.2, 0.5)}},

	Inhale: {-17, []layer{rush(0, 450, 2200, 0.004, 0.34, 2).swelling(), slide(synth.Saw, 0, 73, 123, 0.34, 0.3).swelling().wobbling(30, 0, 0.7)}},
	Breath: {-12, []layer{
		rush(0, 1800, 700, 0.01, 2, 3).muffled().wobbling(19, 0, 0.35),
		grit(0, 260, 2800, 1.6, 0.6),
		slide(synth.Saw, 0, 147, 87, 1.4, 0.5).wobbling(31, 0.06, 0.6),
	}},

	SpursCharge: {-20, []layer{ring(0, 3136, 1.41, 0.07, 0.5), ring(0.05, 3520, 1.41, 0.07, 0.5), ring(0.1, 3951, 1.41, 0.07, 0.5)}},
	Spurs: {-15, []layer{
		slide(synth.Saw, 0, 620, 1500, 0.5, 0.4).wobbling(16, 0.12, 0.3),
		thump(240, 130, 0.06, 0.7), grit(0, 300, 6000, 0.3, 0.4),
	}},

	ShieldCharge: {-20, []layer{slide(synth.Square, 0, 165, 330, 0.18, 0.4).swelling()}},
	Shield:       {-16, append(tune(glass, 0, 0.14, "E4+B4+E5 -"), slide(synth.Sine, 0, 165, 330, 0.5, 0.5).wobbling(11, 0, 0.6))},
	Block: {-13, []layer{
		ring(0, 494, 2.01, 0.4, 0.6).wobbling(14, 0.03, 0),
		slide(synth.Sine, 0, 2600, 1300, 0.12, 0.35),
		grit(0, 900, 6000, 0.16, 0.25),
	}},
}
