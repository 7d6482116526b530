package game

var longLances = variantRule{
	name:     "long-lances",
	about:    "Every rider carries a pike.",
	surprise: true,
	tune: func(t Tuning) Tuning {
		t.pikes = true
		t.banned |= setOf(ItemPike)
		return t
	},
}
