package editor

import (
	"fmt"
	"slices"

	"wyrmlance/cmd/internal/blueprint"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/paint"
	"wyrmlance/sound"
)

// pages are the editor's menus, but for those about files.
type pages struct{ *Scene }

// row makes a command a row that closes the menu first, or a setting that steps.
func (p pages) row(c *command) widget.Item {
	if c.value != nil {
		return widget.Item{ID: c.name, Label: c.name, Help: c.help, Value: c.value(), Step: func(int) { c.do() }}
	}
	return widget.Item{ID: c.name, Label: c.name, Help: c.help, Value: p.env.Devices.Shortcuts.Label(c.keys), Press: func() {
		p.pages.Clear()
		c.do()
	}}
}

func (p pages) rows(commands ...*command) (rows []widget.Item) {
	for _, c := range commands {
		if c.possible() {
			rows = append(rows, p.row(c))
		}
	}
	return rows
}

// open shows a page on which the keys that some commands' rows name work too.
func (p pages) open(page *ui.Page, commands ...*command) {
	page.First = func(*widget.Input) {
		for _, c := range commands {
			if c.possible() && p.env.Devices.Shortcuts.Pressed(c.keys) {
				p.row(c).Press()
				return
			}
		}
	}
	p.pages.Open(page)
}

func (p pages) openMenu() {
	c := &p.commands
	p.open(&ui.Page{Name: "editor menu", Title: "Editor", Rows: ui.MaxRows + 1, Items: func() []widget.Item {
		rivals, grid, survey, arena := p.row(c.rivals), p.row(c.grid), p.row(c.survey), p.row(c.arena)
		arena.Value = "" // its key is Left in a menu
		rivals.Step, grid.Step = p.flight.StepBots, func(by int) { p.hand.grid = widget.StepThrough(grids, p.hand.grid, by) }
		if p.survey.Answers(p.doc.Plan()) {
			survey.Label = p.survey.WayOut()
		}
		return slices.Concat(
			p.rows(c.mistakes, c.fly), []widget.Item{rivals, p.flight.ModeItem(), survey, arena, p.row(c.mirror), grid, p.row(c.save)},
			[]widget.Item{
				{ID: "files", Label: "Open and share", Help: "Open another arena, save this one again as a new one, or copy and paste.", Press: p.openSharing},
				{ID: "leave", Label: "Leave the editor", Press: func() { files(p).settle(p.exit) }},
			},
		)
	}}, c.mistakes, c.fly, c.survey, c.save)
}

func (p pages) openSharing() {
	c, f := &p.commands, files(p)
	p.open(&ui.Page{Name: "editor files", Title: "Open and share", Items: ui.Fixed(append([]widget.Item{
		{ID: "open", Label: "Open another", Help: "Or start again from nothing.", Press: f.openStart},
		{ID: "new", Label: "Save as a new arena", Help: "The file that it came from stays as it is.", Press: func() { f.saveAsNew(func() {}) }},
	}, p.rows(c.copyText, c.paste)...)...)}, c.copyText, c.paste)
}

// openDetails stands on the side that the thing is not on.
func (p pages) openDetails() {
	c := &p.commands
	t, _ := p.hand.selection()
	right := p.view.ToScreen(p.view.Nearest(p.doc.Plan().Box(t).Centre())).X < paint.Width/2
	p.open(p.inspector().Thing(t.ID, right, p.rows(c.resize, c.copy, c.remove)...), c.resize, c.copy, c.remove)
}

func (p pages) openMistakes() {
	plan := p.doc.Plan()
	var rows []widget.Item
	if slices.ContainsFunc(plan.Mistakes, func(m blueprint.Mistake) bool { return m.Unknown }) {
		rows = append(rows, widget.Button("unknown", "Delete the unknown keys", "Undo brings them back.", func() {
			p.pages.Clear()
			next, err := plan.WithoutUnknownKeys()
			p.change("", next, err)
		}))
	}
	for i, m := range plan.Mistakes {
		label, help := ui.Sentence(m.Words()), ui.Describe(m.Err)
		t, found := plan.Find(m.ID)
		if found {
			label, help = t.Name()+": "+m.Words(), ui.Sentence(m.Words())+". Choose it to go there."
		}
		rows = append(rows, widget.Item{ID: fmt.Sprint(i), Label: label, Help: help, Press: func() {
			if p.pages.Clear(); found {
				p.hand.goTo(t)
			}
		}})
	}
	p.pages.Open(&ui.Page{Name: "mistakes", Title: "To mend first", Items: ui.Fixed(rows...)})
}

// ifValid returns a function that uses the plan, or else shows what is wrong with it.
func (p pages) ifValid(use func(*blueprint.Plan)) func() {
	return func() {
		if plan := p.doc.Plan(); plan.Arena != nil {
			use(plan)
			return
		}
		p.env.Speaker.Blip(sound.Refuse)
		p.openMistakes()
	}
}
