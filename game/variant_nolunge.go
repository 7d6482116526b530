package game

var noLunge = variantRule{
	name:  "no-lunge",
	about: "Nobody can lunge, so height is everything.",
	tune: func(t Tuning) Tuning {
		t.NoLunge = true
		t.banned |= setOf(ItemSpurs)
		return t
	},
}
