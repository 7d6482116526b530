package lossygif

import "image"

// Tolerances are in the units of rgb.distance.
const (
	// unnoticed is always allowed where the picture moves: five levels of 255 in each channel.
	unnoticed = 9 * 5 * 5
	// Past widest there would be no picture left.
	widest = 9 * 128 * 128
	// A pixel at rest is allowed this many times less, or all that passes would leave a stain.
	stillness = 40
	// One in a smooth patch is allowed this many times less, or a sky would be streaked.
	smoothness = 200
	// A pixel that is about to change hides an error of this many times the change.
	masking = 24
	// What is left of the frame before counts this many times, since it reads as a smear.
	staleness = 2
)

// What an ink is taken to cost once compressed, in tenths of what a fresh one does.
const (
	costOfLeft        = 0
	costOfTransparent = 2
	costOfAbove       = 6
	costOfFresh       = 10
)

// pixel is one place in the frame that is being written.
type pixel struct {
	colour rgb   // as it was given
	ink    uint8 // that stands for it best
	shown  uint8 // by the frame before
	smooth bool
	change int32 // until the next frame
}

// frame is the picture that is being written, over what the GIF shows so far.
type frame struct {
	palette *palette
	pixels  []pixel
	inks    *image.Paletted // as written
	opening bool            // there is no frame before
}

// load takes a picture's bytes, and those of the one that follows.
// The last has none, and is taken to change as much as it just did.
func (f *frame) load(picture, following []byte) {
	width := f.inks.Stride
	for i := range f.pixels {
		p, colour := &f.pixels[i], rgb(picture[4*i:])
		if f.opening || colour != p.colour {
			p.colour, p.ink = colour, f.palette.dithered(colour, i%width, i/width)
		}
		if following != nil {
			p.change = colour.distance(rgb(following[4*i:]))
		}
		p.smooth = i >= width && max(colour.distance(f.pixels[i-1].colour), colour.distance(f.pixels[i-width].colour)) <= smoothStep
	}
}

// choose gives each pixel the ink whose cost and error together are least.
func (f *frame) choose(tolerance int32) {
	inks, width := f.inks.Pix, f.inks.Stride
	for i := range f.pixels {
		p := &f.pixels[i]
		target, allowed := p.colour, p.allowance(tolerance)
		if p.change == 0 {
			target = f.palette.colours[p.ink] // so that the dither is kept
		}
		best, least := p.ink, costOfFresh*allowed
		try := func(ink uint8, cost int32) {
			shows, weight := ink, int32(costOfFresh)
			if ink == transparent {
				shows, weight = p.shown, staleness*weight
			}
			if cost *= allowed; shows != p.ink {
				cost += weight * target.distance(f.palette.colours[shows])
			}
			if cost < least {
				best, least = ink, cost
			}
		}
		if i > 0 {
			try(inks[i-1], costOfLeft)
		}
		if !f.opening && least > 0 {
			try(transparent, costOfTransparent)
		}
		if i >= width && least > 0 {
			try(inks[i-width], costOfAbove)
		}
		inks[i] = best
	}
}

// allowance returns the error that is worth a fresh ink.
func (p *pixel) allowance(tolerance int32) int32 {
	allowed := (tolerance-unnoticed)/stillness + 1
	if p.change > 0 {
		allowed = min(allowed+2*unnoticed+masking*p.change, tolerance)
	}
	if p.smooth {
		return min(allowed, unnoticed+tolerance/smoothness)
	}
	return allowed
}

// show notes that the chosen inks are in the file.
func (f *frame) show() {
	for i, ink := range f.inks.Pix {
		if ink != transparent {
			f.pixels[i].shown = ink
		}
	}
	f.opening = false
}
