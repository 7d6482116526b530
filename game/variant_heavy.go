package game

var heavy = variantRule{
	name:     "heavy",
	about:    "Dragons fall fast, and height takes hard flapping.",
	surprise: true,
	tune: func(t Tuning) Tuning {
		t.Gravity = t.Gravity * 11 / 8
		return t
	},
}
