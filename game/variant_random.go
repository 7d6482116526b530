package game

var randomVariant = variantRule{
	name:  "random",
	about: "One more variant is drawn for each round or bout.",
	tune:  func(t Tuning) Tuning { return t },
}

// drawVariant returns a surprise that is not on already and was not the last one,
// if the host has asked for that.
func (s *State) drawVariant(last Variants) (drawn Variants) {
	chosen, best := s.Round.Rules.Variants, uint32(0)
	if !chosen.Has(0) { // randomVariant's row
		return 0
	}
	for variant := range (EveryVariant &^ chosen &^ last).All() {
		if lot := s.random(forVariant, DragonID(variant), s.Round.Number); variants[variant].surprise && lot >= best {
			drawn, best = 1<<variant, lot
		}
	}
	return drawn
}
