package game

// purpose keeps the draws for different things apart.
type purpose uint64

const (
	forLineUp purpose = iota + 1
	forSpawn
	forItem
	forItemWait
	forTie
	forArrival
	forEgg
	forVariant
	forObjective
	forLuckyDip
)

// random returns a number that depends on the seed and its arguments alone. No
// generator is stepped, so one wrong guess cannot reroll everything after it.
func (s *State) random(why purpose, owner DragonID, count uint32) uint32 {
	return uint32(mix(mix(s.Seed+uint64(why)*0x9e3779b97f4a7c15)^(uint64(owner)<<32|uint64(count))) >> 32)
}

// mix is the finaliser of SplitMix64.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
