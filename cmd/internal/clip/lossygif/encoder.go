// Package lossygif writes an animation as a GIF that keeps within a given size.
//
// All frames share one palette, and each holds only what has changed. Where the
// picture moves, a pixel may take a colour near its own if that compresses better.
// How near follows the bytes that are left. image/gif can do neither.
package lossygif

import (
	"encoding/binary"
	"image"
	"math"
	"slices"
)

// Config describes an animation.
type Config struct {
	Size     image.Point
	Frames   int // at most
	Delay    int // of each frame, in hundredths of a second
	MaxBytes int // of the file. It must leave room for the first frame, and 50 bytes for each other
	Comment  string
}

// Encoder makes one GIF in memory.
type Encoder struct {
	config    Config
	matcher   matcher
	file      []byte
	waiting   []byte // the newest frame, which is written once the next is known
	written   int
	tolerance float64
}

// NewEncoder begins an animation that loops for ever.
func NewEncoder(config Config, colours *Sample) *Encoder {
	pixels, palette := config.Size.X*config.Size.Y, newPalette(colours)
	e := &Encoder{
		config: config, tolerance: unnoticed,
		matcher: matcher{palette: palette, pixels: make([]pixel, pixels), inks: make([]uint8, pixels), opening: true},
	}
	const hasFullPalette = 0xf7
	e.file = append(appendSize([]byte("GIF89a"), config.Size), hasFullPalette, 0, 0)
	var table [inks + 1]rgb
	copy(table[:], palette.colours)
	for _, colour := range table {
		e.file = append(e.file, colour[:]...)
	}
	e.file = append(e.file, "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"...)
	return e
}

// Add appends an opaque frame of the animation's size.
func (e *Encoder) Add(frame *image.RGBA) {
	if e.waiting != nil {
		e.write(frame.Pix)
	}
	e.waiting = append(e.waiting[:0], frame.Pix...)
}

// Finish returns the whole file, once a frame has been added.
func (e *Encoder) Finish() []byte {
	e.write(nil)
	return append(e.file, Ending(e.config.Comment)...)
}

// write writes the waiting frame. The last has none following, and is taken to change as much as it just did.
func (e *Encoder) write(following []byte) {
	m := &e.matcher
	for i := range m.pixels {
		p, colour := &m.pixels[i], rgb(e.waiting[4*i:])
		if m.opening || colour != p.colour {
			p.colour, p.ink = colour, m.palette.dithered(colour, i%e.config.Size.X, i/e.config.Size.X)
		}
		if following != nil {
			p.change = colour.distance(rgb(following[4*i:]))
		}
	}
	e.fit()
	for i, ink := range m.inks {
		if ink != transparent {
			m.pixels[i].shown = ink
		}
	}
	m.opening, e.written = false, e.written+1
}

// fit appends the frame, and steers the tolerance by its size. A frame may take four
// shares of the room, as at a cut, but must leave half a share for each that is to come.
func (e *Encoder) fit() {
	room, left := e.config.MaxBytes-len(e.file)-len(Ending(e.config.Comment)), max(e.config.Frames-e.written, 1)
	share := max(room/left, 1)
	most, start := min(4*share, room-(left-1)*share/2), len(e.file)
	m := &e.matcher
	for tolerance := e.tolerance; ; tolerance *= 2 {
		e.file = e.appendFrame(e.file[:start], e.config.Size, m.compress(int32(tolerance)))
		if m.opening {
			return
		} else if len(e.file)-start <= most {
			break
		} else if tolerance > widest { // the frame before stays
			e.file = e.appendFrame(e.file[:start], image.Pt(1, 1), m.hold())
			return
		}
	}
	// Aiming low leaves a reserve, so that the last frames look no worse than the rest.
	excess := float64(len(e.file)-start) / (0.97 * float64(share))
	e.tolerance = min(max(e.tolerance*math.Pow(excess, 1.5), unnoticed), widest)
}

func appendSize(dst []byte, size image.Point) []byte {
	return binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(dst, uint16(size.X)), uint16(size.Y))
}

func (e *Encoder) appendFrame(dst []byte, size image.Point, codes []byte) []byte {
	const staysAndHasTransparency, literalBits = 1<<2 | 1, 8
	dst = binary.LittleEndian.AppendUint16(append(dst, 0x21, 0xf9, 4, staysAndHasTransparency), uint16(e.config.Delay))
	dst = append(appendSize(append(dst, transparent, 0, 0x2c, 0, 0, 0, 0), size), 0, literalBits)
	return appendBlocks(dst, codes)
}

func appendBlocks(dst, data []byte) []byte {
	for block := range slices.Chunk(data, 255) {
		dst = append(append(dst, byte(len(block))), block...)
	}
	return append(dst, 0)
}

// Ending returns the last bytes of every file with a given comment.
func Ending(comment string) []byte {
	return append(appendBlocks([]byte{0x21, 0xfe}, []byte(comment)), 0x3b)
}
