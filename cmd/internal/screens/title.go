package screens

import (
	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/paint"
)

const titleName = "title"

// showTitle leaves the title as the only page.
func (a *App) showTitle() {
	a.closePages()
	items := []widget.Item{
		mainButton("Play", "Against bots, alone or with friends at this machine", a.openPlay),
		mainButton("Host", "Start a match that friends can join", func() { a.withName(a.openHost) }),
		mainButton("Join", "Find a friend's match, or type its address", func() { a.withName(func() { a.openJoin(Invitation{}) }) }),
		mainButton("Replays", "Watch your last rounds again", a.openShelf),
		mainButton("Settings", "Name, controls, sound and picture", a.openSettings),
		mainButton("Quit", "", a.Quit),
	}
	p := &page{name: titleName, rooted: true, items: func() []widget.Item { return items }}
	p.menu.RowHeight = 54
	p.menu.Box = widget.Box{X: (paint.Width - 280) / 2, Y: 272, W: 280, H: 54 * float64(len(items))}
	p.draw = func() { a.drawTitle(p) }
	p.first = func(in *widget.Input) {
		if in.Has(widget.Back) {
			p.menu.FocusOn("Quit")
		}
		if in.Has(widget.Confirm) || in.Click {
			p.problem = ""
		}
	}
	a.open(p)
}

func (a *App) drawTitle(p *page) {
	c := a.canvas
	c.End()
	a.renderer.DrawLogo(a.screen, paint.Box(240, 50, 800, 190))
	c.Begin(a.screen)
	for _, row := range p.menu.Rows() {
		a.drawRow(row)
	}
	line, style := p.menu.Focused().Help, paint.Body.Aligned(paint.Centre)
	if p.problem != "" {
		line, style = p.problem, style.In(palette.Danger)
	}
	if line != "" {
		width := min(c.Measure(line, style)+2, 1100)
		text := paint.Box((paint.Width-width)/2, 620, width, min(c.ParagraphHeight(line, width, style), 2*style.LineHeight()))
		c.Glass(text.Inset(-20, -6))
		c.Paragraph(line, text, style)
	}
	c.Text(a.config.Version, c.Bounds().Right()-16, c.Bounds().Y+48, paint.Small.In(palette.Faint).Aligned(paint.Right))
}
