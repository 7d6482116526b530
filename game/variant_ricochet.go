package game

var ricochet = variantRule{
	name:  "ricochet",
	about: "A bolt bounces off rock once.",
	tune: func(t Tuning) Tuning {
		t.ricochet = true
		return t
	},
}
