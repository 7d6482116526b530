// Package rig poses a jointed dragon and its rider. A pose depends on the
// animation phases and blends of a smooth.Dragon, and on the time alone besides.
package rig

import (
	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/gfx"
)

// Look is the parts and colours of one dragon.
type Look struct {
	body, head, wing, tip, rider, crest *sprites.Sprite // the hunter and the boss have no rider, and no foe a crest
	pole                                *sprites.Sprite // the lance or the pike
	hide, cloth, lance                  gfx.Ink
	size                                float64
	hat                                 *sprites.Sprite // a foe's, over its rider's head or its own
	breed                               game.Breed
	stunted                             float64 // the share of its size that a wing lacks
	armoured                            bool
	menace                              float64
	unseated                            bool
	role                                game.Role
	emblem                              bool // the crest and the tail's tip are a side's emblem
}

// Where the rules hold a lance, from the centre of the body, and how much lower when its rider is open.
var (
	LanceY = new(game.Dragon).LanceY().Float()
	Droop  = (&game.Dragon{Open: 1}).LanceY().Float() - LanceY
)

// LookOf returns how a dragon looks.
func LookOf(d *game.Dragon) Look {
	colour, pattern := palette.Dragon(d), sprites.PatternOf(d.Pattern)
	look := Look{
		body: pattern.Body, head: sprites.Head, wing: pattern.Wing, tip: sprites.SpadeTip, rider: sprites.Knight,
		crest: sprites.CrestOf(d),
		hide:  gfx.Inks(colour, palette.Mix(colour, palette.Hex(0xfff0c2), 0.5)),
		cloth: gfx.Inks(palette.Rider(d.Colour), palette.Gold),
		size:  d.Size().X.Float() / game.BodyWidth.Float(),
		role:  d.Role,
		pole:  sprites.Lance,
	}
	if d.Pike > 0 {
		look.pole = sprites.Pike
	}
	look.lance = gfx.Inks(palette.Rider(d.Colour), palette.Text)
	switch {
	case d.IsFoe():
		look.dressFoe(d, colour)
		look.dressBreed(d, colour)
	case d.Team == game.TeamSun:
		look.wing, look.tip, look.crest, look.emblem = sprites.FeatherWing, sprites.Sun, sprites.Sun, true
	case d.Team == game.TeamMoon:
		look.wing, look.tip, look.crest, look.emblem = sprites.BladeWing, sprites.Moon, sprites.Moon, true
	}
	return look
}

func (l *Look) dressFoe(d *game.Dragon, fire palette.Colour) {
	l.wing, l.tip, l.rider, l.crest = sprites.TornWing, sprites.BarbTip, sprites.Wraith, nil
	l.hide, l.cloth = gfx.Inks(palette.Mix(palette.Soot, palette.Ash, 0.3), fire), gfx.Inks(palette.Ash, fire)
	l.lance = gfx.Inks(fire, palette.Text)
	switch d.Role {
	case game.RoleHunter:
		l.head, l.wing, l.rider, l.hide = sprites.HunterHead, sprites.ScytheWing, nil, gfx.Inks(palette.Mix(palette.Ash, palette.Text, 0.5), palette.Menace)
	case game.RoleBoss:
		l.head, l.rider = sprites.BossHead, nil
		l.hide = gfx.Inks(palette.Blood, palette.Mix(fire, palette.Gold, 0.3))
	default:
		l.head = sprites.EnemyHeads[min(d.Skill, game.SkillChampion)]
	}
}

// Size returns how many times as large as a rider's dragon it is.
func (l Look) Size() float64 { return l.size }

// Faded returns the look of a ghost.
func (l Look) Faded(opacity float64) Look {
	l.hide, l.cloth, l.lance = l.hide.Faded(opacity), l.cloth.Faded(opacity), l.lance.Faded(opacity)
	return l
}

// Shaded returns the look in less light. The lance stays bright, because it decides the joust.
func (l Look) Shaded(brightness float64) Look {
	l.hide, l.cloth = l.hide.Shaded(brightness), l.cloth.Shaded(brightness)
	return l
}

// Beaten returns the look of a dragon that has lost its rider and its lance, from fresh at 0 to burnt out at 1.
func (l Look) Beaten(burnt float64) Look {
	l.unseated = true
	return l.Shaded(gfx.Mix(1, 0.42, burnt))
}

// Menacing returns the look with a lance that is red hot at 1.
func (l Look) Menacing(heat float64) Look {
	l.menace = heat
	if heat > 0 {
		l.lance = gfx.Inks(palette.Text, palette.Mix(palette.Text, palette.Menace, heat))
	}
	return l
}

// In returns the look with every part in one ink.
func (l Look) In(ink gfx.Ink) Look {
	l.hide, l.cloth, l.lance = ink, ink, ink
	return l
}
