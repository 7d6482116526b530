package render

import (
	"math"
	"slices"
	"strings"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/effects"
	"wyrmlance/render/internal/stage"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

const (
	// In a crowd, only riders this near the player are named.
	namedReach = 170
	smallMatch = 6 // riders
)

var nameStyle = paint.Style{Font: paint.Bold, Size: 13, Align: paint.Centre, Halo: true, Loose: true}

// labels draws what hangs over each dragon. The player's own come last, on top.
func (h *hud) labels() {
	crowded, room := effects.IsCrowd(h.view), h.screen.Inset(-40, -10)
	h.named = h.named[:0]
	for i := range h.view.Dragons {
		if d := &h.view.Dragons[i]; d.Own {
			h.named = append(h.named, paint.Around(h.over(d), 90, 60).Moved(0, -18))
		}
	}
	for _, own := range [...]bool{false, true} {
		for i := range h.view.Dragons {
			switch d := &h.view.Dragons[i]; {
			case d.Own != own:
			case d.Sim.Role == game.RoleHunter:
				h.markPrey(d.Sim.Rival)
			case !d.Sim.IsFoe() && room.Contains(h.place(d.Pos)):
				h.label(d, crowded)
			}
		}
	}
}

// over returns where a dragon's label begins.
func (h *hud) over(d *smooth.Dragon) paint.Point {
	at := h.place(d.Pos)
	return paint.Pt(at.X, max(at.Y-46*h.arena.Zoom-3, h.screen.Y+24))
}

func (h *hud) label(d *smooth.Dragon, crowded bool) {
	at, opacity := h.over(d), 1.0
	if crowded && !d.Own {
		opacity = h.nearness(d)
	}
	for shot := range min(d.Sim.Ammo, game.MaxAmmo) {
		h.emblem(sprites.Pip, at.X+8*(float64(shot)-(game.MaxAmmo-1)/2.0), at.Y, 1, palette.Fade(palette.Gold, opacity))
	}
	if d.Sim.Held != game.ItemNone {
		h.emblem(sprites.Item(d.Sim.Held), at.X+25, at.Y+4, 0.8, palette.Item(d.Sim.Held))
	}
	at.Y -= 14
	if d.Own {
		// Danger comes from above, so the plate stays only while it is needed to find the dragon.
		shown := stage.Clamp(float64(d.Sim.Safe) / 6)
		if crowded || len(h.view.Own) > 1 || d.Sim.Team != game.TeamNone {
			shown = 1
		}
		h.fade(shown)
		h.ownTag(d, paint.Pt(at.X, at.Y-2))
		h.fade(1)
		at.Y -= 21 * shown
	} else if opacity *= h.renown(d.Sim); opacity > 0 {
		h.rivalTag(d, at, opacity)
		at.Y -= 16 * opacity
	}
	if d.ID == h.final.Round.Leader {
		h.emblem(sprites.Crown, at.X, at.Y, 1, palette.Gold)
		at.Y -= 17
	}
	if d.Own {
		size := 1.3 + 0.8*stage.Clamp(float64(d.Sim.Safe)/10) // largest when the player has to find their dragon again
		h.emblem(sprites.Pointer, at.X, at.Y+6+1.5*size*math.Sin(h.view.Time*0.5), size, palette.Dragon(d.Sim))
	}
}

// renown returns how plainly a rival is named. People always are; in more than a
// small match, a bot is only as it arrives or while it leads.
func (h *hud) renown(d *game.Dragon) float64 {
	if d.Role != game.RoleBot || len(h.standings) <= smallMatch || d.ID == h.final.Round.Leader {
		return 1
	}
	return stage.Clamp(float64(d.Safe) / 6)
}

// ownTag is the only name that stands on a plate.
func (h *hud) ownTag(d *smooth.Dragon, at paint.Point) {
	name, style := h.name(h.view.State, d.Seat), paint.Style{Font: paint.Bold, Size: 14, Colour: palette.Ink, Align: paint.Centre, Loose: true}
	// "Player 2" needs no "P2" before it.
	if player := h.number(slices.Index(h.view.Own, d.ID) + 1); len(h.view.Own) > 1 && !strings.HasSuffix(name, player) {
		name = h.join("P", player, " ", name)
	}
	plate := paint.Around(at, h.Measure(name, style)+14, 18)
	h.Plate(plate.Inset(-1.5, -1.5), palette.Ink, palette.Ink)
	h.Plate(plate, palette.White, pale(d.Sim))
	h.Text(name, at.X, at.Y, style)
}

// rivalTag fades a name as it nears one that is already drawn.
func (h *hud) rivalTag(d *smooth.Dragon, at paint.Point, opacity float64) {
	name := h.name(h.view.State, d.Seat)
	box := paint.Around(at, h.Measure(name, nameStyle), nameStyle.Size)
	for _, other := range h.named {
		opacity = min(opacity, stage.Ease(-4, 6, gap(box, other)))
	}
	if opacity > 0 {
		h.Text(name, at.X, at.Y, nameStyle.In(palette.Fade(pale(d.Sim), opacity)))
		h.named = append(h.named, box)
	}
}

// nearness falls from 1 to 0 with the distance from the nearest of the player's dragons.
func (h *hud) nearness(d *smooth.Dragon) (nearness float64) {
	for i := range h.view.Dragons {
		if mine := &h.view.Dragons[i]; mine.Own {
			dx, dy := math.Remainder(d.Pos.X-mine.Pos.X, h.arena.Lap), d.Pos.Y-mine.Pos.Y
			nearness = max(nearness, stage.Ease(namedReach, namedReach*0.7, math.Sqrt(dx*dx+dy*dy)))
		}
	}
	return nearness
}

func (h *hud) markPrey(prey game.DragonID) {
	for i := range h.view.Dragons {
		if d := &h.view.Dragons[i]; d.ID == prey {
			for quarter := range 4 {
				from := float64(quarter)/4 + h.view.Time/60
				h.Arc(h.place(d.Pos), 50*h.arena.Zoom, 3, from, from+0.13, palette.Danger)
			}
		}
	}
}
