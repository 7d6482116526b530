package picker

import (
	"cmp"
	"fmt"
	"slices"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/render/paint"
	"wyrmlance/sound"
)

const (
	columns, rows         = 6, 4
	tileWidth, tileHeight = 192, 126
	nameHeight            = 26
	maxLabelRunes         = 40
)

var (
	panel = paint.Box(40, 24, 1200, 672)
	grid  = paint.Box(panel.X+24, panel.Y+72, columns*tileWidth, rows*tileHeight)
)

// Config says what a picker is for.
type Config struct {
	Title  string
	First  Choice       // a tile of words, before the arenas
	Choose func(Choice) // once the picker has closed

	// The rest is optional.
	Choices  []Choice    // nil: List's
	Chosen   *game.Arena // has the focus at first
	Riders   int         // arenas that suit so many come first
	Broken   bool        // a broken file can be chosen
	Rotation Rotation
}

// Rotation is the arenas that are played in turn, which the picker shows and changes.
type Rotation interface {
	Has(Choice) bool
	Toggle(Choice) error
}

type picker struct {
	*menu.Menus
	Config
	page       *ui.Page
	focus, top int // a choice, and the first row in view
}

// Open shows the plans of many arenas at once.
func Open(m *menu.Menus, config Config) {
	p := &picker{Menus: m, Config: config}
	if p.Choices == nil {
		p.Choices = List(m)
	}
	p.Choices = append([]Choice{p.First}, p.Choices...)
	slices.SortStableFunc(p.Choices[1:], func(a, b Choice) int { return cmp.Compare(p.rank(a), p.rank(b)) })
	p.move(Index(p.Choices, p.Chosen))
	p.page = &ui.Page{Name: "arenas", Title: p.Title, Items: p.items, First: p.steer, Draw: p.draw, Menu: widget.Menu{RowHeight: tileHeight}}
	p.page.CloseAt = paint.Box(panel.Right()-62, panel.Y+20, 36, 36)
	m.Nav.Open(p.page)
}

// rank keeps the player's own in front, broken or not, where they are looked for.
func (p *picker) rank(c Choice) int {
	if c.File != nil || p.Riders == 0 || p.suits(c.Arena) {
		return 0
	}
	return c.Arena.MaxRiders
}

func (p *picker) suits(arena *game.Arena) bool {
	return arena.MinRiders <= p.Riders && p.Riders <= arena.MaxRiders
}

// items has the one in focus, for the menu to press.
func (p *picker) items() []widget.Item {
	choice := p.Choices[p.focus]
	item := widget.Item{ID: choice.Label, Label: choice.Label, Help: choice.About, Press: func() {
		if choice.Broken() && !p.Broken {
			p.UI.Notices.Tell("Mend it in the editor first")
			return
		}
		p.Nav.Back()
		p.Choose(choice)
	}}
	if p.Rotation != nil && choice.Arena != nil {
		item.Alternative = func() {
			if err := p.Rotation.Toggle(choice); err != nil {
				p.UI.Notices.Tell(ui.Describe(err))
			}
		}
	}
	return []widget.Item{item}
}

func (p *picker) move(to int) {
	p.focus = min(max(to, 0), len(p.Choices)-1)
	row := p.focus / columns
	p.top = min(max(p.top, row-rows+1), row)
}

func (p *picker) steer(in *widget.Input) {
	before := p.focus
	for intent, by := range map[widget.Intent]int{widget.Left: -1, widget.Right: 1, widget.Up: -columns, widget.Down: columns} {
		if in.Has(intent) {
			p.move(p.focus + by)
		}
	}
	p.move(p.focus + in.Scroll*columns)
	in.Intents &^= widget.Up | widget.Down
	in.Lettered &^= widget.Up | widget.Down
	for at, choice := range p.Choices {
		if box, shown := p.tile(at); shown && (in.Moved || in.Click) && box.Contains(in.Pointer) {
			p.focus = at
			// The way to the hint leads over other tiles, so the mouse has the mark itself.
			if p.Rotation != nil && choice.Arena != nil && in.Clicked(markOf(box)) {
				in.Intents |= widget.Alternative
			} else if in.Click {
				in.Intents |= widget.Confirm
			}
		}
	}
	if p.focus != before {
		p.UI.Speaker.Blip(sound.Move)
	}
}

