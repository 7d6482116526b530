package gfx

// Rand gives the same numbers for the same seed, so that a particle needs no memory.
type Rand uint64

// Float returns the next number from 0 up to 1.
func (d *Rand) Float() float64 {
	*d += 0x9e3779b97f4a7c15
	x := uint64(*d)
	x = (x ^ x>>31) * 0xd6e8feb86659fd93
	x = (x ^ x>>29) * 0xd6e8feb86659fd93
	return float64(x>>11) / (1 << 53)
}

// Between returns the next number from low up to high.
func (d *Rand) Between(low, high float64) float64 { return Mix(low, high, d.Float()) }

// Hash returns a number from 0 up to 1 that depends on a and b alone.
func Hash(a, b int) float64 {
	d := Rand(uint64(a)<<32 ^ uint64(b))
	return d.Float()
}
