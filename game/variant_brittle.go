package game

var brittle = variantRule{
	name:     "brittle",
	about:    "Every thin ledge crumbles when it is stood on.",
	surprise: true,
	tune: func(t Tuning) Tuning {
		t.brittle = true
		return t
	},
}
