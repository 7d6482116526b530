package lossygif

import "math"

// Tolerances are in the units of rgb.distance.
const (
	// unnoticed is always allowed where the picture moves: five levels of 255 in each channel.
	unnoticed = 9 * 5 * 5
	// Past widest there would be no picture left.
	widest = 9 * 128 * 128
	// A pixel at rest is allowed this many times less, or all that passes would leave a stain.
	stillness = 40
	// A pixel that is about to change hides an error of this many times the change.
	masking = 24
	// What is left of the frame before counts this many times, since it reads as a smear.
	staleness = 2
	// A string may begin with any of this many inks near the right one.
	firstInks = 12
)

// pixel is one place in the frame that is being written.
type pixel struct {
	colour rgb   // as it was given
	ink    uint8 // that stands for it best
	change int32 // until the next frame
	shown  uint8 // by the frame before

	target  rgb
	allowed int32
}

// matcher covers a frame with strings from the LZW dictionary, each as long as the tolerance lets it be.
type matcher struct {
	palette *palette
	pixels  []pixel
	inks    []uint8 // as written
	lzw     lzw

	opening bool    // there is no frame before
	weight  float32 // of an error, against one more pixel covered
	best    match
}

type match struct {
	code uint16
	end  int
	gain float32
}

// compress returns the frame's codes, and fills m.inks.
func (m *matcher) compress(tolerance int32) []byte {
	for i := range m.pixels {
		p := &m.pixels[i]
		p.target, p.allowed = p.colour, (tolerance-unnoticed)/stillness
		if p.change == 0 {
			p.target = m.palette.colours[p.ink] // so that the dither is kept
		} else {
			p.allowed = min(p.allowed+2*unnoticed+masking*p.change, tolerance)
		}
	}
	m.weight = 0.5 / float32(tolerance)
	m.lzw.begin()
	for at := 0; at < len(m.pixels); at = m.best.end {
		m.best.gain = -math.MaxFloat32
		m.visit(transparent, at, 0)
		near := m.palette.neighbours[m.pixels[at].ink]
		for _, ink := range near[:min(firstInks, len(near))] {
			m.visit(uint16(ink), at, 0)
		}
		m.lzw.emit(m.best.code, m.inks[at:m.best.end])
	}
	return m.lzw.end()
}

// hold returns the codes of one transparent pixel.
func (m *matcher) hold() []byte {
	for i := range m.inks {
		m.inks[i] = transparent
	}
	m.lzw.begin()
	m.lzw.emit(transparent, m.inks[:1])
	return m.lzw.end()
}

// visit tries a string whose last ink falls on a pixel, and all that grow from it.
func (m *matcher) visit(code uint16, at int, gain float32) {
	entry, p, miss := &m.lzw.entries[code], &m.pixels[at], int32(0)
	switch {
	case entry.ink == transparent && m.opening:
		return
	case entry.ink == transparent && p.shown != p.ink:
		miss = staleness * p.target.distance(m.palette.colours[p.shown])
	case entry.ink != transparent && entry.ink != p.ink:
		miss = p.target.distance(m.palette.colours[entry.ink])
	}
	if miss > p.allowed {
		return
	}
	if gain += 1 - float32(miss)*m.weight; gain > m.best.gain {
		m.best = match{code, at + 1, gain}
	}
	for child := entry.child; child != 0 && at+1 < len(m.pixels); child = m.lzw.entries[child].sibling {
		m.visit(child, at+1, gain)
	}
}
