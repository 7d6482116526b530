package game

var luckyDip = variantRule{
	name:     "lucky-dip",
	about:    "Every life begins with an item in hand.",
	surprise: true,
	tune: func(t Tuning) Tuning {
		t.luckyDip = true
		return t
	},
}
