package campaign

import (
	"wyrmlance/cmd/internal/progress"
	"wyrmlance/game"
)

// crestPoints is what each crest takes. A trial's best medal is 1 point for bronze, 2 for silver and 3 for gold.
var crestPoints = [game.Crests]int{0, 1, 3, 6, 10, 15, 21, 28, 36, 44, 52, 60, 72}

// Wardrobe is how many crests and patterns a player can wear, counting from the first. They change no rule.
type Wardrobe struct {
	Crests, Patterns int
	PointsToGo       int // for the next crest; the next pattern takes one more stage
}

// WardrobeOf returns what medals and stages have unlocked.
func WardrobeOf(p *progress.Progress) Wardrobe {
	points := 0
	for medal, count := range p.TrialMedals() {
		points += medal * count
	}
	won, _ := StagesWon(p)
	w := Wardrobe{Patterns: min(1+won, game.Patterns)}
	for w.Crests < game.Crests && crestPoints[w.Crests] <= points {
		w.Crests++
	}
	if w.Crests < game.Crests {
		w.PointsToGo = crestPoints[w.Crests] - points
	}
	return w
}
