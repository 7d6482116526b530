package render

import (
	"strconv"
	"unsafe"

	"wyrmlance/game"
)

// join and number build text in a buffer that is reused on the next frame, so that
// the HUD allocates nothing. The canvas keeps no text that it is given.
func (h *hud) join(parts ...string) string {
	start := len(h.words)
	for _, part := range parts {
		h.words = append(h.words, part...)
	}
	return h.wordsFrom(start)
}

func (h *hud) number(n int) string {
	start := len(h.words)
	h.words = strconv.AppendInt(h.words, int64(n), 10)
	return h.wordsFrom(start)
}

func (h *hud) wordsFrom(start int) string {
	return unsafe.String(unsafe.SliceData(h.words[start:]), len(h.words)-start)
}

func (h *hud) minutes(ticks int) string {
	s := seconds(ticks)
	return h.join(h.number(s/60), ":", h.number(s%60/10), h.number(s%10))
}

func seconds(ticks int) int { return (ticks + game.TicksPerSecond - 1) / game.TicksPerSecond }
