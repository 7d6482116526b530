package scenery

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/smooth"
)

// regrowNotice is how many ticks before its return a fallen ledge begins to show.
const regrowNotice = 24

const longestRoot = 46

// slab is a ledge on screen.
type slab struct {
	smooth.Box
	index   int
	masonry *sprites.Masonry
	icy     bool
	opacity float64
	tremor  float64 // how far its blocks shake
}

// Ledges draws the rock that riders stand on and fly into, the ceiling included.
func Ledges(s *gfx.Batch, view *smooth.View) {
	theme, tuning := palette.ThemeNamed(view.Arena.Theme), view.State.Round.Tuning()
	ceiling(s, theme)
	// All that is only for show lies behind all that is solid.
	for _, solid := range [...]bool{false, true} {
		for i, box := range view.Ledges[:min(len(view.Ledges), len(view.Arena.Ledges))] {
			if box.Y+box.H+longestRoot < s.Top || box.Y-sprites.BlockSize > s.Bottom {
				continue
			}
			l := slabOf(view, &tuning, i)
			for p := range s.Copies(geom.Pt(box.X+box.W/2, s.Top), box.W/2+4) {
				l.X = p.X - box.W/2
				if solid {
					l.draw(s, theme, view.Lava)
				} else {
					l.adorn(s, theme)
				}
			}
		}
	}
}

func slabOf(view *smooth.View, tuning *game.Tuning, i int) slab {
	l := slab{Box: view.Ledges[i], index: i, masonry: landmarkOf(view.Arena.Theme).masonry, opacity: 1, icy: tuning.Slippery()}
	switch ledge, state := &view.Arena.Ledges[i], view.State.Ledges[i]; {
	case state.Gone > 0:
		l.masonry, l.opacity = &sprites.Rubble, 0.1+0.45*gfx.Clamp(1-float64(state.Gone)/regrowNotice)
	case tuning.Crumbles(ledge):
		l.masonry, l.tremor = &sprites.Rubble, 2.4*math.Sqrt(float64(state.Wear)/game.CrumbleTicks)
	case ledge.Travel != game.Vec{}:
		l.masonry = &sprites.Iron
	}
	return l
}

// adorn hangs roots under the ledge, longest in the middle, and stands props on it.
func (l *slab) adorn(s *gfx.Batch, theme *palette.Theme) {
	count := math.Round(l.W / 26)
	for i := range int(count) {
		t := (float64(i) + 0.5) / count
		x, rng := l.X+l.W*t, gfx.Rand(l.index<<16+i)
		if x < s.Left-30 || x > s.Right+30 {
			continue
		}
		length := min(l.W/3, longestRoot) * math.Sqrt(math.Sin(math.Pi*t)) * rng.Between(0.5, 1)
		if l.masonry.Rooted && t*l.W > 17 && (1-t)*l.W > 17 {
			root := gfx.At(geom.Pt(x, l.Y+l.H-1)).Stretched(1.25, length/sprites.Root.Bottom)
			s.Put(sprites.Root, root, gfx.Inks(theme.Rock, theme.Lava).Shaded(0.85))
		}
		if prop := l.masonry.Props[int(rng.Float()*3)]; prop != nil && rng.Float() < 0.26 && l.W > 60 {
			s.Put(prop, gfx.At(geom.Pt(x, l.Y)).Stretched(float64(i%2*2-1), 1).Scaled(rng.Between(0.7, 0.9)), gfx.Inks(theme.Rock, theme.Turf))
		}
	}
}

// joint returns the x of the left side of a column of blocks.
func (l *slab) joint(column, columns int) float64 {
	place := float64(column)
	if l.masonry.Wild && column > 0 && column < columns {
		place += 0.6 * (gfx.Hash(l.index+99, column) - 0.5)
	}
	return l.X + l.W*place/float64(columns)
}

