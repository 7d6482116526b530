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
	LinkYours    // poor, and others' are not
	LinkHosts    // poor for most guests
)

// linkPanel draws the connection mark: fewer bars, as well as another colour, for a worse link.
type linkPanel struct{ *hudFrame }

func (p *linkPanel) draw() {
	if p.Link == LinkNone {
		return
	}
	text, colour, bars := p.join(p.number(int(math.Round(p.Ping.Seconds()*1000))), " ms"), palette.Good, 3
	if p.Relayed && p.Link <= LinkPoor {
		text = p.join("Relayed · ", text)
	}
	switch p.Link {
	case LinkPoor:
		colour, bars = palette.Gold, 2
	case LinkYours:
		text, colour, bars = p.join("Your link · ", text), palette.Gold, 2
	case LinkHosts:
		text, colour, bars = p.join("Host's link · ", text), palette.Gold, 2
	case LinkTroubled:
		text, colour, bars = "Connection trouble", palette.Danger, 1
	default:
	}
	width := min(max(p.Measure(text, rowStyle), 54), 150) + 46
	box := paint.Box(p.screen.Right()-margin-width, p.screen.Bottom()-30, width, 24)
	p.Plate(box, palette.Fade(palette.Night, 0.94), palette.Fade(palette.Ink, 0.94))
	for bar := range 3 {
		if bar == bars {
			colour = palette.Edge
		}
		height := 6 + 4*float64(bar)
		p.Fill(paint.Box(box.X+10+6*float64(bar), box.Bottom()-5-height, 4, height), colour)
	}
	p.figure(text, paint.Box(box.X+36, box.Y, box.W-46, box.H), rowStyle.Aligned(paint.Right))
}
