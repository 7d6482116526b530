package game

var gale = variantRule{
	name:     "gale",
	about:    "A wind swings from side to side.",
	surprise: true,
	tune: func(t Tuning) Tuning {
		t.gale = Unit
		return t
	},
}