func (l *slab) draw(s *gfx.Batch, theme *palette.Theme, lava float64) {
	columns, rows := int(max(math.Round(l.W/sprites.BlockSize), 1)), max(math.Round(l.H/sprites.BlockSize), 1)
	h := l.H / rows
	// The nearer the lava, the warmer the rock.
	heat := 0.06 + 0.16*gfx.Clamp(1-(lava-l.Y-l.H)/420)
	fire := palette.Mix(theme.Lava, theme.Molten, 0.15+l.tremor/3)
	inkAt := func(row float64) gfx.Ink {
		warmth := heat * gfx.Clamp(1-(rows-row)*h/60) * row / rows
		return gfx.Inks(palette.Mix(theme.Rock, theme.Lava, warmth), fire).Faded(l.opacity)
	}
	turf := gfx.Plain(theme.Turf).Faded(l.opacity)
	if l.masonry == &sprites.Rubble {
		turf = gfx.Plain(palette.Mix(theme.Molten, palette.Text, 0.5-l.tremor/4)).Faded(l.opacity)
	}
	caps := &l.masonry.Caps
	if l.icy {
		caps, turf = &sprites.Ice, gfx.Plain(palette.Hex(0x9cf0ff)).Faded(l.opacity)
	}
	outline := gfx.At(geom.Pt(l.X-1.5, l.Y-1.5)).Stretched((l.W+3)/sprites.Square.Right, (l.H+1.5)/sprites.Square.Bottom)
	s.Put(sprites.Square, outline, gfx.Silhouette(palette.Fade(palette.Ink, l.opacity*l.opacity)))
	for column := range columns {
		x, next := l.joint(column, columns), l.joint(column+1, columns)
		if next < s.Left-2 || x > s.Right+2 {
			continue
		}
		shake, rng := l.tremor*math.Sin(s.Time*3.1+float64(column)*2.4), gfx.Rand(l.index<<20+column)
		top, pick := gfx.At(geom.Pt(x+shake/2, l.Y+shake)).Stretched((next-x)/sprites.BlockSize, 1), int(rng.Float()*3)
		hang := top.Moved(0, l.H)
		if l.masonry.Wild {
			hang = hang.Stretched(1, rng.Between(0.4, 1))
		}
		s.Put(l.masonry.Hang[pick], hang, inkAt(rows))
		for row := 0.0; row < rows; row++ {
			if y := l.Y + row*h; y+h > s.Top && y < min(s.Bottom, lava+waveHeight) {
				block := top.Moved(0, row*h).Stretched(1, h/sprites.BlockSize)
				s.PutLit(l.masonry.Blocks[(pick+int(rows-1-row))%3], block, inkAt(row), inkAt(row+1))
			}
		}
		s.Put(caps[int(rng.Float()*3)], top, turf)
		if l.icy {
			s.Dot(sprites.Glint, top.Point(12, 1), 10*gfx.Ease(0.85, 1, math.Sin(s.Time/7+40*rng.Float()))*l.opacity, gfx.Plain(palette.White))
		}
	}
	if rows > 2 {
		// A wall is flown into from the side, so its sides are as plain as a ledge's top.
		for _, x := range [...]float64{l.X, l.X + l.W - 2} {
			side := gfx.At(geom.Pt(x, l.Y+4)).Stretched(2/sprites.Square.Right, (l.H-4)/sprites.Square.Bottom)
			s.PutLit(sprites.Square, side, turf.Faded(0.7), gfx.Plain(fire).Faded(0.6*l.opacity))
		}
	}
}

// ceiling draws a fringe of rock whose roots are at y = 0.
func ceiling(s *gfx.Batch, theme *palette.Theme) {
	if s.Top > 16 {
		return
	}
	s.Band(s.Top, 1, theme.Ridge, theme.Ridge)
	count := math.Round(s.Lap / (2 * sprites.BlockSize))
	w, ink := s.Lap/count, gfx.Inks(theme.Ridge, palette.Mix(theme.Ridge, theme.Horizon, 0.3))
	for i := range int(count) {
		for p := range s.Copies(geom.Pt(float64(i)*w, 0), w) {
			s.Put(sprites.Basalt.Hang[int(gfx.Hash(5, i)*3)], gfx.At(p).Stretched(w/sprites.BlockSize, 1), ink)
		}
	}
}
