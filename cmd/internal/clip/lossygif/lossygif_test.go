package lossygif

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"
)

func picture(size image.Point, colourAt func(x, y int) rgb) *image.RGBA {
	p := image.NewRGBA(image.Rectangle{Max: size})
	for i := range size.X * size.Y {
		c := colourAt(i%size.X, i/size.X)
		p.SetRGBA(i%size.X, i/size.X, color.RGBA{R: c[0], G: c[1], B: c[2], A: 255})
	}
	return p
}

// throughGIF returns the file's size, and each frame as the standard library shows it.
func throughGIF(t rapid.TB, maxBytes int, frames ...*image.RGBA) (size int, shown []*image.RGBA) {
	var colours Sample
	for _, frame := range frames {
		colours.Add(frame)
	}
	e := NewEncoder(Config{Size: frames[0].Rect.Max, Frames: len(frames), Delay: 4, MaxBytes: maxBytes, Comment: "ours"}, &colours)
	for _, frame := range frames {
		e.Add(frame)
	}
	file, err := e.Finish()
	if err != nil {
		t.Fatalf("%v", err)
	}
	animation, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil || len(animation.Image) != len(frames) || !bytes.HasSuffix(file, Ending("ours")) {
		t.Fatalf("%d frames do not come back: %v", len(frames), err)
	}
	screen := image.NewRGBA(frames[0].Rect)
	for _, frame := range animation.Image {
		draw.Draw(screen, frame.Rect, frame, image.Point{}, draw.Over)
		shown = append(shown, &image.RGBA{Pix: bytes.Clone(screen.Pix), Stride: screen.Stride, Rect: screen.Rect})
	}
	return len(file), shown
}

func TestPicturesOfFewColoursComeBackExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Up to here every pixel is sampled.
		size := image.Pt(rapid.IntRange(1, 130).Draw(t, "width"), rapid.IntRange(1, 90).Draw(t, "height"))
		random, levels := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), rapid.IntRange(1, 6).Draw(t, "levels")
		level := func() uint8 { return uint8(51 * random.IntN(levels)) }
		frames := []*image.RGBA{picture(size, func(int, int) rgb { return rgb{level(), level(), level()} })}
		for _, changed := range rapid.SliceOfN(rapid.Float64Range(0, 1), 0, 2).Draw(t, "changes") {
			before := frames[len(frames)-1]
			frames = append(frames, picture(size, func(x, y int) rgb {
				if random.Float64() < changed {
					return rgb{level(), level(), level()}
				}
				return rgb(before.Pix[before.PixOffset(x, y):])
			}))
		}
		_, shown := throughGIF(t, 1<<20, frames...)
		for n := range frames {
			if !bytes.Equal(shown[n].Pix, frames[n].Pix) {
				t.Fatalf("frame %d differs", n)
			}
		}
	})
}

func TestNoiseKeepsWithinTheLimit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var frames []*image.RGBA
	for range 12 {
		frames = append(frames, picture(image.Pt(96, 54), func(int, int) rgb {
			return rgb{uint8(random.Uint32()), uint8(random.Uint32()), uint8(random.Uint32())}
		}))
	}
	for _, limit := range []int{14_000, 30_000, 60_000} {
		if size, _ := throughGIF(t, limit, frames...); size > limit || size < limit/2 {
			t.Errorf("%d bytes, for a limit of %d", size, limit)
		}
	}
}

// A crowd of colours crosses a sky, and leaves it few inks.
func TestASkyHasNoBandsAndKeepsNoStain(t *testing.T) {
	const side, crowd, block = 128, 48, 8
	random := rand.New(rand.NewPCG(1, 0))
	var frames []*image.RGBA
	for left := 0; left <= side+crowd; left += crowd / 2 {
		frames = append(frames, picture(image.Pt(side, side), func(x, y int) rgb {
			if x >= left && x < left+crowd {
				return rgb{uint8(random.Uint32()), uint8(random.Uint32()), uint8(random.Uint32())}
			}
			return rgb{uint8(20 + y), uint8(16 + y/3), uint8(70 + y/4)}
		}))
	}
	_, shown := throughGIF(t, 1<<20, frames...)
	got, want, worst := shown[len(shown)-1], frames[len(frames)-1], 0.0
	off := func(x, y int) (mean float64) {
		for i := range 4 * block {
			at := got.PixOffset(x+i%block, y+i/block)
			mean += (float64(got.Pix[at]) - float64(want.Pix[at])) / (4 * block)
		}
		return mean
	}
	// The edge of a band or a stain is a step in the error, between one patch and the next.
	for y := 2 * block; y < side-2*block; y++ {
		for x := 0; x < side-block; x += block {
			worst = max(worst, math.Abs(off(x, y)-off(x, y+4)), math.Abs(off(x, y)-off(x+block, y)))
		}
	}
	if worst > 3 {
		t.Errorf("the sky has a step of %.1f levels", worst)
	}
}
