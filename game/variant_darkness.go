package game

var darkness = variantRule{
	name:     "darkness",
	about:    "Only what is near a rider or a fire is lit.",
	surprise: true,
	tune: func(t Tuning) Tuning {
		t.Dark = true
		return t
	},
}
