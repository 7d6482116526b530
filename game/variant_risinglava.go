package game

var risingLava = variantRule{
	name:     "rising-lava",
	about:    "The lava climbs half way up the sky, drains, and climbs again.",
	surprise: true,
	tune: func(t Tuning) Tuning {
		t.surge = 50
		return t
	},
}
