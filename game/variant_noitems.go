package game

var noItems = variantRule{
	name:  "no-items",
	about: "No item appears.",
	tune: func(t Tuning) Tuning {
		t.banned = everyItem
		return t
	},
}

// without switches one item off.
func without(item Item) variantRule {
	return variantRule{
		name:  "no-" + item.String(),
		about: "The " + item.String() + " item never appears.",
		tune: func(t Tuning) Tuning {
			t.banned |= setOf(item)
			return t
		},
	}
}
