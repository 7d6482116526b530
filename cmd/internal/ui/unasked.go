package ui

import (
	"slices"
	"time"

	"wyrmlance/cmd/internal/widget"
)

// A key goes where the player meant it. So when the game changes the pages by
// itself, a line that is being typed stays open, and a new page takes no key
// until the hands have rested.

// handRest is longer than the gaps in flying or typing, and long enough to notice a page.
const handRest = time.Second

// Replace is how the game changes the pages unasked. The new page may be nil.
func (s *Stack) Replace(p *Page) {
	var typing []*Page
	if top := s.Top(); top != nil && top.Menu.Focused().Field != nil {
		typing, s.pages = []*Page{top}, s.pages[:len(s.pages)-1]
	}
	s.Clear()
	if p != nil {
		p.Unasked = true
		s.Open(p)
	}
	s.pages = slices.Concat(s.pages, typing)
}

// deaf reports whether an unasked page still ignores the input.
func (p *Page) deaf(u *Context) bool {
	in, rested := &u.Input, u.Now.Sub(u.keyedAt) >= handRest
	// Neither flying nor typing uses the mouse, Esc or Start, or a lone Enter.
	meant := in.Click || u.hintClicked || in.Has(widget.Pause) || rested && !in.Gamepad && in.Intents&widget.Confirm != 0
	p.Unasked = p.Unasked && !meant && (!rested || u.Now.Sub(p.shownAt) < handRest)
	return p.Unasked
}

// LetGo returns what to tell a player whose keys the page is ignoring, or nothing.
func (p *Page) LetGo(u *Context) string {
	if p.Unasked && u.keyedAt.After(p.shownAt) {
		return "Let go of the keys for a moment, to use this menu"
	}
	return ""
}
