package balance

import (
	"math"
	"math/rand/v2"
	"slices"

	"wyrmlance/game"
)

// coinChance returns how likely a fair coin is to split at least as unevenly
// as heads and tails: the exact two-sided binomial test.
func coinChance(heads, tails int) float64 {
	logFactorial := func(n int) float64 {
		value, _ := math.Lgamma(float64(n + 1))
		return value
	}
	n, chance := heads+tails, 0.0
	for k := range min(heads, tails) + 1 {
		chance += 2 * math.Exp(logFactorial(n)-logFactorial(k)-logFactorial(n-k)-float64(n)*math.Ln2)
	}
	return min(chance, 1)
}

// scored is a rider's score in a round, and the group that they belonged to.
type scored struct{ group, score int }

const shuffles = 9999

// groupChance returns how likely the groups' scores are to differ as much as
// they do if the group makes no difference. It is a permutation test: scores
// are shuffled within each round, so it assumes nothing about their spread.
func groupChance(rounds [][]scored) float64 {
	observed := spread(rounds)
	shuffled := make([][]scored, len(rounds))
	for i := range rounds {
		shuffled[i] = slices.Clone(rounds[i])
	}
	random := rand.New(rand.NewPCG(1, 1))
	asLarge := 1
	for range shuffles {
		for _, r := range shuffled {
			random.Shuffle(len(r), func(i, j int) { r[i].score, r[j].score = r[j].score, r[i].score })
		}
		if spread(shuffled) >= observed {
			asLarge++
		}
	}
	return float64(asLarge) / (shuffles + 1)
}

// spread is the sum of squares between groups, of scores less their round's mean.
func spread(rounds [][]scored) float64 {
	var groups [max(game.MaxRiders, game.MaxSpawns)]struct{ sum, count float64 }
	for _, r := range rounds {
		total := 0
		for _, s := range r {
			total += s.score
		}
		for _, s := range r {
			groups[s.group].sum += float64(s.score) - float64(total)/float64(len(r))
			groups[s.group].count++
		}
	}
	squares := 0.0
	for _, g := range groups {
		squares += g.sum * g.sum / max(g.count, 1)
	}
	return squares
}
