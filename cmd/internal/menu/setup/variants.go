package setup

import (
	"fmt"
	"slices"
	"strings"

	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

// sets lists the presets and then the player's own, with their names as they are shown.
func (e *Editor) sets() []game.Preset {
	return append(builtInSets(), e.Saved.Settings.Sets.Presets()...)
}

func builtInSets() []game.Preset {
	presets := game.Presets()
	for i := range presets {
		presets[i].Name = presets[i].Title()
	}
	return presets
}

func find(sets []game.Preset, variants game.Variants) int {
	return slices.IndexFunc(sets, func(set game.Preset) bool { return set.Variants == variants })
}

func titles(variants game.Variants) (list []string) {
	for variant := range variants.All() {
		list = append(list, variant.Title())
	}
	return list
}

// summary is a row that names some variants, by their set if they are one.
func summary(sets []game.Preset, variants game.Variants) widget.Item {
	list := titles(variants)
	item := widget.Item{ID: "variants", Label: "Variants", Value: ui.Counted(len(list), "variant")}
	const mostListed = 8
	if item.Help = strings.Join(list, " · "); len(list) > mostListed {
		item.Help = strings.Join(list[:mostListed], " · ") + " and more"
	}
	if at := find(sets, variants); at >= 0 {
		item.Value = sets[at].Name
		if len(list) < 2 && sets[at].About != "" {
			item.Help = ""
		}
		item.Help = strings.TrimSpace(sets[at].About + "\n" + item.Help)
	} else if len(list) == 1 {
		item.Value = list[0]
	}
	return item
}

// VariantsItem shows a guest what the host has chosen, and opens a page that explains it.
func VariantsItem(m *menu.Menus, chosen func() game.Variants) widget.Item {
	item := summary(builtInSets(), chosen())
	item.Press = func() {
		m.Nav.Open(&ui.Page{Name: "variants", Title: "Variants", Rows: 4, Items: func() (items []widget.Item) {
			for variant := range chosen().All() {
				items = append(items, widget.Item{ID: variant.String(), Label: variant.Title(), Help: variant.About(), Press: m.Nav.Back})
			}
			if items == nil {
				items = []widget.Item{{Label: "The host has chosen none."}, widget.Button("back", "Back", "", m.Nav.Back)}
			}
			return items
		}})
	}
	return item
}

func (e *Editor) variantsItem() widget.Item {
	item := e.setItem()
	item.Press = e.openVariants
	return item
}

// setItem steps through the sets. The player's last unnamed mix is among them, so that an arrow loses nothing.
func (e *Editor) setItem() widget.Item {
	variants := &e.Match.Rules.Variants
	item := summary(e.sets(), *variants)
	item.Step = func(by int) {
		sets := e.sets()
		if find(sets, *variants) < 0 {
			e.unnamed = *variants
		}
		var choices []game.Variants
		for _, set := range append(sets, game.Preset{Variants: e.unnamed}) {
			if !slices.Contains(choices, set.Variants) {
				choices = append(choices, set.Variants)
			}
		}
		*variants = choices[widget.Cycle(slices.Index(choices, *variants), by, len(choices))]
	}
	return item.Then(e.changed)
}

func (e *Editor) openVariants() {
	e.Nav.Open(&ui.Page{Name: "variants", Title: "Variants", Aside: e.drawVariants, Items: func() []widget.Item {
		set := e.setItem()
		set.Label = "Set"
		added, removed := []widget.Item{widget.Heading("Twists")}, []widget.Item{widget.Heading("In the game")}
		for variant := range game.EveryVariant.All() {
			if item, removes := e.switchItem(variant); removes {
				removed = append(removed, item)
			} else {
				added = append(added, item)
			}
		}
		return slices.Concat([]widget.Item{set, e.saveItem()}, added, removed)
	}})
}

// switchItem shows a variant that takes something away as that thing, which spares a double negative.
func (e *Editor) switchItem(variant game.Variant) (item widget.Item, removes bool) {
	variants := &e.Match.Rules.Variants
	label, removes := strings.CutPrefix(variant.Title(), "No ")
	help := variant.About()
	if removes {
		help = "Off: " + help
	}
	return widget.Toggle(variant.String(), ui.Sentence(label), help, new(variants.Has(variant) != removes)).Then(func() {
		*variants = variants.With(variant, !variants.Has(variant))
		e.changed()
	}), removes
}

// saveItem saves an unnamed mix, or deletes the player's own set.
func (e *Editor) saveItem() widget.Item {
	sets, saved := e.sets(), &e.Saved.Settings.Sets
	switch at := find(sets, e.Match.Rules.Variants); {
	case at < 0:
		return widget.Item{ID: "save", Label: "Save as a set", Help: "Gives this mix a name, and a place beside the presets.", Press: e.openSave}
	case at < len(game.Presets()):
		return widget.Item{Label: "Switch any below to make a set of your own."}
	default:
		name := sets[at].Name
		return widget.Item{ID: "save", Label: "Delete this set", Press: func() {
			ui.Confirm(e.Nav, "Delete this set?", name+" is forgotten. Its variants stay on for now.", "Delete it", func() { *saved = saved.Without(name) })
		}}
	}
}

func (e *Editor) openSave() {
	name, saved := &widget.Field{Limit: settings.MaxSetNameRunes}, &e.Saved.Settings.Sets
	for n := 1; n == 1 || len(saved.Without(name.Text())) < len(*saved); n++ {
		name.Suggest(fmt.Sprint("My set ", n))
	}
	p := &ui.Page{Name: "save set", Title: "Save as a set", EnterLabel: "Save"}
	save := func() {
		if err := saved.Save(name.Text(), e.Match.Rules.Variants); err != nil {
			p.Problem = e.UI.Refuse(err)
			return
		}
		e.Nav.Back()
	}
	p.Items = ui.Fixed(
		widget.Item{ID: "name", Label: "Name", Field: name, Press: save, Help: "It replaces any set of yours that has this name."},
		widget.Button("save", "Save", "", save),
	)
	e.Nav.Open(p)
}

// drawVariants lists those that are on, since the page cannot show every switch at once.
func (e *Editor) drawVariants(box paint.Rect) {
	const line = 32
	c, list := e.UI.Canvas, titles(e.Match.Rules.Variants)
	c.TextIn("In this match", paint.Box(box.X, box.Y, box.W, 30), paint.Heading)
	if list == nil {
		list = []string{"The usual rules"}
	}
	rows := int((box.H - 44) / line)
	width := box.W / float64((len(list)+rows-1)/rows)
	for i, title := range list {
		c.TextIn(title, paint.Box(box.X+float64(i/rows)*width, box.Y+44+float64(i%rows)*line, width-8, line), paint.Body)
	}
}
