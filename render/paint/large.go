package paint

import "math"

// Large text is a quarter larger, up to the size of a heading.
const largeFactor, largeUpTo = 1.25, 26

// SetLargeText enlarges all but headings and Mono. Text in a box grows only as far as
// the box allows, so nothing is cut that would fit at the usual size.
func (c *Canvas) SetLargeText(large bool) { c.large = large }

// LargeText reports whether text is enlarged.
func (c *Canvas) LargeText() bool { return c.large }

func (c *Canvas) enlarged(s Style) Style {
	if c.large && s.Font != Mono {
		s.Size = max(s.Size, min(math.Round(s.Size*largeFactor), largeUpTo))
	}
	return s
}

// fitted returns the largest size from the usual to the enlarged at which text fits.
func (c *Canvas) fitted(s Style, fits func(Style) bool) Style {
	large := c.enlarged(s)
	for large.Size > s.Size && !fits(large) {
		large.Size = max(large.Size-1, s.Size)
	}
	return large
}
