package game

var bouncy = variantRule{
	name:     "bouncy",
	about:    "A clash throws both riders twice as hard.",
	surprise: true,
	tune: func(t Tuning) Tuning {
		t.bounce *= 2
		return t
	},
}
