package game

var friendlyFire = variantRule{
	name:  "friendly-fire",
	about: "Riders can hurt their own side, at the cost of a point.",
	tune: func(t Tuning) Tuning {
		t.FriendlyFire = true
		return t
	},
}
