package title

import (
	"fmt"
	"slices"

	"wyrmlance/cmd/internal/clip/maker"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode/replay"
	"wyrmlance/render/paint"
)

// replayList is the recorded rounds. A file is read only once its row is in view.
type replayList struct {
	*menu.Menus
	routes  Routes
	clips   *maker.Maker
	page    *ui.Page
	entries []*listedReplay
	rows    []widget.Item // one for each entry, or a note
	reading bool
}

type listedReplay struct {
	replay.Entry
	described bool
}

// OpenReplays lists the recorded rounds.
func (t *Scene) OpenReplays() {
	l := &replayList{Menus: &t.Menus, routes: t.routes, clips: t.env.Clips, rows: []widget.Item{{Label: "Reading…"}}}
	l.page = &ui.Page{
		Name: "replays", Title: "Replays", Rows: 8, Items: l.items, Hints: l.hints,
		Aside: func(box paint.Rect) { l.drawEntry(l.focused(), box) },
		First: func(in *widget.Input) {
			if in.Has(widget.EraseAhead) && l.focused() != nil {
				l.askToDelete(l.focused(), func() {})
			}
		},
	}
	l.Nav.Open(l.page)
	l.UI.Tasks.Go(func() func() {
		entries, err := l.Saved.Shelf.Scan()
		return func() {
			for _, entry := range entries {
				l.entries = append(l.entries, &listedReplay{Entry: entry})
			}
			if l.makeRows(); err != nil {
				l.page.Problem = l.UI.Notices.Report(err)
			}
		}
	})
}

func (l *replayList) hints() (hints []ui.Hint) {
	entry := l.focused()
	if entry != nil && entry.Round != 0 {
		hints = append(hints, ui.Hint{Intent: widget.Alternative, Action: "Keep for good"})
		if entry.Kept {
			hints[0].Action = "Stop keeping"
		}
	}
	if entry != nil && !l.UI.Input.Gamepad {
		hints = append(hints, ui.Hint{Intent: widget.EraseAhead, Action: "Delete"})
	}
	return hints
}

func (l *replayList) index(path string) int {
	return slices.IndexFunc(l.entries, func(e *listedReplay) bool { return e.Path == path })
}

func (l *replayList) focused() *listedReplay {
	if at := l.index(l.page.Menu.Focused().ID); at >= 0 {
		return l.entries[at]
	}
	return nil
}

func (l *replayList) items() []widget.Item {
	for _, row := range l.page.Menu.Rows() {
		if at := l.index(row.ID); at >= 0 {
			l.describe(l.entries[at])
		}
	}
	return l.rows
}

// describe reads a file in the background, unless one is being read.
func (l *replayList) describe(entry *listedReplay) {
	if entry.described || l.reading {
		return
	}
	read := entry.Entry
	l.reading = true
	l.UI.Tasks.Go(func() func() {
		read.Describe()
		return func() {
			read.Kept = entry.Kept // which may have changed meanwhile
			*entry, l.reading = listedReplay{read, true}, false
			if at := l.index(entry.Path); at >= 0 {
				l.rows[at] = l.row(entry)
			}
		}
	})
}

func (l *replayList) makeRows() {
	l.rows = nil
	for _, entry := range l.entries {
		l.rows = append(l.rows, l.row(entry))
	}
	if l.rows == nil {
		l.rows = []widget.Item{{Label: "No round is recorded yet."}, widget.Button("back", "Back", "", l.Nav.Back)}
	}
}

func (l *replayList) row(entry *listedReplay) widget.Item {
	item := widget.Item{
		ID: entry.Path, Label: ui.When(entry.Recorded, l.UI.Now), Look: widget.Look{Locked: entry.Kept}, Help: keepHelp(entry),
		Press: func() { l.openEntry(entry) },
	}
	if entry.Round != 0 {
		item.Alternative = func() { l.keep(entry, !entry.Kept) }
	}
	switch {
	case entry.Err != nil:
		item.Value = "Cannot be played"
	case entry.Bouts > 1:
		item.Value = entry.Mode.Title() + " · " + ui.Counted(entry.Bouts, "bout") + " · " + ui.Clock(entry.Length)
	case entry.described:
		item.Value = entry.Mode.Title() + " · " + entry.Arena + " · " + ui.Clock(entry.Length)
	}
	return item
}

func keepHelp(entry *listedReplay) string {
	if entry.Round == 0 {
		return "It is not one of this folder's recent rounds, so the game never deletes it."
	}
	if entry.Kept {
		return "Kept for good: the game never deletes it."
	}
	return fmt.Sprintf("Unless you keep it, it goes when there are %d newer rounds.", replay.RecentRounds)
}
