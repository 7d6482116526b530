package app

import (
	"wyrmlance/cmd/internal/blueprint"
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/scene/editor"
	"wyrmlance/cmd/internal/scene/match"
	"wyrmlance/cmd/internal/scene/questmap"
	"wyrmlance/cmd/internal/scene/replay"
	"wyrmlance/cmd/internal/scene/title"
	"wyrmlance/cmd/internal/scene/tour"
	"wyrmlance/cmd/internal/scene/trials"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode"
)

// newTitle lays out the main menu. A new scene needs a button here, and a method like Watch.
func (a *App) newTitle(config title.Config) *title.Scene {
	t := title.New(&a.env, a, config)
	t.Buttons = []widget.Item{
		widget.Button("play", "Play", "Against bots, alone or with friends at this machine", t.OpenPlay),
		widget.Button("alone", "Alone", "The quest, trials and your progress", func() { a.openAlone(t) }),
		widget.Button("host", "Host", "Start a match that friends can join", t.OpenHost),
		widget.Button("join", "Join", "Find a friend's match, or paste their invite", t.OpenJoin),
		widget.Button("replays", "Replays", "Watch your last rounds again", t.OpenReplays),
		widget.Button("editor", "Editor", "Make an arena of your own", func() { a.edit(nil) }),
		widget.Button("settings", "Settings", "Name, controls, sound and picture", t.Menus.OpenSettings),
		widget.Button(title.QuitID, "Quit", "", a.Quit),
	}
	t.FirstFlight = a.FirstFlight
	return t
}

// openAlone lists what there is to do without rivals.
func (a *App) openAlone(t *title.Scene) {
	t.Pages().Open(&ui.Page{Name: "alone", Title: "Alone", Items: a.aloneItems, Rows: 6, Aside: t.Menus.DrawProgress})
}

func (a *App) aloneItems() []widget.Item {
	m := &a.Title.Menus
	return []widget.Item{
		{ID: "quest", Label: "The quest", Help: "Stages, bosses and endless runs, for one to four riders here or online.", Press: a.showQuest},
		{ID: "trials", Label: "Trials", Help: "Short tests of one skill each, for medals, with your best run flying beside you.", Press: a.Trials},
		{ID: "first flight", Label: "First flight", Help: "Learn to fly and fight in a minute, where nothing can hurt you.", Press: a.FirstFlight},
		{ID: "progress", Label: "Progress", Help: "What you have won, and your figures since the first flight.", Press: m.OpenProgress},
		{ID: "rider", Label: "Your rider", Help: "Wear the crests and patterns that you have unlocked.", Press: func() { m.OpenRider(0, nil) }},
		m.SpeedItem(),
		{ID: "tour", Label: "Netcode tour", Help: "See how the game hides a slow link, one technique at a time.", Press: a.Tour},
	}
}

func (a *App) showQuest() {
	var quest *questmap.Scene
	quest = questmap.New(&a.env, questmap.Routes{
		Fly:  func(s *session.Session) { a.run(match.New(&a.env, s, func(error) { a.run(quest) })) },
		Host: func(m netcode.Match) { a.showTitle(nil); a.Title.OpenHostOf(m) },
		Exit: func() { a.showTitle(nil) },
	})
	a.run(quest)
}

// Fly shows a match until it ends.
func (a *App) Fly(s *session.Session) { a.run(match.New(&a.env, s, a.showTitle)) }

// Watch plays a replay file.
func (a *App) Watch(path string) error { return a.watch(replay.Open, path) }

// WatchHighlights plays only its best moments.
func (a *App) WatchHighlights(path string) error { return a.watch(replay.OpenHighlights, path) }

func (a *App) watch(open func(*scene.Env, string, func()) (*replay.Scene, error), path string) error {
	r, err := open(&a.env, path, func() { a.showTitle(nil) })
	if err == nil {
		a.run(r)
	}
	return err
}

// Edit opens the editor on an arena's name or file. With none it asks what to start from.
func (a *App) Edit(nameOrFile string) (err error) {
	var doc *blueprint.Document
	if nameOrFile != "" {
		doc, err = editor.Open(a.env.Saved.Store, nameOrFile)
	}
	if err == nil {
		a.edit(doc)
	}
	return err
}

// EditText opens the editor on an arena that has no file.
func (a *App) EditText(text []byte) error {
	doc, err := blueprint.Pasted(a.env.Saved.Store, text)
	if err == nil {
		a.edit(doc)
	}
	return err
}

func (a *App) edit(doc *blueprint.Document) {
	a.run(editor.New(&a.env, doc, func() { a.showTitle(nil) }))
}

// Trials lists the trials.
func (a *App) Trials() { a.run(trials.New(&a.env, a.trialRoutes())) }

// FirstFlight teaches a new player.
func (a *App) FirstFlight() { a.run(trials.NewFirstFlight(&a.env, a.trialRoutes())) }

func (a *App) trialRoutes() trials.Routes {
	return trials.Routes{Back: func() { a.showTitle(nil) }, Play: func() {
		a.Title.Pages().Clear()
		a.showTitle(nil)
		a.Title.OpenPlay()
	}}
}

// Tour shows how the netcode works.
func (a *App) Tour() { a.run(tour.New(&a.env, func() { a.showTitle(nil) })) }

// showTitle goes back to the title, with the reason if the player did not choose to.
func (a *App) showTitle(reason error) {
	a.run(a.Title)
	if reason != nil {
		page := a.Title.Pages().Top()
		page.Problem, page.Unasked = a.env.Refuse(reason), true
	}
}

func (a *App) run(next scene.Scene) {
	a.scene.Leave()
	a.scene = next
	next.Enter()
}
