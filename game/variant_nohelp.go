package game

var noHelp = variantRule{
	name:  "no-help",
	about: "In Crowns, whoever trails gets no help.",
	tune: func(t Tuning) Tuning {
		t.noHelp = true
		return t
	},
}
