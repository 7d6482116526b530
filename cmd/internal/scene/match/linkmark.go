package match

import (
	"fmt"
	"strings"

	"wyrmlance/assets/palette"
	"wyrmlance/netcode/transport"
	"wyrmlance/render/paint"
)

// drawWorsenedLink marks a link that a flag or the overlay makes worse, beside the
// ping, which would otherwise pass for the real one.
func (m *Scene) drawWorsenedLink() {
	link := m.Session.Link.Conditions()
	if link == (transport.Conditions{}) {
		return
	}
	var faults []string
	for _, fault := range []struct {
		there bool
		text  string
	}{
		{link.RTT > 0, fmt.Sprintf("+%d ms", link.RTT.Milliseconds())},
		{link.Jitter > 0, fmt.Sprintf("±%d ms", link.Jitter.Milliseconds())},
		{link.Loss > 0, fmt.Sprintf("%.3g%% loss", 100*link.Loss)},
		{link.Rate > 0, fmt.Sprintf("%.3g kB/s", float64(link.Rate)/1000)},
		{link.Stall > 0, "stalls"},
		{link.Blackout > 0, "blackouts"},
		{link.Swell > 0, "swells"},
		{link.Duplicate > 0, "repeats"},
		{link.CutIn || link.CutOut, "cut"},
	} {
		if fault.there {
			faults = append(faults, fault.text)
		}
	}
	if faults == nil {
		return
	}
	c, text, style := m.env.Canvas, "Simulated: "+strings.Join(faults, ", "), paint.Small.Sized(14).In(palette.Gold)
	c.Begin(m.env.Screen)
	defer c.End()
	width := c.Measure(text, style) + 20
	box := paint.Box(c.Bounds().Right()-16-width, c.Bounds().Bottom()-56, width, 22)
	if m.hidden() {
		box.Y += 32 // below the page
	}
	c.Glass(box)
	c.TextIn(text, box, style.Aligned(paint.Centre))
}
