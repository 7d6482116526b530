package lossygif

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// The palette's last index is transparent: it leaves the pixel that already shows.
const (
	inks        = 255
	transparent = inks
)

// Neighbours in a smooth patch are at most two levels apart in each channel.
const smoothStep = 9 * 2 * 2

type rgb [3]uint8

// distance is squared, and weighs the channels roughly as the eye does.
func (a rgb) distance(b rgb) int32 {
	r, g, bl := int32(a[0])-int32(b[0]), int32(a[1])-int32(b[1]), int32(a[2])-int32(b[2])
	return 3*r*r + 4*g*g + 2*bl*bl
}

// Sample gathers the colours that a palette is chosen from. The zero value is empty.
type Sample struct{ pixels []rgb }

// Add takes some of a frame's pixels. A dozen frames, spread over the animation, are enough.
func (s *Sample) Add(frame *image.RGBA) {
	const wanted, smoothWeight = 6000, 3
	stride := len(frame.Pix)/4/wanted | 1 // odd, so that it does not keep to a few columns
	for i := 4 * (len(s.pixels) % stride); i < len(frame.Pix); i += 4 * stride {
		colour, weight := rgb(frame.Pix[i:]), 1
		// A poor ink shows most where the picture is smooth.
		if i > 0 && colour.distance(rgb(frame.Pix[i-4:])) <= smoothStep {
			weight = smoothWeight
		}
		for range weight {
			s.pixels = append(s.pixels, colour)
		}
	}
}

// medianCut splits, again and again, the group of pixels that its mean fits worst.
func (s *Sample) medianCut() (colours []rgb) {
	groups := []group{newGroup(s.pixels)}
	for len(groups) < inks {
		slices.SortFunc(groups, func(a, b group) int { return cmp.Compare(b.spread, a.spread) })
		worst := groups[0]
		slices.SortFunc(worst.pixels, func(a, b rgb) int { return cmp.Compare(a[worst.channel], b[worst.channel]) })
		cut := slices.IndexFunc(worst.pixels, func(p rgb) bool { return p[worst.channel] > worst.mean[worst.channel] })
		if cut <= 0 {
			break
		}
		groups[0] = newGroup(worst.pixels[:cut])
		groups = append(groups, newGroup(worst.pixels[cut:]))
	}
	for _, g := range groups {
		colours = append(colours, g.median())
	}
	return colours
}

// group is some pixels, and the channel in which they differ most.
type group struct {
	pixels  []rgb
	mean    rgb
	channel int
	spread  float64
}

func newGroup(pixels []rgb) group {
	g, n := group{pixels: pixels}, float64(max(len(pixels), 1))
	for channel := range g.mean {
		var sum, squares float64
		for _, p := range pixels {
			sum, squares = sum+float64(p[channel]), squares+float64(p[channel])*float64(p[channel])
		}
		g.mean[channel] = uint8(sum / n)
		if spread := squares - sum*sum/n; spread > g.spread {
			g.channel, g.spread = channel, spread
		}
	}
	return g
}

// median keeps a sky's ink true, where the mean would be tinged by whatever flies across it.
func (g group) median() (colour rgb) {
	for channel := range colour {
		slices.SortFunc(g.pixels, func(a, b rgb) int { return cmp.Compare(a[channel], b[channel]) })
		colour[channel] = g.pixels[len(g.pixels)/2][channel]
	}
	return colour
}

// palette finds inks for colours, and remembers them.
type palette struct {
	colours []rgb
	// Of each ink, all the inks, the nearest first.
	neighbours [inks][]uint8
	blends     []blend // by a colour's top blendBits in each channel
}

// blend is the two inks that stand in for a colour.
type blend struct {
	known           bool
	nearest, second uint8
}

const (
	blendBits = 6
	// A dither's second ink is among this many neighbours of the nearest.
	blendReach = 24
)

func newPalette(s *Sample) *palette {
	p := &palette{colours: s.medianCut(), blends: make([]blend, 1<<(3*blendBits))}
	for ink, colour := range p.colours {
		for other := range p.colours {
			p.neighbours[ink] = append(p.neighbours[ink], uint8(other))
		}
		slices.SortStableFunc(p.neighbours[ink], func(a, b uint8) int {
			return cmp.Compare(colour.distance(p.colours[a]), colour.distance(p.colours[b]))
		})
	}
	return p
}

func (p *palette) blendOf(colour rgb) blend {
	const dropped = 8 - blendBits
	b := &p.blends[int(colour[0]>>dropped)<<(2*blendBits)|int(colour[1]>>dropped)<<blendBits|int(colour[2]>>dropped)]
	if !b.known {
		*b = p.choose(colour)
	}
	return *b
}

// choose pairs the nearest ink with the one that brings their mix nearest, without much grain.
func (p *palette) choose(colour rgb) blend {
	const grainCost = 0.1
	b, nearest := blend{known: true}, int32(math.MaxInt32)
	for ink := range p.colours {
		if d := colour.distance(p.colours[ink]); d < nearest {
			b.nearest, b.second, nearest = uint8(ink), uint8(ink), d
		}
	}
	best := 0.0
	for _, ink := range p.neighbours[b.nearest][:min(blendReach, len(p.colours))] {
		share, apart := p.share(colour, b.nearest, ink)
		if gain := share * apart * (share - grainCost*(1-share)); gain > best {
			b.second, best = ink, gain
		}
	}
	return b
}

// share returns how much of a second ink the best mix for a colour has, and how far apart the two are.
func (p *palette) share(colour rgb, first, second uint8) (share, apart float64) {
	a, b := p.colours[first], p.colours[second]
	apart = float64(a.distance(b))
	return max(float64(colour.distance(a)-colour.distance(b))+apart, 0) / max(2*apart, 1), apart
}

var bayer = [4][4]float64{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}

// dithered breaks up the bands of a gradient with a pattern that stands still, so that a sky is written once.
func (p *palette) dithered(colour rgb, x, y int) uint8 {
	b := p.blendOf(colour)
	if share, _ := p.share(colour, b.nearest, b.second); 16*share > bayer[y%4][x%4]+0.5 {
		return b.second
	}
	return b.nearest
}
