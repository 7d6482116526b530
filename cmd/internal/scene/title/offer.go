package title

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/paint"
	"wyrmlance/sound"
)

// Offer is a card that stands beside the buttons, so that Enter still means Play.
var Offer = paint.Box(816, 269, 330, 190)

// offer is what the card says and does.
type offer struct {
	title, text, action string
	take                func() // nil: there is no card
}

func (t *Scene) offer() offer {
	switch saved := t.env.Saved; {
	case saved.Ticket().Codes != nil:
		return offer{"Back to your match?", "Your seat and score are kept for two minutes.", "Rejoin the match", t.rejoin}
	case !saved.Settings.Taught:
		return offer{"New here?", "Learn to fly and fight in a minute. Nothing can hurt you.", "Take the first flight", t.FirstFlight}
	}
	return offer{}
}

func (t *Scene) takeOffer(in *widget.Input) {
	if take := t.offer().take; take != nil && (in.Has(widget.Alternative) || in.Clicked(Offer)) {
		t.env.Speaker.Blip(sound.Confirm)
		take()
	}
}

func (t *Scene) drawOffer() {
	offer := t.offer()
	if offer.take == nil {
		return
	}
	c, words := t.env.Canvas, Offer.Inset(22, 14)
	c.Panel(Offer)
	c.Border(Offer, 2.5, palette.Fade(palette.Gold, 0.75+0.25*math.Sin(3*t.env.Seconds())))
	c.TextIn(offer.title, paint.Box(words.X, words.Y, words.W, 38), paint.Heading)
	c.Paragraph(offer.text, paint.Box(words.X, words.Y+42, words.W, 80), paint.Body)
	t.env.DrawHints([]ui.Hint{{Intent: widget.Alternative, Action: offer.action}}, words.X, words.Bottom()-20)
}
