package game

var plenty = variantRule{
	name:     "plenty",
	about:    "Items come three times as often, and more lie about.",
	surprise: true,
	tune: func(t Tuning) Tuning {
		t.itemRest /= 3
		t.itemsMore += 3
		return t
	},
}
