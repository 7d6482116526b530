package game

var swift = variantRule{
	name:     "swift",
	about:    "Every dragon flies a third faster.",
	surprise: true,
	tune: func(t Tuning) Tuning {
		t.speed = t.speed * 4 / 3
		return t
	},
}
