package netreport

import "math"

// histogram counts millions of values in bins that are 0.5% wide.
type histogram struct {
	bins  [4096]uint32
	count int
}

const (
	binsPerE = 200
	// binScale sets the width of the bins near zero, where they are even.
	binScale = 0.05
)

func (h *histogram) add(value float64) {
	bin := 0
	// Most errors and jerks are nil, and the logarithm is the meter's largest cost.
	if value > binScale/binsPerE/2 {
		bin = int(math.Log(1+value/binScale)*binsPerE + 0.5)
	}
	h.bins[min(max(bin, 0), len(h.bins)-1)]++
	h.count++
}

func (h *histogram) merge(other *histogram) {
	for i, n := range other.bins {
		h.bins[i] += n
	}
	h.count += other.count
}

// quantile returns NaN if nothing was counted, so that no target is met by default.
func (h *histogram) quantile(share float64) float64 {
	left := int(math.Ceil(share * float64(h.count)))
	for bin, n := range h.bins {
		if left -= int(n); left <= 0 && h.count > 0 {
			return math.Expm1(float64(bin)/binsPerE) * binScale
		}
	}
	return math.NaN()
}
