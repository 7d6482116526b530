package mix

import (
	"math"

	"wyrmlance/game"
)

// Place is how loud a voice is, and where.
type Place struct {
	Gain float32
	Pan  float32 // -1 is left
}

// channels keeps the power the same across the field, with 1 in the middle.
func (p Place) channels() [2]float32 {
	right, left := math.Sincos(float64(p.Pan+1) * math.Pi / 4)
	return [2]float32{p.Gain * float32(left*math.Sqrt2), p.Gain * float32(right*math.Sqrt2)}
}

// Voice is one playing of a clip.
type Voice struct {
	Place
	Clip  []float32
	Speed float64 // 1 is the clip's own pitch
	Key   game.Key
	Own   bool // it is the player's, so it never gives way to the crowd's
	Loops bool // it lasts until it is stopped, and is heard while it is followed
}

const (
	// A gain covers its whole range in 10 ms: quick, but with no click.
	glidePerBlock = 100.0 * block / Rate
	// A loop that is no longer followed belongs to a paused or abandoned match.
	forgottenAfter = Rate / 4
)

// slot is a Voice in the course of playing.
type slot struct {
	Voice
	at       float64
	gains    [2]float32
	unheeded int // samples since it was started or last followed
	stopping bool
}

func (s *slot) free() bool    { return s.Clip == nil }
func (s *slot) playing() bool { return !s.free() && !s.stopping }

// worth ranks voices for the limit: the player's first, then by how much is left to hear.
func (s *slot) worth() float32 {
	worth := min(s.Gain, 1)
	if !s.Loops {
		worth *= 1 - float32(s.at)/float32(len(s.Clip))
	} else if s.unheeded > forgottenAfter {
		return 0
	}
	if s.Own {
		worth += 2
	}
	return worth
}

func (s *slot) add(out *stereo) {
	var target, slope [2]float32
	if !s.stopping && (!s.Loops || s.unheeded <= forgottenAfter) {
		target = s.channels()
	}
	for c := range target {
		target[c] = toward(s.gains[c], target[c], glidePerBlock)
		slope[c] = (target[c] - s.gains[c]) / block
	}
	length := len(s.Clip)
	for i := range block {
		if s.at >= float64(length) {
			if !s.Loops {
				*s = slot{}
				return
			}
			s.at -= float64(length)
		}
		whole := int(s.at)
		next := whole + 1
		if next == length {
			next = 0
		}
		sample := s.Clip[whole] + (s.Clip[next]-s.Clip[whole])*float32(s.at-float64(whole))
		out[0][i] += sample * (s.gains[0] + slope[0]*float32(i))
		out[1][i] += sample * (s.gains[1] + slope[1]*float32(i))
		s.at += s.Speed
	}
	s.gains, s.unheeded = target, min(s.unheeded+block, 2*forgottenAfter)
	if s.stopping && target == [2]float32{} {
		*s = slot{}
	}
}

func toward(from, to, most float32) float32 { return min(max(to, from-most), from+most) }
