package scenery

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/smooth"
)

// ridge is a line of crags between the backdrop and the ledges.
type ridge struct {
	pace         float64 // how fast it passes, where the ledges have 1
	sink         float64 // and how fast it drops away as the camera climbs
	foot, height float64 // above the lava at rest
	darkness     float64
}

var ridges = [...]ridge{{0.4, 0.08, 30, 130, 0.66}, {0.65, 0.18, -10, 120, 0.93}}

// Ridges draws the layers that slide past one another as the camera moves.
func Ridges(s *gfx.Batch, view *smooth.View) {
	theme, camera := palette.ThemeNamed(view.Arena.Theme), view.Camera
	// How far the camera has climbed from where it shows the arena's floor.
	climb := view.Arena.Height.Float() - camera.Size.Y/2 - camera.Centre.Y
	base := min(view.Lava+4, s.Bottom)
	for seed, r := range ridges {
		foot := view.Arena.Lava.Level.Float() - r.foot - climb*(1-r.sink)
		if foot-r.height >= base {
			continue
		}
		// A lap of the arena must pass a whole number of repeats, or the wrap would show.
		repeat := s.Lap * r.pace
		if camera.Size.X >= s.Lap && s.Lap <= skyWidth {
			repeat = 2 * s.Lap
		}
		period := 16 * max(int(repeat/(16*22)), 1)
		step := repeat / float64(period)
		// The slow sway gives depth to an arena that never scrolls.
		shift := camera.Centre.X*(1-r.pace) + 30*r.pace*math.Sin(s.Time/140)
		var room [512]float64
		line := room[:0]
		for i := int(math.Floor((s.Left - shift) / step)); len(line) < len(room) && float64(i-1)*step+shift < s.Right; i++ {
			line = append(line, float64(i)*step+shift, foot-r.height*crag(seed+11, i, period))
		}
		rock := palette.Mix(palette.Mix(theme.Sky, theme.Horizon, 0.3), theme.Ridge, r.darkness)
		s.Skyline(rock, palette.Mix(rock, theme.Horizon, 0.3*(1.2-r.darkness)), foot-r.height, base, line...)
	}
}
