package inspector

import (
	"slices"
	"strconv"
	"strings"

	"wyrmlance/cmd/internal/blueprint"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/game/arenafile"
)

// The size grows by an eighth of a screen.
const widthStep, heightStep = 160, 90

var lava = blueprint.ID{Kind: blueprint.Lava}

// Arena returns the page of the arena as a whole.
func (in Inspector) Arena() *ui.Page {
	name := in.NameField()
	about := in.field("About", arenafile.MaxAboutRunes, func(h *blueprint.Heading) *string { return &h.About })
	return in.panel(&ui.Page{Name: "arena", Title: "Arena", EnterLabel: "Next", Items: func() []widget.Item {
		rows := []widget.Item{name(), about()}
		h, themes := in.Plan().Heading, arenafile.Themes()
		rows[1].Help = "Its idea, in one line. " + h.About
		pool, _ := in.Plan().Find(lava)
		return slices.Concat(rows, []widget.Item{
			in.row("Theme", "Its colours and its backdrop.", ui.Sentence(h.Theme), func(h *blueprint.Heading, by int) {
				h.Theme = themes[widget.Cycle(slices.Index(themes, h.Theme), by, len(themes))]
			}),
			in.row("Width", "One screen shows 1280 × 720, and a larger arena scrolls.", strconv.Itoa(h.Size.X), func(h *blueprint.Heading, by int) {
				h.Size.X = int(stepped(float64(h.Size.X), widthStep, by))
			}),
			in.row("Height", "Sky is added and taken away at the top.", strconv.Itoa(h.Size.Y), func(h *blueprint.Heading, by int) {
				h.Size.Y = int(stepped(float64(h.Size.Y), heightStep, by))
			}),
			in.row("Suits from", "The fewest riders for whom a rotation picks it.", ui.Counted(h.Fewest, "rider"), func(h *blueprint.Heading, by int) {
				h.Fewest = min(max(h.Fewest+by, 1), game.MaxRiders)
				h.Most = max(h.Most, h.Fewest)
			}),
			in.row("Suits up to", "The most. Each of them should have a spawn.", ui.Counted(h.Most, "rider"), func(h *blueprint.Heading, by int) {
				h.Most = min(max(h.Most+by, 1), game.MaxRiders)
				h.Fewest = min(h.Fewest, h.Most)
			}),
		}, thingRows{in, pool}.lava())
	}}, false, lava)
}

func (in Inspector) row(label, help, value string, step func(h *blueprint.Heading, by int)) widget.Item {
	return widget.Item{ID: label, Label: label, Help: help, Value: value, Step: func(by int) {
		in.changeHeading(label, func(h *blueprint.Heading) { step(h, by) })
	}}
}

func (in Inspector) changeHeading(topic string, change func(*blueprint.Heading)) {
	h := in.Plan().Heading
	change(&h)
	next, err := in.Plan().WithHeading(h)
	in.Change(topic, next, err)
}

// NameField returns the row of the arena's name, for a page to call on every frame.
func (in Inspector) NameField() func() widget.Item {
	return in.field("Name", arenafile.MaxNameRunes, func(h *blueprint.Heading) *string { return &h.Name })
}

// field's row passes on what has been typed since it was last asked for.
func (in Inspector) field(label string, limit int, of func(*blueprint.Heading) *string) func() widget.Item {
	h, field := in.Plan().Heading, &widget.Field{Limit: limit}
	field.Suggest(*of(&h))
	seen := field.Text()
	return func() widget.Item {
		if field.Text() != seen {
			seen = field.Text()
			in.changeHeading(label, func(h *blueprint.Heading) { *of(h) = strings.TrimSpace(seen) })
		}
		return widget.Item{ID: label, Label: label, Field: field, Help: "What the pickers call it."}
	}
}