func (p *picker) tile(at int) (box paint.Rect, shown bool) {
	row := at/columns - p.top
	box = paint.Box(grid.X+float64(at%columns)*tileWidth, grid.Y+float64(row)*tileHeight, tileWidth, tileHeight)
	return box.Inset(3, 3), row >= 0 && row < rows
}

// markOf returns where a tile shows whether it is in the rotation.
func markOf(tile paint.Rect) paint.Rect {
	return paint.Box(tile.X+4, tile.Bottom()-nameHeight-1, nameHeight, nameHeight)
}

func (p *picker) draw() {
	c, inner, choice := p.UI.Canvas, panel.Inset(27, 0), p.Choices[p.focus]
	c.Panel(panel)
	c.TextIn(p.Title, paint.Box(inner.X, inner.Y+10, 500, 60), paint.Title.Sized(38))
	if p.Riders > 0 {
		c.TextIn(fmt.Sprintf("Those that suit %s come first", ui.Counted(p.Riders, "rider")), paint.Box(inner.X+500, inner.Y+20, inner.W-560, 36),
			paint.Small.Aligned(paint.Right))
	}
	p.UI.DrawCloseButton(p.page.CloseAt)
	for at := range p.Choices {
		if box, shown := p.tile(at); shown {
			p.drawTile(p.Choices[at], box, at == p.focus)
		}
	}
	all := float64((len(p.Choices) + columns - 1) / columns)
	p.UI.DrawScrollBar(grid, float64(p.top)/all, float64(p.top+rows)/all)
	about := paint.Body
	if choice.Broken() {
		about = paint.Small.In(palette.Danger)
	}
	c.TextIn(choice.About, paint.Box(inner.X, inner.Bottom()-88, inner.W, 36), about)
	if choice.File != nil {
		c.TextIn("Yours: "+game.CleanText(choice.File.Name, maxLabelRunes), paint.Box(inner.Right()-420, inner.Bottom()-44, 420, 36), paint.Small.Aligned(paint.Right))
	}
	p.UI.DrawHints(p.hints(choice), inner.X, inner.Bottom()-26)
}

func (p *picker) hints(choice Choice) []ui.Hint {
	hints := []ui.Hint{{Intent: widget.Confirm, Action: "Choose"}, {Intent: widget.Back, Action: "Back"}}
	switch {
	case p.Rotation == nil || choice.Arena == nil:
		return hints
	case p.Rotation.Has(choice):
		return append(hints, ui.Hint{Intent: widget.Alternative, Action: "Leave out of the rotation"})
	}
	return append(hints, ui.Hint{Intent: widget.Alternative, Action: "Add to the rotation"})
}

func (p *picker) drawTile(choice Choice, box paint.Rect, focused bool) {
	c, state := p.UI.Canvas, paint.Idle
	if focused {
		state = paint.Focused
	}
	name := paint.Label.Sized(17).In(c.Row(box, state))
	plan, line := paint.Box(box.X+10, box.Y+6, box.W-20, box.H-nameHeight-8), paint.Box(box.X+12, box.Bottom()-nameHeight-1, box.W-24, nameHeight)
	switch arena := choice.Arena; {
	case choice.Broken():
		c.TextIn("Has a mistake", plan, paint.Small.In(palette.Danger).Aligned(paint.Centre))
	case arena == nil:
		line, name = box.Inset(8, 0), name.Sized(22).Aligned(paint.Centre)
	default:
		p.DrawMap(arena, plan)
		riders := paint.Small.Sized(15)
		if p.suits(arena) {
			riders.Colour = palette.Good
		}
		line.W -= c.TextIn(fmt.Sprintf("%d–%d", arena.MinRiders, arena.MaxRiders), line, riders.Aligned(paint.Right)) + 6
		if p.Rotation != nil {
			mark := markOf(box)
			if c.Ring(mark.Centre(), 7, 1.5, palette.Muted); p.Rotation.Has(choice) {
				c.Disc(mark.Centre(), 4.5, palette.Gold)
			}
			line.X, line.W = mark.Right(), line.Right()-mark.Right()
		}
	}
	c.TextIn(choice.Label, line, name)
}
