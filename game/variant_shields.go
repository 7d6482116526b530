package game

var shields = variantRule{
	name:     "shields",
	about:    "Every life begins with a shield up.",
	surprise: true,
	tune: func(t Tuning) Tuning {
		t.shields = true
		return t
	},
}
