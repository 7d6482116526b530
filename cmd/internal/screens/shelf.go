package screens

import (
	"errors"
	"fmt"
	"slices"

	"wyrmlance/assets/arenas"
	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode/replay"
	"wyrmlance/render/paint"
	"wyrmlance/sound"
)

// shelfList is the recorded rounds as last read from the disk.
type shelfList struct {
	entries []replay.Entry
	read    bool
}

func (a *App) openShelf() {
	list := &shelfList{}
	p := &page{name: "replays", title: "Replays", rows: 8}
	p.items = func() []widget.Item { return a.shelfItems(list) }
	p.hints = func() []hint {
		entry, hints := list.find(p.menu.Focused().ID), []hint{{widget.Alternative, "Keep for good"}}
		if entry == nil {
			return nil
		}
		if entry.Kept {
			hints[0].action = "Stop keeping"
		}
		if !a.input.Gamepad {
			hints = append(hints, hint{widget.EraseAhead, "Delete"})
		}
		return hints
	}
	p.first = func(in *widget.Input) {
		if entry := list.find(p.menu.Focused().ID); entry != nil && in.Has(widget.EraseAhead) {
			a.askToDelete(list, entry, func() {})
		}
	}
	p.aside = func(box paint.Rect) { a.drawEntry(list.find(p.menu.Focused().ID), box) }
	a.open(p)
	a.errand(func() func() {
		var entries []replay.Entry
		err := errors.New("the data folder cannot be written, so nothing is recorded")
		if a.shelf != nil {
			entries, err = a.shelf.List()
		}
		return func() {
			list.entries, list.read = entries, true
			if err != nil {
				p.problem = a.report(err)
			}
		}
	})
}

func (l *shelfList) find(path string) *replay.Entry {
	if at := slices.IndexFunc(l.entries, func(e replay.Entry) bool { return e.Path == path }); at >= 0 {
		return &l.entries[at]
	}
	return nil
}

func (a *App) shelfItems(list *shelfList) (items []widget.Item) {
	switch {
	case !list.read:
		return []widget.Item{{Label: "Reading…"}}
	case len(list.entries) == 0:
		return []widget.Item{{Label: "No round is recorded yet."}, mainButton("Back", "", a.back)}
	}
	for i := range list.entries {
		entry := &list.entries[i]
		item := widget.Item{
			ID: entry.Path, Label: when(entry.Recorded, a.now), Look: widget.Look{Locked: entry.Kept},
			Value: modeName(entry.Mode) + " · " + entry.Arena + " · " + clock(entry.Length), Help: keepHelp(entry),
			Press: func() { a.openEntry(list, entry) }, Alternative: func() { a.keep(entry, !entry.Kept) },
		}
		if entry.Err != nil {
			item.Value = "Cannot be played"
		}
		items = append(items, item)
	}
	return items
}

func keepHelp(entry *replay.Entry) string {
	if entry.Kept {
		return "Kept for good: the game never deletes it."
	}
	return fmt.Sprintf("Unless you keep it, it goes when there are %d newer rounds.", replay.RecentRounds)
}

func (a *App) openEntry(list *shelfList, entry *replay.Entry) {
	p := &page{name: "round", title: when(entry.Recorded, a.now), rows: 8, aside: func(box paint.Rect) { a.drawEntry(entry, box) }}
	watch := func() {
		if err := a.Watch(entry.Path); err != nil {
			p.problem = a.report(err)
			a.speaker.Blip(sound.Refuse)
		}
	}
	p.items = func() []widget.Item {
		kept := entry.Kept
		return []widget.Item{
			mainButton("Watch", "Pause, seek, change the speed and follow any rider.", watch),
			then(toggle("Keep for good", keepHelp(entry), &kept), func() { a.keep(entry, kept) }),
			{
				Label: "Copy the file's path", Help: "To send it to a friend, who opens it with: wyrmlance replay FILE",
				Press: func() { a.copyText(entry.Path) },
			},
			{Label: "Delete", Press: func() { a.askToDelete(list, entry, a.back) }},
		}
	}
	a.open(p)
}

func (a *App) askToDelete(list *shelfList, entry *replay.Entry, deleted func()) {
	question, path := "Delete this round?", entry.Path
	if entry.Kept {
		question = "Delete this kept round?"
	}
	a.confirm(question, when(entry.Recorded, a.now)+". It cannot be brought back.", "Delete it", func() {
		if err := a.shelf.Delete(path); err != nil {
			a.warn(err)
			return
		}
		list.entries = slices.DeleteFunc(list.entries, func(e replay.Entry) bool { return e.Path == path })
		deleted()
	})
}

func (a *App) keep(entry *replay.Entry, kept bool) {
	if err := a.shelf.SetKept(entry.Path, kept); err != nil {
		a.warn(err)
		return
	}
	entry.Kept = kept
}

// drawEntry describes a round, or what the list is for if there is none.
func (a *App) drawEntry(entry *replay.Entry, box paint.Rect) {
	c, head, rest := a.canvas, paint.Box(box.X, box.Y, box.W, 30), paint.Box(box.X, box.Y+46, box.W, box.H-46)
	switch {
	case entry == nil:
		c.TextIn("Every round is recorded", head, paint.Heading)
		c.Paragraph(fmt.Sprintf("The last %d wait here, to watch again.\n\nPress F8 in a round to keep it for good.", replay.RecentRounds),
			rest, paint.Body.Sized(18))
		return
	case entry.Err != nil:
		c.TextIn("Cannot be played", head, paint.Heading)
		c.Paragraph(sentence(game.CleanText(entry.Err.Error(), maxLineRunes)), rest, paint.Small.In(palette.Danger))
		return
	}
	c.TextIn(entry.Arena, head, paint.Heading)
	// The name comes from a file, so it is looked up among the built-in arenas only.
	if at := slices.IndexFunc(arenas.All(), func(arena *game.Arena) bool { return arena.Name == entry.Arena }); at >= 0 {
		a.drawMap(arenas.All()[at], paint.Box(rest.X, rest.Y, rest.W, 196))
		rest.Y += 212
	}
	facts := [][2]string{{"Mode", modeName(entry.Mode)}, {"Riders", fmt.Sprint(entry.Riders)}, {"Length", clock(entry.Length)}}
	if entry.Winner != "" {
		facts = append(facts, [2]string{"Winner", entry.Winner})
	}
	for i, fact := range facts {
		line := paint.Box(rest.X, rest.Y+float64(i)*34, rest.W, 34)
		taken := c.TextIn(fact[0], line, paint.Body.In(palette.Muted)) + 16
		c.TextIn(fact[1], paint.Box(line.X+taken, line.Y, line.W-taken, line.H), paint.Body.Aligned(paint.Right))
	}
}
