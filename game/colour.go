package game

// FreeColour returns the first colour that is not taken, going round from wish
// in steps of 1 or -1. When all are taken, the wish stands.
func FreeColour(wish uint8, step int, taken func(colour uint8) bool) uint8 {
	for n := range Colours {
		if colour := uint8((int(wish) + Colours + n*step) % Colours); !taken(colour) {
			return colour
		}
	}
	return wish % Colours
}
