package gfx

import "math"

// Clamp keeps t within 0 to 1.
func Clamp(t float64) float64 { return min(max(t, 0), 1) }

// Mix returns the value the fraction t of the way from a to b.
func Mix(a, b, t float64) float64 { return a + (b-a)*t }

// Ease rises smoothly from 0 at from to 1 at to.
func Ease(from, to, x float64) float64 {
	t := Clamp((x - from) / (to - from))
	return t * t * (3 - 2*t)
}

// Out rises from 0 to 1 as t does, fast at first.
func Out(t float64) float64 {
	t = 1 - Clamp(t)
	return 1 - t*t*t
}

// Fraction returns what x has above a whole number, from 0 up to 1.
func Fraction(x float64) float64 { return x - math.Floor(x) }
