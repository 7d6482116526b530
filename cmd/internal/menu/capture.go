package menu

import (
	"time"

	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
)

// A gamepad has no Escape, so waiting is how it backs out of a rebinding.
const capturePatience = 5 * time.Second

// capture is a page's wait for the key or button that one of its rows is to have.
type capture struct {
	ui   *ui.Context
	read func() (name string, pressed bool)

	row   string            // its ID
	bind  func(name string) // nil unless it waits
	until time.Time
}

// starter returns a row's way to begin the wait.
func (c *capture) starter(row string, bind func(name string)) func() {
	return func() { c.row, c.bind, c.until = row, bind, c.ui.Now.Add(capturePatience) }
}

// prompt shows the wait on its row.
func (c *capture) prompt(item widget.Item) widget.Item {
	if c.bind != nil && c.row == item.ID {
		item.Value, item.Help = "Press it now…", "Press the new key or button. To change nothing, wait or press Esc."
	}
	return item
}

// listen is the page's First. While it waits, the menu gets no input.
func (c *capture) listen(in *widget.Input) {
	if c.bind == nil {
		return
	}
	name, pressed := c.read()
	if pressed {
		c.bind(name)
	}
	if pressed || in.Has(widget.Back|widget.Pause) || in.Click || c.ui.Now.After(c.until) {
		c.bind = nil
	}
	*in = widget.Input{Gamepad: in.Gamepad}
}
