package game

var noGhosts = variantRule{
	name:  "no-ghosts",
	about: "In Crowns, the fallen only watch.",
	tune: func(t Tuning) Tuning {
		t.noGhosts = true
		return t
	},
}
