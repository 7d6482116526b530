package editor

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"wyrmlance/assets/arenas"
	"wyrmlance/assets/quest"
	"wyrmlance/cmd/internal/blueprint"
	"wyrmlance/cmd/internal/menu/picker"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
)

const maxPathRunes = 200

// Open returns a copy of the game's arena with a name, or else the player's own of that name, or else the file at a path.
func Open(store *storage.Store, nameOrFile string) (*blueprint.Document, error) {
	if quest.Knows(nameOrFile) {
		arena, _ := quest.LoadArena(nameOrFile) // it is known
		return blueprint.Copy(store, arenas.Text(arena))
	}
	if _, missing := os.Stat(nameOrFile); missing != nil {
		if file, found := store.Arenas().Find(nameOrFile); found {
			nameOrFile = file.Path
		} else if !strings.EqualFold(filepath.Ext(nameOrFile), storage.ArenaExtension) {
			return nil, fmt.Errorf("arena %q: there is none of that name, and a new file's name must end in %s", nameOrFile, storage.ArenaExtension)
		}
	}
	return blueprint.Open(store, nameOrFile)
}

func blank(store *storage.Store) *blueprint.Document {
	doc, _ := blueprint.Copy(store, []byte(blueprint.Blank)) // it is well formed
	return doc
}

// files is the pages that open and save. None lets work go without the player's word.
type files struct{ *Scene }

func (f files) store() *storage.Store { return f.env.Saved.Store }

// close ends the document.
func (f files) close() {
	if err := f.doc.Close(); err != nil {
		f.env.Notices.Warn(err)
	} else if f.doc.Unsaved() {
		f.env.Notices.Tell(fmt.Sprintf("%q is unsaved, and waits in the editor", f.doc.Plan().Name))
	}
}

// open puts another document in place of this one. It is made only once this one is settled, since that may save the same file.
func (f files) open(document func() (*blueprint.Document, error)) {
	f.settle(func() {
		doc, err := document()
		if err != nil {
			f.fail(err)
			return
		}
		f.close()
		f.pages.Clear()
		f.choosing = false
		f.begin(doc)
		f.offerLeftover()
	})
}

func (f files) fail(err error) {
	if top := f.pages.Top(); top != nil && top.Draw == nil {
		top.Problem = f.env.Refuse(err)
	} else {
		f.env.Notices.Warn(err)
	}
}

// openStart lists what there is to start from, with unsaved work first.
func (f files) openStart() {
	rows := []widget.Item{
		{ID: "blank", Label: "Start from nothing", Help: "An empty sky over lava.", Press: func() {
			f.open(func() (*blueprint.Document, error) { return blank(f.store()), nil })
		}},
		{ID: "any", Label: "Start from an arena", Help: "Go on with one of yours, or change a copy of one of the game's.", Press: f.openPicker},
		{ID: "paste", Label: f.commands.paste.name, Help: f.commands.paste.help, Press: f.paste},
	}
	if left := blueprint.Leftovers(f.store()); len(left) > 0 {
		rows = slices.Concat([]widget.Item{widget.Heading("Unsaved work")}, f.leftoverRows(left), []widget.Item{widget.Heading("Or")}, rows)
	}
	f.pages.Open(&ui.Page{Name: "editor start", Title: "Make an arena", Items: ui.Fixed(rows...), First: func(in *widget.Input) {
		if in.Has(widget.Paste) {
			f.paste()
		}
	}})
}

func (f files) leftoverRows(left []blueprint.Leftover) (rows []widget.Item) {
	for _, l := range left {
		row := widget.Item{ID: l.Key, Label: l.Key, Value: ui.When(l.At, f.env.Now), Help: "Go on where you left off.", Press: func() {
			f.open(func() (*blueprint.Document, error) { return blueprint.Recover(f.store(), l.Key) })
		}}
		if l.Problem != nil {
			row.Help = ui.Describe(l.Problem)
		} else if l.Plan.Name != "" {
			row.Label = l.Plan.Name
		}
		rows = append(rows, row)
	}
	return rows
}

// offerLeftover tells of unsaved work on the file that has just been opened.
func (f files) offerLeftover() {
	left := slices.DeleteFunc(blueprint.Leftovers(f.store()), func(l blueprint.Leftover) bool { return l.Path == "" || l.Path != f.doc.Path })
	if len(left) > 0 && !f.doc.Unsaved() {
		f.pages.Open(&ui.Page{Name: "editor leftover", Title: "It has unsaved work", Items: ui.Fixed(append(f.leftoverRows(left),
			widget.Item{ID: "file", Label: "Open it as it was saved", Help: "The unsaved work stays, and the editor will offer it again.", Press: f.pages.Back},
		)...)})
	}
}

