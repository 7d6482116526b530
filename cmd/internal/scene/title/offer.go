package title

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/paint"
	"wyrmlance/sound"
)

// Offer is the first flight's card. It stands beside the buttons, so that Enter still means Play.
var Offer = paint.Box(816, 269, 330, 190)

func (t *Scene) takeOffer(in *widget.Input) {
	if !t.env.Saved.Settings.Taught && (in.Has(widget.Alternative) || in.Clicked(Offer)) {
		t.env.Speaker.Blip(sound.Confirm)
		t.FirstFlight()
	}
}

func (t *Scene) drawOffer() {
	if t.env.Saved.Settings.Taught {
		return
	}
	c, words := t.env.Canvas, Offer.Inset(22, 14)
	c.Panel(Offer)
	c.Border(Offer, 2.5, palette.Fade(palette.Gold, 0.75+0.25*math.Sin(3*t.env.Seconds())))
	c.TextIn("New here?", paint.Box(words.X, words.Y, words.W, 38), paint.Heading)
	c.Paragraph("Learn to fly and fight in a minute. Nothing can hurt you.", paint.Box(words.X, words.Y+42, words.W, 80), paint.Body)
	t.env.DrawHints([]ui.Hint{{Intent: widget.Alternative, Action: "Take the first flight"}}, words.X, words.Bottom()-20)
}
