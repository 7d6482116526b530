package game

var slippery = variantRule{
	name:     "slippery",
	about:    "Ledges are ice: it is hard to start and harder to stop.",
	surprise: true,
	tune: func(t Tuning) Tuning {
		t.grip = 15
		return t
	},
}

// Slippery reports whether ledges give less grip than usual.
func (t *Tuning) Slippery() bool { return t.grip < usual.grip }
