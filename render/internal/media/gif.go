package main

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"slices"
)

type rgb [3]uint8

func (a rgb) distance(b rgb) (sum int) {
	for i := range a {
		sum += (int(a[i]) - int(b[i])) * (int(a[i]) - int(b[i]))
	}
	return sum
}

// dithered breaks up the bands in the sky with a pattern that stands still.
func (a rgb) dithered(x, y int) rgb {
	for i := range a {
		a[i] = uint8(min(max(int(a[i])+[2][2]int{{-3, 1}, {3, -1}}[y%2][x%2], 0), 255))
	}
	return a
}

// differences turns each frame into the pixels that have changed.
func differences(frames []*image.RGBA, colours color.Palette) *gif.GIF {
	withClear := append(slices.Clone(colours), color.Transparent)
	out := &gif.GIF{Config: image.Config{ColorModel: withClear, Width: animationWidth, Height: animationHeight}}
	nearest, shown, inks := map[rgb]uint8{}, make([]rgb, animationWidth*animationHeight), make([]uint8, animationWidth*animationHeight)
	for n, frame := range frames {
		changes := image.NewPaletted(frame.Rect, withClear)
		for i := range changes.Pix {
			want := rgb(frame.Pix[4*i:])
			// A pixel that has come to rest is put right, or all that passes would leave a stain.
			settled := n > 2 && want == rgb(frames[n-1].Pix[4*i:]) && want == rgb(frames[n-3].Pix[4*i:])
			if n > 0 && (want == shown[i] || !settled && want.distance(shown[i]) <= unnoticed) {
				changes.Pix[i] = uint8(len(colours))
				continue
			}
			shown[i], want = want, want.dithered(i%animationWidth, i/animationWidth)
			index, known := nearest[want]
			if !known {
				index = uint8(colours.Index(color.RGBA{R: want[0], G: want[1], B: want[2], A: 255}))
				nearest[want] = index
			}
			changes.Pix[i] = index
			if n > 0 && index == inks[i] {
				changes.Pix[i] = uint8(len(colours))
			}
			inks[i] = index
		}
		out.Image, out.Delay, out.Disposal = append(out.Image, changes), append(out.Delay, frameDelay), append(out.Disposal, gif.DisposalNone)
	}
	return out
}

// medianCut picks colours by splitting, again and again, the group of pixels that its mean fits worst.
func medianCut(frames []*image.RGBA, count int) color.Palette {
	var sample []rgb
	for n, frame := range frames {
		for i := 4 * n; i < len(frame.Pix); i += 4 * 151 {
			sample = append(sample, rgb(frame.Pix[i:]))
		}
	}
	groups := []group{newGroup(sample)}
	for len(groups) < count {
		slices.SortFunc(groups, func(a, b group) int { return cmp.Compare(b.spread, a.spread) })
		worst := groups[0]
		slices.SortFunc(worst.pixels, func(a, b rgb) int { return cmp.Compare(a[worst.channel], b[worst.channel]) })
		cut := slices.IndexFunc(worst.pixels, func(p rgb) bool { return p[worst.channel] > worst.mean[worst.channel] })
		if cut <= 0 {
			break
		}
		groups = append(groups, newGroup(worst.pixels[cut:]))
		groups[0] = newGroup(worst.pixels[:cut])
	}
	var colours color.Palette
	for _, g := range groups {
		colours = append(colours, color.RGBA{R: g.mean[0], G: g.mean[1], B: g.mean[2], A: 255})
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
	g, n := group{pixels: pixels}, float64(len(pixels))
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
