package game

var endlessShots = variantRule{
	name:     "endless-shots",
	about:    "The pistol never runs out.",
	surprise: true,
	tune: func(t Tuning) Tuning {
		t.endlessShots = true
		t.banned |= setOf(ItemAmmo)
		return t
	},
}
