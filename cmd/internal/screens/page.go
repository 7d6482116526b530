package screens

import (
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/paint"
	"wyrmlance/sound"
)

// page is a menu that stands over the match. Pages stack, and only the top one
// is drawn and takes input.
type page struct {
	name  string // in the trace
	title string
	// items is called on every frame, so a page keeps no copy of what it shows.
	items func() []widget.Item

	// The rest is optional.
	rows   int                    // how many to make room for, if their number changes
	aside  func(box paint.Rect)   // draws a second panel
	first  func(in *widget.Input) // sees the input before the menu does
	hints  func() []hint          // beside the usual ones
	closed func()
	rooted bool // Back does not close it
	// What the hints say that Back does, and Enter in a field.
	backLabel, enterLabel string
	// A page with a look of its own places its menu and draws itself.
	draw func()

	problem string // what went wrong last
	menu    widget.Menu
}

// The measures of a page.
const (
	panelWidth   = 660
	asideWidth   = 400
	panelGap     = 16
	panelPadding = 26
	headHeight   = 78
	footHeight   = 112
	rowHeight    = 46
	maxRows      = 10
)

// open puts a page on top of the others.
func (a *App) open(p *page) {
	p.menu.Paste = a.pasteInto
	a.pages, a.shownHints = append(a.pages, p), nil
	p.refresh()
}

// back closes the top page.
func (a *App) back() {
	p := a.top()
	a.pages, a.shownHints = a.pages[:len(a.pages)-1], nil
	if p.closed != nil {
		p.closed()
	}
	a.settingsChanged = true
}

func (a *App) closePages() {
	for len(a.pages) > 0 {
		a.back()
	}
}

// top returns the page on show, or nil.
func (a *App) top() *page {
	if len(a.pages) == 0 {
		return nil
	}
	return a.pages[len(a.pages)-1]
}

func (p *page) refresh() {
	items := p.items()
	if p.draw == nil {
		rows := float64(min(max(p.rows, len(items)), maxRows))
		width := float64(panelWidth)
		if p.aside != nil {
			width += panelGap + asideWidth
		}
		p.menu.RowHeight = rowHeight
		p.menu.Box = widget.Box{
			X: (paint.Width-width)/2 + panelPadding, Y: (paint.Height - rows*rowHeight - footHeight + headHeight) / 2,
			W: panelWidth - 2*panelPadding, H: rows * rowHeight,
		}
	}
	p.menu.SetItems(items)
}

func (p *page) panel() paint.Rect {
	list := p.menu.Box
	return paint.Box(list.X-panelPadding, list.Y-headHeight, panelWidth, list.H+headHeight+footHeight)
}

func (p *page) closeButton() widget.Box {
	panel := p.panel()
	return widget.Box{X: panel.Right() - 62, Y: panel.Y + 20, W: 36, H: 36}
}

var blips = map[widget.Outcome]sound.Blip{
	widget.Moved: sound.Move, widget.Changed: sound.Type, widget.Pressed: sound.Confirm, widget.Dismissed: sound.Back,
}

func (a *App) updatePage(p *page, in *widget.Input) {
	if p.first != nil && p.menu.Keyboard == nil {
		p.first(in)
	}
	if a.top() != p {
		return
	}
	p.refresh()
	if p.menu.Keyboard == nil {
		// Start closes the menu that it opened.
		if p.draw == nil && !p.rooted && in.Clicked(p.closeButton()) || a.match != nil && in.Has(widget.Pause) {
			in.Intents |= widget.Back
		}
	}
	outcome := p.menu.Update(in)
	if blip, heard := blips[outcome]; heard {
		a.speaker.Blip(blip)
	}
	if outcome == widget.Dismissed && !p.rooted {
		a.back()
	}
}

// confirm asks before something that cannot be undone. The safe answer comes first.
func (a *App) confirm(question, detail, yes string, do func()) {
	items := []widget.Item{
		mainButton("Go back", detail, a.back),
		{Label: yes, Help: detail, Press: func() { a.back(); do() }},
	}
	a.open(&page{name: "confirm", title: question, items: func() []widget.Item { return items }})
}
