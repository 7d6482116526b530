package setup

import (
	"cmp"
	"fmt"
	"slices"

	"wyrmlance/assets/arenas"
	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/render/paint"
	"wyrmlance/sound"
)

// arenas lists what can be chosen, with nil for the rotation.
func (e *Editor) arenas() []*game.Arena {
	choices := append([]*game.Arena{nil}, arenas.All()...)
	if !slices.Contains(choices, e.began.Arena) {
		choices = append(choices, e.began.Arena)
	}
	return choices
}

func (e *Editor) chooseArena(arena *game.Arena) {
	switch stored := &e.Saved.Settings.Match.Arena; {
	case arena == nil:
		*stored = ""
	case slices.Contains(arenas.All(), arena):
		*stored = arena.Name
	default:
		*stored = e.Saved.ArenaAtLaunch // a flag's file is not stored
	}
	e.Match.Arena = arena
	e.changed()
}

func (e *Editor) describeArena(arena *game.Arena) (name, about string) {
	switch {
	case arena != nil:
		return arena.Name, arena.About
	case e.Match.Mode.HasBouts():
		return "Shuffled", "Each bout has another arena that suits the number of riders."
	}
	return "All in turn", "Each round has an arena that suits the number of riders."
}

func (e *Editor) arenaItem() widget.Item {
	item := widget.Item{ID: "arena", Label: "Arena", Press: e.openArenas, Step: func(by int) {
		choices := e.arenas()
		e.chooseArena(choices[widget.Cycle(slices.Index(choices, e.Match.Arena), by, len(choices))])
	}}
	item.Value, item.Help = e.describeArena(e.Match.Arena)
	return item
}

// The measures of the picker, which shows every arena's plan at once.
const (
	pickerColumns, pickerRows = 6, 4
	tileWidth, tileHeight     = 192, 126
	nameHeight                = 26
)

var pickerPanel = paint.Box(40, 24, 1200, 672)

// picker is a grid of arenas, with those that suit the riders first.
type picker struct {
	*Editor
	page       *ui.Page
	choices    []*game.Arena
	focus, top int // a choice, and the first row in view
}

func (e *Editor) openArenas() {
	p := &picker{Editor: e, choices: e.arenas()}
	rank := func(arena *game.Arena) int {
		if e.suits(arena) {
			return 0
		}
		return arena.MaxRiders
	}
	slices.SortStableFunc(p.choices, func(a, b *game.Arena) int { return cmp.Compare(rank(a), rank(b)) })
	p.move(slices.Index(p.choices, e.Match.Arena))
	p.page = &ui.Page{Name: "arenas", Title: "Arena", Items: p.items, First: p.steer, Draw: p.draw, Menu: widget.Menu{RowHeight: tileHeight}}
	p.page.CloseAt = paint.Box(pickerPanel.Right()-62, pickerPanel.Y+20, 36, 36)
	e.Nav.Open(p.page)
}

func (e *Editor) suits(arena *game.Arena) bool {
	return arena == nil || arena.MinRiders <= e.Riders() && e.Riders() <= arena.MaxRiders
}

// items has the one in focus, for the menu to press.
func (p *picker) items() []widget.Item {
	name, about := p.describeArena(p.choices[p.focus])
	return []widget.Item{{ID: name, Label: name, Help: about, Press: func() {
		p.chooseArena(p.choices[p.focus])
		p.Nav.Back()
	}}}
}

func (p *picker) move(to int) {
	p.focus = min(max(to, 0), len(p.choices)-1)
	row := p.focus / pickerColumns
	p.top = min(max(p.top, row-pickerRows+1), row)
}

func (p *picker) steer(in *widget.Input) {
	before := p.focus
	for intent, by := range map[widget.Intent]int{widget.Left: -1, widget.Right: 1, widget.Up: -pickerColumns, widget.Down: pickerColumns} {
		if in.Has(intent) {
			p.move(p.focus + by)
		}
	}
	p.move(p.focus + in.Scroll*pickerColumns)
	in.Intents &^= widget.Up | widget.Down
	in.Lettered &^= widget.Up | widget.Down
	for at := range p.choices {
		if box, shown := p.tile(at); shown && (in.Moved || in.Click) && box.Contains(in.Pointer) {
			if p.focus = at; in.Click {
				in.Intents |= widget.Confirm
			}
		}
	}
	if p.focus != before {
		p.UI.Speaker.Blip(sound.Move)
	}
}

func (p *picker) tile(at int) (box paint.Rect, shown bool) {
	row := at/pickerColumns - p.top
	box = paint.Box(pickerPanel.X+24+float64(at%pickerColumns)*tileWidth, pickerPanel.Y+72+float64(row)*tileHeight, tileWidth, tileHeight)
	return box.Inset(3, 3), row >= 0 && row < pickerRows
}

func (p *picker) draw() {
	c, inner := p.UI.Canvas, pickerPanel.Inset(27, 0)
	c.Panel(pickerPanel)
	c.TextIn(p.page.Title, paint.Box(inner.X, inner.Y+10, 300, 60), paint.Title.Sized(38))
	c.TextIn(fmt.Sprintf("Those that suit %s come first", ui.Counted(p.Riders(), "rider")), paint.Box(inner.X+300, inner.Y+20, inner.W-360, 36),
		paint.Small.Aligned(paint.Right))
	p.UI.DrawCloseButton(p.page.CloseAt)
	for at, arena := range p.choices {
		if box, shown := p.tile(at); shown {
			p.drawTile(arena, box, at == p.focus)
		}
	}
	_, about := p.describeArena(p.choices[p.focus])
	c.TextIn(about, paint.Box(inner.X, inner.Bottom()-88, inner.W, 36), paint.Body)
	p.UI.DrawHints([]ui.Hint{{Intent: widget.Confirm, Action: "Choose"}, {Intent: widget.Back, Action: "Back"}}, inner.X, inner.Bottom()-26)
}

func (p *picker) drawTile(arena *game.Arena, box paint.Rect, focused bool) {
	c, state := p.UI.Canvas, paint.Idle
	if focused {
		state = paint.Focused
	}
	style := paint.Label.Sized(17).In(c.Row(box, state))
	name, _ := p.describeArena(arena)
	if arena == nil {
		c.TextIn(name, box.Inset(8, 0), style.Sized(22).Aligned(paint.Centre))
		return
	}
	p.DrawMap(arena, paint.Box(box.X+10, box.Y+6, box.W-20, box.H-nameHeight-8))
	line, riders := paint.Box(box.X+12, box.Bottom()-nameHeight-1, box.W-24, nameHeight), paint.Small.Sized(15)
	if p.suits(arena) {
		riders.Colour = palette.Good
	}
	line.W -= c.TextIn(fmt.Sprintf("%d–%d", arena.MinRiders, arena.MaxRiders), line, riders.Aligned(paint.Right)) + 6
	c.TextIn(name, line, style)
}
