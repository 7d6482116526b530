package smooth

import "wyrmlance/game"

// Course is what a trial adds to a view. No state holds it, so whoever flies the trial sets it.
type Course struct {
	Rings  []Vec // those still to pass, in order
	Radius float64
	// Targets are the rivals to be beaten from a distance.
	Targets []game.DragonID
	// Best is the player's best run, which shows as plainly as BestOpacity says.
	Best        Dragon
	BestOpacity float64
}