func (f files) openPicker() {
	first := picker.Choice{Label: "Nothing", About: "An empty sky over lava."}
	picker.Open(&f.menus, picker.Config{Title: "Start from", First: first, Broken: true, Choose: func(choice picker.Choice) {
		f.open(func() (*blueprint.Document, error) {
			switch {
			case choice.File != nil:
				return blueprint.Open(f.store(), choice.File.Path)
			case choice.Arena != nil:
				return blueprint.Copy(f.store(), arenas.Text(choice.Arena))
			}
			return blank(f.store()), nil
		})
	}})
}

// copied is what was selected when the arena's text was last copied. Whoever pastes
// that text straight back wants another of the thing, not of the arena.
type copied struct {
	text  string
	thing blueprint.Thing
}

func (f files) copyText() {
	t, _ := f.hand.selection()
	f.copied = copied{f.doc.Plan().Text(), t}
	f.env.Copy(f.copied.text, "the arena as text")
}

func (f files) paste() {
	asking := f.doc
	f.env.Paste(func(text string) {
		if f.doc != asking || f.left || f.hand.drag != nil || f.flight.Running() { // the clipboard took its time
			return
		}
		if text == f.copied.text && f.copied.thing.Kind.IsListed() && f.pages.Top() == nil {
			f.hand.copy(f.copied.thing)
			return
		}
		doc, err := blueprint.Pasted(f.store(), []byte(text))
		if err != nil {
			f.fail(fmt.Errorf("the clipboard holds no arena: %w", err))
			return
		}
		f.open(func() (*blueprint.Document, error) { return doc, nil })
	})
}

// settle asks what is to become of unsaved work, if there is any, before it is left.
func (f files) settle(then func()) {
	if !f.doc.Unsaved() {
		then()
		return
	}
	rows := []widget.Item{
		{ID: "keep", Label: "Keep it for later", Help: "The editor offers it when you come back. No picker lists it until it is saved.", Press: func() {
			if err := f.doc.Keep(); err != nil {
				f.fail(err)
				return
			}
			f.pages.Back()
			then()
		}},
		{ID: "discard", Label: "Throw the changes away", Help: "This cannot be undone.", Press: func() {
			f.doc.Discard()
			f.pages.Back()
			then()
		}},
	}
	if f.doc.Plan().Arena != nil {
		rows = slices.Insert(rows, 0, widget.Button("save", "Save it", f.commands.save.help, func() { f.save(then) }))
	}
	f.pages.Open(&ui.Page{Name: "editor unsaved", Title: "Your work is not saved", Items: ui.Fixed(rows...)})
}

func (f files) save(then func()) {
	if f.doc.Path == "" {
		f.saveAsNew(then)
		return
	}
	pages(f).ifValid(func(*blueprint.Plan) { f.finish(f.doc.Save(), then) })()
}

// saveAsNew asks for the name, which the file is named after.
func (f files) saveAsNew(then func()) {
	pages(f).ifValid(func(*blueprint.Plan) {
		name := f.inspector().NameField()
		save := func() {
			if name(); f.doc.Plan().Name == "" {
				f.fail(errors.New("it needs a name"))
			} else {
				f.finish(f.doc.SaveAsNew(), then)
			}
		}
		f.pages.Open(&ui.Page{Name: "editor save", Title: "Save it as", EnterLabel: "Save", Items: func() []widget.Item {
			field := name()
			field.Press = save
			return []widget.Item{field, widget.Button("save", "Save", "It gets a new file in "+clean(f.store().Arenas().Dir()), save)}
		}})
	})()
}

// finish takes the outcome of saving.
func (f files) finish(err error, then func()) {
	switch {
	case errors.Is(err, storage.ErrChanged):
		f.openConflict(then)
	case err != nil:
		f.fail(err)
	default:
		f.pages.Clear()
		f.env.Notices.Tell("Saved as " + clean(f.doc.Path))
		then()
	}
}

func (f files) openConflict(then func()) {
	detail := clean(filepath.Base(f.doc.Path)) + " has been changed or deleted since you opened it. "
	f.pages.Open(&ui.Page{Name: "editor conflict", Title: "The file has changed", Items: ui.Fixed(
		widget.Button("new", "Save as a new arena", detail+"This keeps both.", func() { f.saveAsNew(then) }),
		widget.Item{ID: "replace", Label: "Replace the file", Help: detail + "This loses those changes.", Press: func() { f.finish(f.doc.Overwrite(), then) }},
	)})
}

func clean(path string) string { return game.CleanText(path, maxPathRunes) }
