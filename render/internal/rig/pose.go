package rig

import (
	"math"

	"wyrmlance/game"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/smooth"
)

// Pose is the angles of the joints, in radians, for a dragon that faces right.
type Pose struct {
	facing        float64 // the width seen, from -1 to 1
	pitch, bob    float64 // of the body; nose down is positive
	spin          float64 // of the whole dragon, lance and all
	arm, hand     float64 // of a wing above the level
	sweep, span   float64 // of a wing: how far back it lies, and how far it is spread
	neck, jaw     float64
	curl, wag     float64 // of the tail: its steady bend, and the phase of its wave
	legs          [2]float64
	lean          float64 // of the rider
	aim, recoil   float64 // how far the pistol is drawn, and how far it has kicked
	coil, stretch float64 // of the body in a lunge: how far it has moved ahead, and how much longer it is
	droop         float64 // of the lance, from 0 to 1
	wind          float64 // how far the cape streams, from 0 to 1
}

// keys is a curve through (phase, value) pairs.
type keys [][2]float64

func (k keys) at(phase float64) float64 {
	i := 1
	for i < len(k)-1 && phase > k[i][0] {
		i++
	}
	return gfx.Mix(k[i-1][1], k[i][1], gfx.Ease(k[i-1][0], k[i][0], phase))
}

const (
	glideAngle = 0.95
	windUpEnd  = float64(game.FlapWindUp) / game.FlapTicks
	shotAt     = float64(game.ShotWindUp) / game.ShotTicks
)

// The hand trails the arm, and the wing folds on its way back up.
var (
	armKeys    = keys{{0, glideAngle}, {windUpEnd * 0.8, 1.6}, {0.6, -1}, {1, glideAngle}}
	handKeys   = keys{{0, glideAngle}, {windUpEnd * 1.2, 1.7}, {0.72, -1.2}, {1, glideAngle}}
	foldKeys   = keys{{0, 0}, {0.62, 0}, {0.82, 1}, {1, 0}}
	heaveKeys  = keys{{0, 0}, {windUpEnd, 1}, {0.65, -1}, {1, 0}}
	drawKeys   = keys{{0, 0}, {shotAt * 0.5, 1}, {0.8, 1}, {1, 0}}
	recoilKeys = keys{{0, 0}, {shotAt, 0}, {shotAt + 0.07, 1}, {0.85, 0}, {1, 0}}
)

// PoseOf returns a dragon's pose at a time in ticks. It does not read d.Sim.
func PoseOf(d *smooth.Dragon, time float64) Pose {
	time += float64(d.ID%16) * 7 // so that a flock does not breathe as one
	p := flying(d, time)
	p.dive(d.Dive)
	p.stand(d, time)
	p.act(d)
	p.lunge(d)
	p.flounder(d.Open, time)
	p.stagger(d.Stagger, time)
	return p
}

func flying(d *smooth.Dragon, time float64) Pose {
	heave, fold := heaveKeys.at(d.Wing), foldKeys.at(d.Wing)
	fall, speed := min(max(d.Vel.Y/18, -1), 1), d.Vel.X*d.Facing/22
	sway := math.Sin(time * 0.3)
	return Pose{
		// Half way through a turn it is seen end on, but never as thin as paper.
		facing: math.Copysign(gfx.Mix(0.55, 1, math.Sqrt(math.Abs(d.Facing))), d.Facing),
		pitch:  0.14*fall + 0.08*speed - 0.07 + 0.05*heave,
		bob:    1.4 * heave,
		arm:    armKeys.at(d.Wing) + 0.07*sway,
		hand:   handKeys.at(d.Wing) + 0.14*math.Sin(time*0.3-1) + 0.3*fall,
		sweep:  0.3*fold + 0.2*max(speed, 0),
		span:   1 - 0.3*fold,
		neck:   -0.12 - 0.25*max(fall, 0) - 0.12*max(speed, 0) + 0.1*heave, // so that the lance never hides the face
		jaw:    0.1 + 0.25*max(speed, 0),
		curl:   0.2*fall + 0.1*heave + 0.08,
		wag:    time * 0.45,
		legs:   [2]float64{0.6 + 0.5*speed - 0.4*fall, 0.8 + 0.5*speed - 0.4*fall},
		lean:   0.2 * speed,
		wind:   gfx.Clamp(0.45 + math.Abs(speed) + fall/2),
	}
}

func blend(value *float64, target, weight float64) { *value = gfx.Mix(*value, target, weight) }

func (p *Pose) dive(weight float64) {
	blend(&p.pitch, 0.62, weight)
	blend(&p.sweep, 0.95, weight)
	blend(&p.arm, 1.4, weight)
	blend(&p.hand, 1.4, weight)
	blend(&p.span, 0.72, weight)
	blend(&p.neck, 0.45, weight)
	blend(&p.curl, 0.06, weight)
	blend(&p.lean, -0.3, weight)
	blend(&p.legs[0], 1.4, weight)
	blend(&p.legs[1], 1.4, weight)
}

