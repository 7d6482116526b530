package rig

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/gfx"
)

// dressBreed gives a foe of the quest the outline that says how it is beaten.
func (l *Look) dressBreed(d *game.Dragon, fire palette.Colour) {
	l.breed, l.armoured = d.Breed, d.Armoured()
	switch d.Breed {
	case game.BreedThorn, game.BreedMite:
		l.rider = nil
	case game.BreedGunner:
		l.pole, l.hat, l.stunted = sprites.Musket, sprites.Sombrero, 0.45
	case game.BreedBomber:
		l.stunted = 0.5
	case game.BreedPikeman:
		l.pole, l.hat = sprites.Pike, sprites.Banner
	case game.BreedDuellist:
		l.pole, l.hat, l.wing = sprites.Rapier, sprites.Plumes, sprites.BladeWing
	case game.BreedRam:
		l.hat, l.hide = sprites.RamHorns, gfx.Inks(palette.Hex(0x8a5a3c), fire)
	case game.BreedMatron:
		l.hat, l.wing, l.hide = sprites.Frill, sprites.FeatherWing, gfx.Inks(palette.Hex(0x3f7a52), fire)
	case game.BreedKing:
		l.hat, l.wing, l.hide = sprites.Diadem, sprites.ScytheWing, gfx.Inks(palette.Hex(0x6b6182), fire)
	default:
	}
}

// mite is all body and buzzing wings.
func mite(s *gfx.Batch, body gfx.Frame, look *Look, p *Pose) {
	for _, side := range [...]float64{1, -1} {
		s.Put(sprites.MiteWing, body.Moved(-4, -14).Turned(side*0.5*math.Sin(p.wag*7)), look.hide)
	}
	s.Put(sprites.Mite, body, look.hide)
}

// thorn carries its head low, under its shell.
func thorn(s *gfx.Batch, body gfx.Frame, look *Look, p *Pose) {
	s.Put(sprites.Leg, body.Moved(8, 10).Turned(p.legs[1]), look.hide.Shaded(farSide))
	s.Put(sprites.Body, body, look.hide)
	s.Put(look.head, body.Moved(19, 10).Scaled(0.8), look.hide)
	s.Put(sprites.Thorns, body, look.hide)
	s.Put(sprites.Leg, body.Moved(-8, 9).Turned(p.legs[0]), look.hide)
	wing(s, body.Moved(-6, 9).Scaled(0.5), look.wing, p, -0.1, look.hide)
}
