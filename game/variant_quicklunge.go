package game

var quickLunge = variantRule{
	name:     "quick-lunge",
	about:    "The lunge is ready again twice as soon.",
	surprise: true,
	tune: func(t Tuning) Tuning {
		t.lungeRest /= 2
		return t
	},
}
