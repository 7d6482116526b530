package ui

import (
	"slices"
	"time"

	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/paint"
	"wyrmlance/sound"
)

// Page is a menu that stands over a scene.
type Page struct {
	Name  string // for the trace only
	Title string
	// Items is called on every frame, so a page keeps no copy of what it shows.
	Items func() []widget.Item

	// The rest is optional.
	Rows   int                    // how many to make room for, if their number changes
	Aside  func(box paint.Rect)   // draws a second panel
	First  func(in *widget.Input) // sees the input before the menu does
	Hints  func() []Hint          // beside the usual ones
	Closed func()
	Rooted bool // Back does not close it
	// What the hints say that Back does, and Enter in a field.
	BackLabel, EnterLabel string
	// A page with a look of its own places its menu and draws itself.
	Draw    func()
	CloseAt paint.Rect // its close button, if it has one

	Problem string // what went wrong last
	Menu    widget.Menu
	Unasked bool // the game opened it by itself: see Replace
	shownAt time.Time
}

// MaxRows is how many rows a page shows before it scrolls. One whose Rows asks
// for more has them closer together, up to MaxTightRows.
const (
	MaxRows      = 10
	MaxTightRows = 12
)

// The measures of a page.
const (
	panelWidth     = 660
	asideWidth     = 400
	panelGap       = 16
	panelPadding   = 26
	headHeight     = 78
	footHeight     = 112
	rowHeight      = 46
	tightRowHeight = 40
)

// Fixed is the Items of a page that never changes.
func Fixed(items ...widget.Item) func() []widget.Item { return func() []widget.Item { return items } }

// Refresh takes the page's items anew, and lays them out.
func (p *Page) Refresh() {
	items := p.Items()
	if p.Draw == nil {
		rows, each := min(max(p.Rows, len(items)), MaxRows), float64(rowHeight)
		if p.Rows > MaxRows {
			rows, each = min(p.Rows, MaxTightRows), tightRowHeight
		}
		height, width := float64(rows)*each, float64(panelWidth)
		if p.Aside != nil {
			width += panelGap + asideWidth
		}
		p.Menu.RowHeight = each
		p.Menu.Box = paint.Box((paint.Width-width)/2+panelPadding, (paint.Height-height-footHeight+headHeight)/2, panelWidth-2*panelPadding, height)
	}
	p.Menu.SetItems(items)
}

func (p *Page) panel() paint.Rect {
	list := p.Menu.Box
	return paint.Box(list.X-panelPadding, list.Y-headHeight, panelWidth, list.H+headHeight+footHeight)
}

// CloseButton is where a click closes the page.
func (p *Page) CloseButton() paint.Rect {
	if p.Draw != nil {
		return p.CloseAt
	}
	return paint.Box(p.panel().Right()-62, p.panel().Y+20, 36, 36)
}

// Navigator is all that a menu may do with the pages round it.
type Navigator interface {
	Open(p *Page)
	Back()
}

// Confirm asks before something that cannot be undone. The safe answer comes first.
func Confirm(nav Navigator, question, detail, yes string, do func()) {
	nav.Open(&Page{Name: "confirm", Title: question, Items: Fixed(
		widget.Button("no", "Go back", detail, nav.Back),
		widget.Item{ID: "yes", Label: yes, Help: detail, Press: func() { nav.Back(); do() }},
	)})
}

// Stack is the open pages of a scene. Only the top one is drawn and takes input.
type Stack struct {
	UI    *Context
	pages []*Page
}

// Open puts a page on top of the others.
func (s *Stack) Open(p *Page) {
	p.Menu.Paste, p.shownAt = s.UI.pasteInto, s.UI.Now
	s.pages, s.UI.shownHints = append(s.pages, p), nil
	p.Refresh()
}

// Back closes the top page.
func (s *Stack) Back() {
	p := s.Top()
	s.pages, s.UI.shownHints = s.pages[:len(s.pages)-1], nil
	if top := s.Top(); top != nil {
		top.shownAt = s.UI.Now
	}
	if p.Closed != nil {
		p.Closed()
	}
}

// Clear closes every page.
func (s *Stack) Clear() {
	for len(s.pages) > 0 {
		s.Back()
	}
}

// Top returns the page on show, or nil.
func (s *Stack) Top() *Page {
	if len(s.pages) == 0 {
		return nil
	}
	return s.pages[len(s.pages)-1]
}

// Holds reports whether a page is open, on top or not.
func (s *Stack) Holds(p *Page) bool { return slices.Contains(s.pages, p) }

var blips = map[widget.Outcome]sound.Blip{
	widget.Moved: sound.Move, widget.Changed: sound.Type, widget.Pressed: sound.Confirm, widget.Dismissed: sound.Back,
}

// Update gives the frame's input to the top page, which must be there.
func (s *Stack) Update() {
	p, in := s.Top(), &s.UI.Input
	if p.deaf(s.UI) {
		return
	}
	if p.First != nil && p.Menu.Keyboard == nil {
		p.First(in)
	}
	if s.Top() != p {
		return
	}
	p.Refresh()
	// Start closes the menu that it opened.
	if p.Menu.Keyboard == nil && (in.Clicked(p.CloseButton()) || in.Intents&widget.Pause != 0) {
		in.Intents |= widget.Back
	}
	outcome := p.Menu.Update(in)
	if blip, heard := blips[outcome]; heard {
		s.UI.Speaker.Blip(blip)
	}
	if outcome == widget.Dismissed && !p.Rooted {
		s.Back()
	}
}
