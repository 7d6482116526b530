package bot

import "wyrmlance/game"

var (
	stems = [...]string{"Ash", "Cinder", "Ember", "Flint", "Soot", "Slag", "Scorch", "Smoke", "Char", "Brim", "Pyre"}
	tails = [...]string{"wing", "claw", "tail", "fang", "horn", "scale", "maw", "spur"}
)

// Name returns the name of the nth bot. Any 88 in a row are different.
func Name(n int) game.Name {
	// The two lengths share no factor, so the pairs repeat only after their product.
	i := uint(n)
	return game.NewName(stems[i%uint(len(stems))] + tails[i%uint(len(tails))])
}
