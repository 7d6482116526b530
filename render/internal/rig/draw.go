package rig

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/gfx"
)

// Reach is how far from its centre a dragon of the usual size is drawn.
const Reach = 100

// farSide is the brightness of the wing and the leg that are further away.
const farSide = 0.6

// Draw draws a dragon with the centre of its body at a frame's origin.
func Draw(s *gfx.Batch, at gfx.Frame, look *Look, p *Pose) {
	root := at.Stretched(p.facing, 1).Turned(p.spin)
	body := root.Scaled(look.size).Moved(p.coil, 2+p.bob).Turned(p.pitch).Stretched(1+p.stretch, 1-p.stretch)
	shade := look.hide.Shaded(farSide)

	switch look.breed {
	case game.BreedMite:
		mite(s, body, look, p)
		return
	case game.BreedThorn:
		tail(s, body.Scaled(0.7), look, p)
		thorn(s, body, look, p)
		return
	case game.BreedBomber:
		s.Put(sprites.Balloon, body, look.hide)
	default:
	}
	wing(s, body.Moved(0, -1).Scaled(1-look.stunted), look.wing, p, 0.3, shade)
	tail(s, body, look, p)
	switch look.role {
	case game.RoleBoss:
		boss(s, root, body, look, p)
		return
	case game.RoleHunter:
		hunter(s, root, body, look, p)
		return
	default:
	}
	s.Put(sprites.Leg, body.Moved(8, 9-p.bob/2).Turned(p.legs[1]).Scaled(0.9), shade)
	head := neck(s, body, look, p)
	s.Put(look.body, body, look.hide)
	s.Put(sprites.Leg, body.Moved(-8, 8-p.bob/2).Turned(p.legs[0]), look.hide)
	s.Put(sprites.Jaw, head.Moved(2.5, 2.4).Turned(p.jaw), look.hide)
	s.Put(look.head, head, look.hide)
	wing(s, body.Moved(-10, 1).Scaled(1-look.stunted), look.wing, p, -0.1, look.hide)
	if look.unseated {
		return
	}
	rider(s, body.Moved(-4, -4).Turned(p.lean), look, p)
	if look.breed == game.BreedBulwark {
		s.Put(sprites.Pavise, root, look.hide)
	}
	// The lance hangs from the root, not the body: it stays at the height that the rules judge.
	grip := root.Moved(1.3*p.coil-3*p.recoil, LanceY).Scaled(look.size).Turned(p.droop * math.Asin(Droop/look.pole.Right))
	if look.menace > 0 {
		// Red is dark to some eyes, so a red lance has a bright edge.
		s.Put(look.pole, grip.Moved(-1, 0).Stretched(1.05, 1.45), gfx.Silhouette(palette.Fade(palette.Gold, look.menace)))
	}
	s.Put(look.pole, grip, look.lance)
	if p.aim > 0 {
		arm := grip.Moved(2, 1).Turned(1.2*(1-p.aim) - 0.7*p.recoil).Scaled(0.6 + 0.95*p.aim)
		s.Put(sprites.Pistol, arm, look.cloth)
	}
}

// Thrown draws an unseated rider at one frame and their lance at another.
func Thrown(s *gfx.Batch, body, lance gfx.Frame, look *Look, p *Pose) {
	if look.rider != nil {
		s.Put(sprites.Lance, lance.Moved(-20, 0), look.lance.Shaded(0.6))
		rider(s, body.Moved(0, 9), look, p)
	}
}

// boss has no rider either. Its horn is its lance.
func boss(s *gfx.Batch, root, body gfx.Frame, look *Look, p *Pose) {
	s.Put(sprites.Leg, body.Moved(6, 10).Turned(p.legs[1]-0.6), look.hide.Shaded(farSide))
	if look.breed == game.BreedRider {
		s.Put(sprites.Spines, body, look.hide)
	}
	s.Put(sprites.Body, body.Stretched(1, 1.15).Moved(0, -2), look.hide)
	s.Put(sprites.Leg, body.Moved(-10, 8).Turned(p.legs[0]).Scaled(1.15), look.hide)
	wing(s, body.Moved(-6, 0).Scaled(1.1), look.wing, p, -0.1, look.hide)
	if look.breed == game.BreedMatron {
		s.Put(sprites.Clutch, body, look.hide)
	}
	if look.armoured {
		s.Put(sprites.Plates, body, look.hide)
	}
	horn := root.Moved(0, LanceY).Scaled(look.size).Turned(p.droop * math.Asin(Droop/look.size/sprites.Horn.Right))
	head := horn.Moved(16, 6).Scaled(1.1)
	s.Put(sprites.Jaw, head.Moved(2, 2.6).Turned(p.jaw+0.2+0.5*p.aim).Scaled(1.2), look.hide)
	s.Put(sprites.Horn, horn, look.hide)
	s.Put(look.head, head, look.hide)
	if look.hat != nil {
		s.Put(look.hat, head, look.hide)
	}
}

