package render

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/render/paint"
)

// Link is how the connection is doing.
type Link uint8

// The states of a link.
const (
	LinkNone Link = iota // offline: no mark is shown
	LinkGood
	LinkPoor     // slow or lossy
	LinkTroubled // the host has gone quiet
)

// link draws the connection mark: fewer bars, as well as another colour, for a worse link.
func (h *hud) link() {
	if h.Link == LinkNone {
		return
	}
	text, colour, bars := h.join(h.number(int(math.Round(h.Ping.Seconds()*1000))), " ms"), palette.Good, 3
	switch h.Link {
	case LinkPoor:
		colour, bars = palette.Gold, 2
	case LinkTroubled:
		text, colour, bars = "Connection trouble", palette.Danger, 1
	default:
	}
	width := max(h.Measure(text, rowStyle), 54) + 46
	box := paint.Box(h.screen.Right()-margin-width, h.screen.Bottom()-30, width, 24)
	h.Plate(box, palette.Fade(palette.Night, 0.94), palette.Fade(palette.Ink, 0.94))
	for bar := range 3 {
		if bar == bars {
			colour = palette.Edge
		}
		height := 6 + 4*float64(bar)
		h.Fill(paint.Box(box.X+10+6*float64(bar), box.Bottom()-5-height, 4, height), colour)
	}
	h.TextIn(text, box.Inset(10, 0), rowStyle.Aligned(paint.Right))
}
