package scenery

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/stage"
	"wyrmlance/render/smooth"
)

// regrowNotice is how many ticks before its return a fallen ledge begins to show.
const regrowNotice = 24

// slab is a ledge on screen.
type slab struct {
	smooth.Box
	index   int
	masonry *sprites.Masonry
	opacity float64
	tremor  float64 // how far its blocks shake
}

// Ledges draws the rock that riders stand on and fly into, the ceiling included.
func Ledges(s *stage.Stage, view *smooth.View) {
	theme := palette.ThemeNamed(view.Arena.Theme)
	ceiling(s, theme)
	for i, box := range view.Ledges[:min(len(view.Ledges), len(view.Arena.Ledges))] {
		l := slabOf(view, i)
		if box.Y+box.H+sprites.BlockSize < s.Top || box.Y > s.Bottom {
			continue
		}
		for p := range s.Copies(xy(box.X+box.W/2, s.Top), box.W/2+4) {
			l.X = p.X - box.W/2
			l.draw(s, theme, view.Lava)
		}
	}
}

func slabOf(view *smooth.View, i int) slab {
	l := slab{Box: view.Ledges[i], index: i, masonry: landmarkOf(view.Arena.Theme).masonry, opacity: 1}
	switch ledge, state := &view.Arena.Ledges[i], view.State.Ledges[i]; {
	case state.Gone > 0:
		l.masonry, l.opacity = &sprites.Rubble, 0.1+0.45*stage.Clamp(1-float64(state.Gone)/regrowNotice)
	case ledge.Crumbles:
		l.masonry, l.tremor = &sprites.Rubble, 2.4*math.Sqrt(float64(state.Wear)/game.CrumbleTicks)
	case ledge.Travel != game.Vec{}:
		l.masonry = &sprites.Iron
	}
	return l
}

func (l *slab) draw(s *stage.Stage, theme *palette.Theme, lava float64) {
	columns, rows := max(math.Round(l.W/sprites.BlockSize), 1), max(math.Round(l.H/sprites.BlockSize), 1)
	w, h := l.W/columns, l.H/rows
	// The nearer the lava, the warmer the rock.
	heat := 0.12 + 0.3*stage.Clamp(1-(lava-l.Y-l.H)/420)
	fire := palette.Mix(theme.Lava, theme.Molten, 0.15+l.tremor/3)
	inkAt := func(row float64) stage.Ink {
		warmth := heat * stage.Clamp(1-(rows-row)*h/60) * row / rows
		return stage.Inks(palette.Mix(theme.Rock, theme.Lava, warmth), fire).Faded(l.opacity)
	}
	l.bar(s, -1.5, l.H+1.5, 1.5, stage.Silhouette(palette.Fade(palette.Ink, l.opacity*l.opacity)))
	for column := range int(columns) {
		x := l.X + float64(column)*w
		if x+w < s.Left || x > s.Right {
			continue
		}
		shake := l.tremor * math.Sin(s.Time*3.1+float64(column)*2.4)
		top := stage.At(xy(x+shake/2, l.Y+shake)).Stretched(w/sprites.BlockSize, h/sprites.BlockSize)
		pick := int(stage.Chance(l.index, column) * 9)
		hang := stage.At(xy(x, l.Y+l.H+shake)).Stretched(w/sprites.BlockSize, 1)
		s.Put(l.masonry.Hang[pick/3], hang, inkAt(rows).Shaded(0.6+heat))
		for row := 0.0; row < rows; row++ {
			if y := l.Y + row*h; y+h > s.Top && y < min(s.Bottom, lava+waveHeight) {
				s.PutLit(l.masonry.Blocks[(pick+int(row))%3], top.Moved(0, row*sprites.BlockSize), inkAt(row), inkAt(row+1))
			}
		}
	}
	if l.masonry != &sprites.Rubble {
		l.bar(s, 3, 6, 0, stage.Silhouette(palette.Fade(palette.Ink, 0.45)))
	}
	l.bar(s, -0.5, 3.5, 0.5, stage.Silhouette(palette.Fade(palette.Mix(theme.Turf, fire, l.tremor/2), l.opacity)))
}

// bar draws a strip across the ledge between two depths. It is a sprite, so that
// all the ledges go in one batch.
func (l *slab) bar(s *stage.Stage, from, to, overhang float64, ink stage.Ink) {
	s.Put(sprites.Square, stage.At(xy(l.X-overhang, l.Y+from)).Stretched((l.W+2*overhang)/sprites.Square.Right, (to-from)/sprites.Square.Bottom), ink)
}

// ceiling draws a fringe of rock whose roots are at y = 0.
func ceiling(s *stage.Stage, theme *palette.Theme) {
	if s.Top > 16 {
		return
	}
	s.Band(s.Top, 1, theme.Ridge, theme.Ridge)
	count := math.Round(s.Lap / (2 * sprites.BlockSize))
	w, ink := s.Lap/count, stage.Inks(theme.Ridge, palette.Mix(theme.Ridge, theme.Horizon, 0.3))
	for i := range int(count) {
		for p := range s.Copies(xy(float64(i)*w, 0), w) {
			s.Put(sprites.Basalt.Hang[int(stage.Chance(5, i)*3)], stage.At(p).Stretched(w/sprites.BlockSize, 1), ink)
		}
	}
}

// Draughts draws streaks that ride each wind.
func Draughts(s *stage.Stage, view *smooth.View) {
	tint := palette.Mix(palette.ThemeNamed(view.Arena.Theme).Turf, palette.White, 0.3)
	for index, wind := range view.Arena.Draughts {
		w, h, push := wind.W.Float(), wind.H.Float(), xy(wind.Push.X.Float(), wind.Push.Y.Float())
		strength := math.Hypot(push.X, push.Y)
		if strength == 0 {
			continue
		}
		way, run := xy(push.X/strength, push.Y/strength), min(220, (math.Abs(push.X)*w+math.Abs(push.Y)*h)/strength*0.6)
		// Winds change how a dragon flies, so they are drawn in full at every quality.
		for i := range min(int(w*h/3600)+6, 160) {
			turns := s.Time*(4+4*strength)/run + stage.Chance(index, i)
			dice, t := stage.Dice(index<<40+i<<24+int(turns)), stage.Fraction(turns)
			spareX, spareY := math.Abs(way.X)*run/2, math.Abs(way.Y)*run/2
			at := xy(wind.X.Float()+dice.Between(spareX, w-spareX)+way.X*run*(t-0.5), wind.Y.Float()+dice.Between(spareY, h-spareY)+way.Y*run*(t-0.5))
			ink := stage.Light(tint, 0.4*math.Sin(math.Pi*t))
			for p := range s.Copies(at, 40) {
				if i%5 == 0 {
					s.Put(sprites.Gust, stage.At(p).Turned(math.Atan2(way.Y, way.X)), ink)
				} else {
					s.Streak(sprites.Glow, xy(p.X-way.X*36, p.Y-way.Y*36), xy(p.X+way.X*36, p.Y+way.Y*36), 2.6, ink)
				}
			}
		}
	}
}
