package game

const (
	wavesPerBoss = 6
	wavesPerRank = 15
)

// The order in which an endless run brings the breeds in.
var (
	endlessBreeds = [...]Breed{BreedRider, BreedThorn, BreedMite, BreedGunner, BreedBulwark, BreedPikeman, BreedBomber, BreedDuellist}
	endlessBosses = [...]Breed{BreedRam, BreedMatron, BreedKing}
)

// endlessWave makes up a wave. Between bosses, one that brings in a breed alone takes
// turns with a mix of those met so far. With Rules.Seed it is the same in every match.
func (s *State) endlessWave(number int) (l lineUp) {
	if number%wavesPerBoss == 0 {
		l.foes[0], l.count, l.atOnce = endlessBosses[(number/wavesPerBoss-1)%len(endlessBosses)], 1, 1
		return l
	}
	nth := number - number/wavesPerBoss // among those that are no boss
	known := min(nth/2+1, len(endlessBreeds))
	l.count, l.atOnce = min(2+nth/2, MaxStageFoes), min(2+nth/5, MaxAtOnce)
	alone := nth%2 == 0 && nth/2 < len(endlessBreeds)
	seed := uint64(s.Round.Rules.Seed)
	if seed == 0 {
		seed = mix(s.Seed + uint64(s.Round.Number))
	}
	for i := range l.count {
		if l.foes[i] = endlessBreeds[known-1]; !alone {
			l.foes[i] = endlessBreeds[mix(mix(seed)^uint64(number)<<8^uint64(i))%uint64(known)]
		}
	}
	return l
}