func (p *Pose) stand(d *smooth.Dragon, time float64) {
	pace := gfx.Clamp(math.Abs(d.Vel.X) / 4)
	step := math.Sin(d.Stride/9) * pace
	blend(&p.pitch, -0.04, d.Ground)
	blend(&p.bob, 0.5*math.Sin(time*0.2)-1.6*math.Abs(step), d.Ground)
	blend(&p.legs[0], 0.8*step, d.Ground)
	blend(&p.legs[1], -0.8*step, d.Ground)
	blend(&p.curl, 0.26, d.Ground)
	// The wings stay free for the flap that takes off.
	folded := d.Ground * (1 - gfx.Ease(0, 0.15, d.Wing)*gfx.Ease(1, 0.85, d.Wing))
	blend(&p.sweep, 0.45, folded)
	blend(&p.span, 0.6, folded)

	blend(&p.pitch, -0.38, d.Skid)
	blend(&p.legs[0], -0.7, d.Skid)
	blend(&p.legs[1], -0.9, d.Skid)
	blend(&p.span, 1, d.Skid)
	blend(&p.sweep, -0.15, d.Skid)
	blend(&p.jaw, 0.6, d.Skid)
}

func (p *Pose) act(d *smooth.Dragon) {
	p.aim, p.recoil = drawKeys.at(d.Aim), recoilKeys.at(d.Aim)
	p.lean -= 0.4 * p.recoil
	p.pitch -= 0.12 * p.recoil
	p.neck -= 0.35 * p.aim // out of the line of fire
	rear := math.Sin(math.Pi * d.Use)
	p.neck -= 0.4 * rear
	p.jaw += 0.6 * rear
}

const dashAt = float64(game.LungeWindUp) / game.LungeTicks

var (
	coilKeys = keys{{0, 0}, {dashAt * 0.6, 1}, {dashAt * 0.9, 1}, {dashAt * 1.1, 0}, {1, 0}}
	dashKeys = keys{{0, 0}, {dashAt * 0.9, 0}, {dashAt * 1.1, 1}, {0.92, 1}, {1, 0}}
)

// Dashed returns how far a dragon is through the dash of a lunge, or 0.
func Dashed(d *smooth.Dragon) float64 { return max(d.Lunge-dashAt, 0) / (1 - dashAt) }

// lunge rears back with the wings flung wide, and then flattens like an arrow.
func (p *Pose) lunge(d *smooth.Dragon) {
	coil, dash := coilKeys.at(d.Lunge), dashKeys.at(d.Lunge)
	p.coil, p.stretch = -11*coil, 0.14*dash-0.1*coil
	blend(&p.pitch, -0.5, coil)
	blend(&p.arm, 1.5, coil+dash)
	blend(&p.hand, 1.5, coil+dash)
	blend(&p.span, 1.15, coil)
	blend(&p.sweep, -0.5, coil)
	blend(&p.neck, -0.6, coil)
	blend(&p.curl, 0.45, coil)

	blend(&p.pitch, 0.1, dash)
	blend(&p.sweep, 1.25, dash)
	blend(&p.span, 0.8, dash)
	blend(&p.neck, 0.05, dash)
	blend(&p.jaw, 0.7, dash)
	blend(&p.curl, 0.02, dash)
	blend(&p.lean, 0.55, dash)
	blend(&p.wind, 1, dash)
	blend(&p.legs[0], 1.5, dash)
	blend(&p.legs[1], 1.5, dash)
}

// flounder lets everything hang, the lance as low as the rules then judge it.
func (p *Pose) flounder(weight, time float64) {
	p.droop = weight
	blend(&p.pitch, 0.22+0.06*math.Sin(time*1.4), weight)
	blend(&p.arm, -0.7, weight)
	blend(&p.hand, -1.2+0.3*math.Sin(time*1.9), weight)
	blend(&p.span, 0.8, weight)
	blend(&p.neck, 0.9, weight)
	blend(&p.jaw, 0.7, weight)
	blend(&p.curl, -0.28, weight)
	blend(&p.lean, 0.7, weight)
	blend(&p.legs[0], -0.3, weight)
	blend(&p.legs[1], 0, weight)
}

// Breathing returns the pose with the head thrust out and the jaws wide.
func (p Pose) Breathing() Pose {
	p.neck, p.jaw = 1.1, 0.9
	return p
}

func (p *Pose) stagger(weight, time float64) {
	blend(&p.spin, -0.6+0.15*math.Sin(time*2.2), weight)
	blend(&p.neck, -0.7, weight)
	blend(&p.jaw, 0.8, weight)
	blend(&p.arm, 1.4, weight)
	blend(&p.hand, -0.5, weight)
	blend(&p.lean, -0.8, weight)
	blend(&p.legs[0], -0.9, weight)
}

// Spun returns the pose turned over by an angle, for a fall.
func (p Pose) Spun(angle float64) Pose {
	p.spin += angle
	return p
}
