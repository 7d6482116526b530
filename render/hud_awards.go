package render

import (
	"wyrmlance/assets/palette"
	"wyrmlance/render/paint"
)

// MaxAwards is how many awards the results show.
const MaxAwards = 4

const awardsHeight = 100

// awardPanel is a row of cards at the foot of the results.
type awardPanel struct{ *hudFrame }

func (p *awardPanel) count() int {
	n := 0
	for n < MaxAwards && p.Awards[n].Title != "" {
		n++
	}
	return n
}

func (p *awardPanel) draw(room paint.Rect) {
	const spacing = 8
	count := float64(p.count())
	card := paint.Box(0, room.Y, min((room.W+spacing)/count-spacing, 300), room.H)
	card.X = room.Centre().X - (count*(card.W+spacing)-spacing)/2
	for _, award := range p.Awards[:p.count()] {
		colour := palette.Muted // of a rider who has left
		if d, _ := p.find(award.Rider); d != nil {
			colour = pale(d)
		}
		p.Plate(card, palette.Mix(palette.Slate, colour, 0.14), palette.Night)
		if p.own(award.Rider) {
			p.Border(card, 2, palette.Gold)
		}
		line := paint.Box(card.X+10, card.Y+5, card.W-20, 24)
		p.figure(award.Title, line, paint.Heading.Sized(20).Aligned(paint.Centre))
		p.TextIn(award.Name, line.Moved(0, 21), rowStyle.In(colour).Aligned(paint.Centre))
		p.Paragraph(award.Detail, paint.Box(line.X, line.Y+44, line.W, 40), paint.Small.Sized(14).Aligned(paint.Centre))
		card.X += card.W + spacing
	}
}
