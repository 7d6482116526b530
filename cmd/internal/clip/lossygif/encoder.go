// Package lossygif prepares an animation for image/gif, so that the file keeps within a given size.
//
// All frames share one palette, and each holds only what has changed. Where the
// picture moves, a pixel may take a neighbour's colour, which compresses better.
// How far off that colour may be follows the bytes that are left.
package lossygif

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"math"
	"slices"
)

// The parts of a GIF that are joined here.
const (
	headerBytes = 13 + 3*(inks+1) // with the palette
	loopForEver = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	commentMark = "\x21\xfe"
	trailer     = "\x3b"
)

// Config describes an animation.
type Config struct {
	Size     image.Point
	Frames   int    // at most
	Delay    int    // of each frame, in hundredths of a second
	MaxBytes int    // of the file. It must leave room for the first frame, and 50 bytes for each other
	Comment  string // of 1 to 255 bytes
}

// Encoder makes one GIF in memory.
type Encoder struct {
	config    Config
	frame     frame
	file      []byte
	waiting   []byte // the newest picture, which is written once the next is known
	written   int
	tolerance float64
	err       error
}

// NewEncoder begins an animation that loops for ever.
func NewEncoder(config Config, colours *Sample) *Encoder {
	palette, table := newPalette(colours), slices.Repeat(color.Palette{color.Black}, inks+1)
	for ink, c := range palette.colours {
		table[ink] = color.RGBA{R: c[0], G: c[1], B: c[2], A: 255}
	}
	table[transparent] = color.Transparent
	inks := image.NewPaletted(image.Rectangle{Max: config.Size}, table)
	return &Encoder{config: config, tolerance: unnoticed, frame: frame{palette, make([]pixel, len(inks.Pix)), inks, true}}
}

// Add appends an opaque picture of the animation's size.
func (e *Encoder) Add(picture *image.RGBA) {
	if e.waiting != nil {
		e.write(picture.Pix)
	}
	e.waiting = append(e.waiting[:0], picture.Pix...)
}

// Finish returns the whole file, once a picture has been added.
func (e *Encoder) Finish() ([]byte, error) {
	e.write(nil)
	return append(e.file, Ending(e.config.Comment)...), e.err
}

// write appends the waiting picture, and steers the tolerance by its size. A frame may take four
// shares of the room, as at a cut, but must leave half a share for each that is to come.
func (e *Encoder) write(following []byte) {
	room, left := e.config.MaxBytes-len(e.file)-len(Ending(e.config.Comment)), max(e.config.Frames-e.written, 1)
	share := max(room/left, 1)
	most, start := min(4*share, room-(left-1)*share/2), len(e.file)
	f := &e.frame
	f.load(e.waiting, following)
	e.written++
	for tolerance := e.tolerance; ; tolerance *= 2 {
		f.choose(int32(tolerance))
		if e.appendFrame(start, f.inks); f.opening || len(e.file)-start <= most {
			break
		} else if tolerance > widest { // the frame before stays
			e.appendFrame(start, &image.Paletted{Pix: []uint8{transparent}, Stride: 1, Rect: image.Rect(0, 0, 1, 1), Palette: f.inks.Palette})
			return
		}
	}
	if !f.opening {
		// Aiming low leaves a reserve, so that the last frames look no worse than the rest.
		excess := float64(len(e.file)-start) / (0.97 * float64(share))
		e.tolerance = min(max(e.tolerance*math.Pow(excess, 1.5), unnoticed), widest)
	}
	f.show()
}

// appendFrame cuts the file at a place, and adds a frame there. The frame is taken out of a GIF of
// its own, since gif.EncodeAll tells no frame's size and wants them all at once: 3 GB for the largest clip.
func (e *Encoder) appendFrame(at int, inks *image.Paletted) {
	var alone bytes.Buffer
	err := gif.EncodeAll(&alone, &gif.GIF{
		Image: []*image.Paletted{inks}, Delay: []int{e.config.Delay}, Disposal: []byte{gif.DisposalNone},
		Config: image.Config{ColorModel: inks.Palette, Width: e.config.Size.X, Height: e.config.Size.Y},
	})
	if err != nil {
		e.err = err
		return
	}
	header := alone.Next(headerBytes)
	if e.file = e.file[:at]; at == 0 {
		e.file = append(append(e.file, header...), loopForEver...)
	}
	e.file = append(e.file, bytes.TrimSuffix(alone.Bytes(), []byte(trailer))...)
}

// Ending returns the last bytes of every file with a given comment.
func Ending(comment string) []byte {
	return append(append([]byte(commentMark), byte(len(comment))), comment+"\x00"+trailer...)
}
