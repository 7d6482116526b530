package render

import (
	"strconv"
	"unsafe"

	"wyrmlance/game"
)

// textBuffer builds text in memory that is reused on the next frame, so that
// the HUD allocates nothing. The canvas keeps no text that it is given.
type textBuffer []byte

func (b *textBuffer) join(parts ...string) string {
	start := len(*b)
	for _, part := range parts {
		*b = append(*b, part...)
	}
	return b.from(start)
}

func (b *textBuffer) number(n int) string {
	start := len(*b)
	*b = strconv.AppendInt(*b, int64(n), 10)
	return b.from(start)
}

func (b *textBuffer) from(start int) string {
	return unsafe.String(unsafe.SliceData((*b)[start:]), len(*b)-start)
}

func (b *textBuffer) minutes(ticks int) string {
	s := seconds(ticks)
	if s >= 3600 {
		return b.join(b.number(s/3600), ":", b.number(s%3600/600), b.minutes(s%600*game.TicksPerSecond))
	}
	return b.join(b.number(s/60), ":", b.number(s%60/10), b.number(s%10))
}

func seconds(ticks int) int { return (ticks + game.TicksPerSecond - 1) / game.TicksPerSecond }
