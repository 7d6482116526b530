package title

import (
	"fmt"
	"slices"

	"wyrmlance/assets/arenas"
	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode/replay"
	"wyrmlance/render/paint"
)

// replayList is the recorded rounds as last read from the disk.
type replayList struct {
	*menu.Menus
	watch   func(path string) error
	entries []replay.Entry
	read    bool
}

// OpenReplays lists the recorded rounds.
func (t *Scene) OpenReplays() { (&replayList{Menus: &t.Menus, watch: t.routes.Watch}).open() }

func (l *replayList) open() {
	p := &ui.Page{Name: "replays", Title: "Replays", Rows: 8, Items: l.items}
	p.Hints = func() []ui.Hint {
		entry, hints := l.find(p.Menu.Focused().ID), []ui.Hint{{Intent: widget.Alternative, Action: "Keep for good"}}
		if entry == nil {
			return nil
		}
		if entry.Kept {
			hints[0].Action = "Stop keeping"
		}
		if !l.UI.Input.Gamepad {
			hints = append(hints, ui.Hint{Intent: widget.EraseAhead, Action: "Delete"})
		}
		return hints
	}
	p.First = func(in *widget.Input) {
		if entry := l.find(p.Menu.Focused().ID); entry != nil && in.Has(widget.EraseAhead) {
			l.askToDelete(entry, func() {})
		}
	}
	p.Aside = func(box paint.Rect) { l.drawEntry(l.find(p.Menu.Focused().ID), box) }
	l.Nav.Open(p)
	l.UI.Tasks.Go(func() func() {
		entries, err := l.Saved.Shelf.List()
		return func() {
			l.entries, l.read = entries, true
			if err != nil {
				p.Problem = l.UI.Notices.Report(err)
			}
		}
	})
}

func (l *replayList) find(path string) *replay.Entry {
	if at := slices.IndexFunc(l.entries, func(e replay.Entry) bool { return e.Path == path }); at >= 0 {
		return &l.entries[at]
	}
	return nil
}

func (l *replayList) items() (items []widget.Item) {
	switch {
	case !l.read:
		return []widget.Item{{Label: "Reading…"}}
	case len(l.entries) == 0:
		return []widget.Item{{Label: "No round is recorded yet."}, widget.Button("back", "Back", "", l.Nav.Back)}
	}
	for i := range l.entries {
		entry := &l.entries[i]
		item := widget.Item{
			ID: entry.Path, Label: ui.When(entry.Recorded, l.UI.Now), Look: widget.Look{Locked: entry.Kept},
			Value: entry.Mode.Title() + " · " + entry.Arena + " · " + ui.Clock(entry.Length), Help: keepHelp(entry),
			Press: func() { l.openEntry(entry) }, Alternative: func() { l.keep(entry, !entry.Kept) },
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

func (l *replayList) openEntry(entry *replay.Entry) {
	p := &ui.Page{Name: "round", Title: ui.When(entry.Recorded, l.UI.Now), Rows: 8, Aside: func(box paint.Rect) { l.drawEntry(entry, box) }}
	watch := func() {
		if err := l.watch(entry.Path); err != nil {
			p.Problem = l.UI.Refuse(err)
		}
	}
	p.Items = func() []widget.Item {
		kept := entry.Kept
		return []widget.Item{
			widget.Button("watch", "Watch", "Pause, seek, change the speed and follow any rider.", watch),
			widget.Toggle("keep", "Keep for good", keepHelp(entry), &kept).Then(func() { l.keep(entry, kept) }),
			{
				ID: "copy", Label: "Copy the file's path", Help: "To send it to a friend, who opens it with: wyrmlance replay FILE",
				Press: func() { l.UI.Copy(entry.Path) },
			},
			{ID: "delete", Label: "Delete", Press: func() { l.askToDelete(entry, l.Nav.Back) }},
		}
	}
	l.Nav.Open(p)
}

func (l *replayList) askToDelete(entry *replay.Entry, deleted func()) {
	question, path := "Delete this round?", entry.Path
	if entry.Kept {
		question = "Delete this kept round?"
	}
	ui.Confirm(l.Nav, question, ui.When(entry.Recorded, l.UI.Now)+". It cannot be brought back.", "Delete it", func() {
		if err := l.Saved.Shelf.Delete(path); err != nil {
			l.UI.Notices.Warn(err)
			return
		}
		l.entries = slices.DeleteFunc(l.entries, func(e replay.Entry) bool { return e.Path == path })
		deleted()
	})
}

func (l *replayList) keep(entry *replay.Entry, kept bool) {
	if err := l.Saved.Shelf.SetKept(entry.Path, kept); err != nil {
		l.UI.Notices.Warn(err)
		return
	}
	entry.Kept = kept
}

// drawEntry describes a round, or what the list is for if there is none.
func (l *replayList) drawEntry(entry *replay.Entry, box paint.Rect) {
	c, head, rest := l.UI.Canvas, paint.Box(box.X, box.Y, box.W, 30), paint.Box(box.X, box.Y+46, box.W, box.H-46)
	switch {
	case entry == nil:
		c.TextIn("Every round is recorded", head, paint.Heading)
		c.Paragraph(fmt.Sprintf("The last %d wait here, to watch again.\n\nPress F8 in a round to keep it for good.", replay.RecentRounds),
			rest, paint.Body.Sized(18))
		return
	case entry.Err != nil:
		c.TextIn("Cannot be played", head, paint.Heading)
		c.Paragraph(ui.Sentence(game.CleanText(entry.Err.Error(), ui.MaxLineRunes)), rest, paint.Small.In(palette.Danger))
		return
	}
	c.TextIn(entry.Arena, head, paint.Heading)
	// The name comes from a file, so it is looked up among the built-in arenas only.
	if at := slices.IndexFunc(arenas.All(), func(arena *game.Arena) bool { return arena.Name == entry.Arena }); at >= 0 {
		l.DrawMap(arenas.All()[at], paint.Box(rest.X, rest.Y, rest.W, 196))
		rest.Y += 212
	}
	facts := [][2]string{{"Mode", entry.Mode.Title()}, {"Riders", fmt.Sprint(entry.Riders)}, {"Length", ui.Clock(entry.Length)}}
	if entry.Winner != "" {
		facts = append(facts, [2]string{"Winner", entry.Winner})
	}
	for i, fact := range facts {
		line := paint.Box(rest.X, rest.Y+float64(i)*34, rest.W, 34)
		taken := c.TextIn(fact[0], line, paint.Body.In(palette.Muted)) + 16
		c.TextIn(fact[1], paint.Box(line.X+taken, line.Y, line.W-taken, line.H), paint.Body.Aligned(paint.Right))
	}
}
