package game

var lowGravity = variantRule{
	name:     "low-gravity",
	about:    "Dragons fall slowly, and one flap goes a long way.",
	surprise: true,
	tune: func(t Tuning) Tuning {
		t.Gravity = t.Gravity * 5 / 8
		return t
	},
}
