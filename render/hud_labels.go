package render

import (
	"math"
	"slices"
	"strings"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/effects"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

const (
	// In a crowd, only riders this near the player are named.
	namedReach = 170
	smallMatch = 6 // riders
)

var nameStyle = paint.Style{Font: paint.Bold, Size: 13, Align: paint.Centre, Halo: true, Loose: true}

// labelPanel draws what hangs over each dragon. The player's own come last, on top.
type labelPanel struct {
	*hudFrame
	named []paint.Rect // the names drawn so far, which later ones keep clear of
}

func (p *labelPanel) draw() {
	crowded, room := effects.IsCrowd(p.view), p.screen.Inset(-40, -10)
	p.named = p.named[:0]
	for i := range p.view.Dragons {
		if d := &p.view.Dragons[i]; d.Own {
			p.named = append(p.named, paint.Around(p.over(d), 90, 60).Moved(0, -18))
		}
	}
	for _, own := range [...]bool{false, true} {
		for i := range p.view.Dragons {
			switch d := &p.view.Dragons[i]; {
			case d.Own != own:
			case d.Sim.Role == game.RoleHunter:
				p.markPrey(d.Sim.Rival)
			case !d.Sim.IsFoe() && room.Contains(p.place(d.Pos)):
				p.label(d, crowded)
			}
		}
	}
	for i := range p.view.Ghosts {
		if d := &p.view.Ghosts[i]; d.Own {
			p.emblem(sprites.Pointer, p.over(d).X, p.over(d).Y+14, 1.1, palette.Dragon(d.Sim))
		}
	}
}

// over returns where a dragon's label begins.
func (p *labelPanel) over(d *smooth.Dragon) paint.Point {
	at := p.place(d.Pos)
	return paint.Pt(at.X, max(at.Y-46*p.arena.Zoom-3, p.screen.Y+24))
}

func (p *labelPanel) label(d *smooth.Dragon, crowded bool) {
	at, opacity := p.over(d), 1.0
	if crowded && !d.Own {
		opacity = p.nearness(d)
	}
	for shot := range min(d.Sim.Ammo, game.MaxAmmo) {
		p.emblem(sprites.Pip, at.X+8*(float64(shot)-(game.MaxAmmo-1)/2.0), at.Y, 1, palette.Fade(palette.Gold, opacity))
	}
	if !p.tuning.NoLunge {
		p.lungeMark(d.Sim, paint.Pt(at.X-24, at.Y), 0.55, opacity)
	}
	if d.Sim.Held != game.ItemNone {
		p.emblem(sprites.Item(d.Sim.Held), at.X+25, at.Y+4, 0.8, palette.Item(d.Sim.Held))
	}
	at.Y -= 14
	if d.Own {
		// Danger comes from above, so the plate stays only while it is needed to find the dragon.
		shown := gfx.Clamp(float64(d.Sim.Safe) / 6)
		if crowded || len(p.view.Own) > 1 || d.Sim.Team != game.TeamNone {
			shown = 1
		}
		p.fade(shown)
		p.ownTag(d, paint.Pt(at.X, at.Y-2))
		p.fade(1)
		at.Y -= 21 * shown
	} else if opacity *= p.nameOpacity(d.Sim); opacity > 0 {
		p.rivalTag(d, at, opacity)
		at.Y -= 16 * opacity
	}
	if d.ID == p.final.Round.Leader {
		p.emblem(sprites.Crown, at.X, at.Y, 1, palette.Gold)
		at.Y -= 17
	}
	if d.Own {
		size := 1.3 + 0.8*gfx.Clamp(float64(d.Sim.Safe)/10) // largest when the player has to find their dragon again
		p.emblem(sprites.Pointer, at.X, at.Y+6+1.5*size*math.Sin(p.view.Time*0.5), size, palette.Dragon(d.Sim))
	}
}

// nameOpacity returns how plainly a rival is named. People always are; in more than a
// small match, a bot is only as it arrives or while it leads.
func (p *labelPanel) nameOpacity(d *game.Dragon) float64 {
	if d.Role != game.RoleBot || len(p.standings) <= smallMatch || d.ID == p.final.Round.Leader {
		return 1
	}
	return gfx.Clamp(float64(d.Safe) / 6)
}

// ownTag is the only name that stands on a plate.
func (p *labelPanel) ownTag(d *smooth.Dragon, at paint.Point) {
	name, style := p.name(p.view.State, d.Seat), paint.Style{Font: paint.Bold, Size: 14, Colour: palette.Ink, Align: paint.Centre, Loose: true}
	// "Player 2" needs no "P2" before it.
	if player := p.number(slices.Index(p.view.Own, d.ID) + 1); len(p.view.Own) > 1 && !strings.HasSuffix(name, player) {
		name = p.join("P", player, " ", name)
	}
	plate := paint.Around(at, p.Measure(name, style)+14, 18)
	p.Plate(plate.Inset(-1.5, -1.5), palette.Ink, palette.Ink)
	p.Plate(plate, palette.White, pale(d.Sim))
	p.Text(name, at.X, at.Y, style)
}

// rivalTag fades a name as it nears one that is already drawn.
func (p *labelPanel) rivalTag(d *smooth.Dragon, at paint.Point, opacity float64) {
	name := p.name(p.view.State, d.Seat)
	if d.Sim.Adrift > 0 {
		name = p.join(name, " (link lost)")
	}
	box := paint.Around(at, p.Measure(name, nameStyle), nameStyle.Size)
	for _, other := range p.named {
		opacity = min(opacity, gfx.Ease(-4, 6, gap(box, other)))
	}
	if opacity > 0 {
		p.Text(name, at.X, at.Y, nameStyle.In(palette.Fade(pale(d.Sim), opacity)))
		p.named = append(p.named, box)
	}
}

// nearness falls from 1 to 0 with the distance from the nearest of the player's dragons.
func (p *labelPanel) nearness(d *smooth.Dragon) (nearness float64) {
	for i := range p.view.Dragons {
		if mine := &p.view.Dragons[i]; mine.Own {
			dx, dy := math.Remainder(d.Pos.X-mine.Pos.X, p.arena.Lap), d.Pos.Y-mine.Pos.Y
			nearness = max(nearness, gfx.Ease(namedReach, namedReach*0.7, math.Sqrt(dx*dx+dy*dy)))
		}
	}
	return nearness
}

func (p *labelPanel) markPrey(prey game.DragonID) {
	for i := range p.view.Dragons {
		if d := &p.view.Dragons[i]; d.ID == prey {
			for quarter := range 4 {
				from := float64(quarter)/4 + p.view.Time/60
				p.Arc(p.place(d.Pos), 50*p.arena.Zoom, 3, from, from+0.13, palette.Danger)
			}
		}
	}
}