// hunter has neither legs nor rider. Its beak is its lance.
func hunter(s *gfx.Batch, root, body gfx.Frame, look *Look, p *Pose) {
	s.Put(sprites.Body, body.Stretched(1, 0.7).Moved(0, 1), look.hide)
	s.Put(look.head, root.Moved(17, LanceY-1).Scaled(1.25), look.hide)
	wing(s, body.Moved(-3, 1).Scaled(1.3), look.wing, p, -0.1, look.hide)
}

// wing is seen from the side, so raising it only changes how tall it looks. Tilt
// sets the two wings apart, so that they are never both edge on.
func wing(s *gfx.Batch, shoulder gfx.Frame, sprite *sprites.Sprite, p *Pose, tilt float64, ink gfx.Ink) {
	const wristY = -20
	shoulder = shoulder.Turned(-p.sweep).Stretched(0.35+0.65*p.span, p.span).Scaled(1.22)
	wrist := shoulder.Moved(0, wristY*seen(p.arm+tilt))
	tip := wrist.Moved(-14*(1-p.span), (sprite.Top-wristY)*seen(p.hand+tilt))
	s.Bend(sprite, []gfx.Joint{{Y: 0, Frame: shoulder}, {Y: wristY, Frame: wrist}, {Y: sprite.Top, Frame: tip}}, ink)
}

// seen returns how much of a wing's length shows at an angle. A sliver would
// shimmer, so it passes through the level at a jump.
func seen(angle float64) float64 {
	height := math.Sin(angle)
	return math.Copysign(gfx.Mix(0.2, 1, math.Abs(height)), height)
}

// chain draws a sprite up from a frame with a turn at each joint, and returns the frame at its end.
func chain(s *gfx.Batch, sprite *sprites.Sprite, f gfx.Frame, ink gfx.Ink, turns ...float64) gfx.Frame {
	var room [5]gfx.Joint
	joints := append(room[:0], gfx.Joint{Y: sprite.Bottom, Frame: f})
	link := (sprite.Top - sprite.Bottom) / float64(len(turns))
	for i, turn := range turns {
		f = f.Moved(0, link).Turned(turn)
		joints = append(joints, gfx.Joint{Y: sprite.Bottom + link*float64(i+1), Frame: f})
	}
	s.Bend(sprite, joints, ink)
	return f
}

func tail(s *gfx.Batch, body gfx.Frame, look *Look, p *Pose) {
	turn := func(link float64) float64 { return p.curl + 0.22*math.Sin(p.wag-link) }
	root := body.Moved(-16, 6.4).Turned(-math.Pi/2-0.2).Stretched(1, 0.85)
	if look.role == game.RoleBoss {
		root = root.Stretched(1.2, 1.4)
	}
	end := chain(s, sprites.Tail, root, look.hide, turn(0), turn(1), turn(2), turn(3))
	if look.emblem {
		end = end.Moved(0, -4).Scaled(0.85)
	}
	s.Put(look.tip, end.Moved(0, 1), look.hide)
}

// neck returns the frame of the head, which stays nearly level however the neck bends.
func neck(s *gfx.Batch, body gfx.Frame, look *Look, p *Pose) gfx.Frame {
	end := chain(s, sprites.Neck, body.Moved(9, 6).Turned(0.8+p.neck*0.4).Stretched(1, 1.36), look.hide, -0.45, -0.25+p.neck*0.4, 0.3)
	body.Origin = end.Origin
	return body.Turned(0.1 + p.neck*0.3)
}

func rider(s *gfx.Batch, saddle gfx.Frame, look *Look, p *Pose) {
	if look.crest == nil {
		s.Put(look.rider, saddle, look.cloth)
		if look.hat != nil {
			s.Put(look.hat, saddle.Moved(0, -22).Scaled(1.25), look.cloth)
		}
		return
	}
	flutter := 0.35 * p.wind * math.Sin(p.wag*2.6)
	chain(s, sprites.Cape, saddle.Moved(-2, -11).Turned(-2.6+p.wind).Scaled(0.85), look.cloth, flutter, -flutter)
	if look.emblem {
		s.Put(look.crest, saddle.Moved(0.6, -27).Scaled(0.8), look.hide)
	} else {
		s.Put(look.crest, saddle.Moved(0.6, -22), look.cloth)
	}
	s.Put(look.rider, saddle, look.cloth)
}
