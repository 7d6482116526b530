package game

var lancesOnly = variantRule{
	name:     "lances-only",
	about:    "No pistol, and no item that shoots or burns.",
	surprise: true,
	tune: func(t Tuning) Tuning {
		t.noPistol = true
		t.banned |= setOf(ItemRail, ItemFirebomb, ItemBreath, ItemAmmo)
		return t
	},
}
