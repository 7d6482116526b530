package title

import (
	"fmt"
	"slices"

	"wyrmlance/assets/arenas"
	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode/replay"
	"wyrmlance/render/paint"
)

func (l *replayList) openEntry(entry *listedReplay) {
	p := &ui.Page{Name: "round", Title: ui.When(entry.Recorded, l.UI.Now), Rows: 8, Aside: func(box paint.Rect) { l.drawEntry(entry, box) }}
	watch := func(route func(path string) error) func() {
		return func() {
			if err := route(entry.Path); err != nil {
				p.Problem = l.UI.Refuse(err)
			}
		}
	}
	p.Items = func() []widget.Item {
		l.describe(entry)
		kept := entry.Kept
		keep := widget.Toggle("keep", "Keep for good", keepHelp(entry), &kept).Then(func() { l.keep(entry, kept) })
		if entry.Round == 0 {
			keep.Step = nil
		}
		send := "To send it to a friend, who opens it with: wyrmlance replay FILE"
		if entry.Bouts > 1 {
			send += ". Send the _part files beside it too: they hold the later bouts."
		}
		return []widget.Item{
			widget.Button("watch", "Watch", "Pause, seek, follow any rider, jump from kill to kill, and save clips.", watch(l.routes.Watch)),
			widget.Button("highlights", "Highlights", "Its best moments, each of which can be saved as a clip.", watch(l.routes.WatchHighlights)),
			keep,
			{
				ID: "copy", Label: "Copy the file's path", Help: send,
				Press: func() { l.UI.Copy(entry.Path, entry.Path) },
			},
			l.clips.FolderItem(),
			{ID: "delete", Label: "Delete", Press: func() { l.askToDelete(entry, l.Nav.Back) }},
		}
	}
	l.Nav.Open(p)
}

func (l *replayList) askToDelete(entry *listedReplay, deleted func()) {
	question, path := "Delete this round?", entry.Path
	if entry.Kept {
		question = "Delete this kept round?"
	}
	ui.Confirm(l.Nav, question, ui.When(entry.Recorded, l.UI.Now)+". It cannot be brought back.", "Delete it", func() {
		if err := l.Saved.Shelf.Delete(path); err != nil {
			l.UI.Notices.Warn(err)
			return
		}
		l.entries = slices.DeleteFunc(l.entries, func(e *listedReplay) bool { return e == entry })
		l.makeRows()
		deleted()
	})
}

func (l *replayList) keep(entry *listedReplay, kept bool) {
	if err := l.Saved.Shelf.SetKept(entry.Path, kept); err != nil {
		l.UI.Notices.Warn(err)
		return
	}
	for _, other := range l.entries {
		if other.Round == entry.Round { // the files of one round go together
			other.Kept = kept
		}
	}
	l.makeRows()
}

// drawEntry describes a round, or what the list is for if there is none.
func (l *replayList) drawEntry(entry *listedReplay, box paint.Rect) {
	c, head, rest := l.UI.Canvas, paint.Box(box.X, box.Y, box.W, 30), paint.Box(box.X, box.Y+46, box.W, box.H-46)
	switch {
	case entry == nil:
		c.TextIn("Every round is recorded", head, paint.Heading)
		c.Paragraph(fmt.Sprintf("The last %d wait here, to watch again.\n\nPress F8 in a round to keep it for good.", replay.RecentRounds),
			rest, paint.Body.Sized(18))
		return
	case !entry.described:
		return
	case entry.Err != nil:
		c.TextIn("Cannot be played", head, paint.Heading)
		c.Paragraph(ui.Describe(entry.Err), rest, paint.Small.In(palette.Danger))
		return
	}
	c.TextIn(entry.Arena, head, paint.Heading)
	// The name comes from a file, so it is looked up among the built-in arenas only.
	if at := slices.IndexFunc(arenas.All(), func(arena *game.Arena) bool { return arena.Name == entry.Arena }); at >= 0 {
		l.DrawMap(arenas.All()[at], paint.Box(rest.X, rest.Y, rest.W, 196))
		rest.Y += 212
	}
	facts := [][2]string{{"Mode", entry.Mode.Title()}, {"Riders", fmt.Sprint(entry.Riders)}, {"Length", ui.Clock(entry.Length)}}
	if entry.Bouts > 0 {
		facts = append(facts, [2]string{"Bouts", fmt.Sprint(entry.Bouts)})
	}
	if entry.Winner != "" {
		facts = append(facts, [2]string{"Winner", entry.Winner})
	}
	for i, fact := range facts {
		line := paint.Box(rest.X, rest.Y+float64(i)*34, rest.W, 34)
		taken := c.TextIn(fact[0], line, paint.Body.In(palette.Muted)) + 16
		c.TextIn(fact[1], paint.Box(line.X+taken, line.Y, line.W-taken, line.H), paint.Body.Aligned(paint.Right))
	}
}
