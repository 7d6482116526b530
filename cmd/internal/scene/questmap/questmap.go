// Package questmap is the scene where a leg of the quest is chosen: the map, over
// the place that it leads to.
package questmap

import (
	"math/rand/v2"
	"slices"
	"time"

	"wyrmlance/cmd/internal/campaign"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode"
	"wyrmlance/render/paint"
	"wyrmlance/sound"
)

// Routes lead from the map to other scenes.
type Routes struct {
	Fly  func(s *session.Session) // and back to the map
	Host func(match netcode.Match)
	Exit func()
}

// Scene is the map.
type Scene struct {
	env    *scene.Env
	routes Routes
	pages  ui.Stack
	menus  menu.Menus
	page   *ui.Page

	legs       []campaign.Leg
	at         int
	won        int // stages, when the map was last entered; -1 before that
	background *session.Session
}

// New returns the map.
func New(env *scene.Env, routes Routes) *Scene {
	q := &Scene{env: env, routes: routes, pages: ui.Stack{UI: env.Context}, won: -1}
	q.menus = menu.Menus{Nav: &q.pages, UI: env.Context, Saved: env.Saved}
	q.page = &ui.Page{Name: "quest", Rooted: true, Items: q.items, First: q.first, Draw: q.drawPage}
	q.page.Menu.Box, q.page.Menu.RowHeight = rowsBox, rowHeight
	return q
}

// Enter implements scene.Scene. It moves on to the first stage that is not won, if one has been since.
func (q *Scene) Enter() {
	progress := &q.env.Saved.Progress
	won, stages := campaign.StagesWon(progress)
	if q.legs = campaign.Legs(q.env.Now); won != q.won {
		q.at = slices.IndexFunc(q.legs, func(leg campaign.Leg) bool { _, won := leg.Hardest(progress); return !won })
	}
	q.choose(q.at)
	q.pages.Clear()
	q.pages.Open(q.page)
	if won == stages && q.won >= 0 && q.won < won {
		q.openEnding(q.legs[stages-1])
	}
	q.won = won
	q.env.Speaker.SetMusic(sound.MenuMusic)
}

func (q *Scene) choose(at int) {
	q.at = at
	q.background = session.Play(netcode.HostConfig{Match: netcode.Match{Arena: q.legs[at].Arena}, Lobby: true}, session.Config{})
	q.background.FastForward(q.env.Now, 2*time.Second)
}

// Pages implements scene.Scene.
func (q *Scene) Pages() *ui.Stack { return &q.pages }

// Update implements scene.Scene.
func (q *Scene) Update(bool) { q.background.Update(q.env.Now, nil) }

// Draw implements scene.Scene.
func (q *Scene) Draw() { q.env.DrawBackground(q.background) }

// Status implements scene.Scene.
func (q *Scene) Status() scene.Status { return scene.Status{Notices: ui.OverPage} }

// Leave implements scene.Scene.
func (q *Scene) Leave() { q.env.Saved.Changed = true }

func (q *Scene) items() []widget.Item {
	m, leg, difficulty := &q.menus, q.legs[q.at], &q.env.Saved.Settings.Difficulty
	fly := widget.Button("fly", "Fly: "+leg.Name, menu.HowToJoin, func() {
		q.routes.Fly(session.Play(netcode.HostConfig{Match: leg.Match(*difficulty), Seed: rand.Uint64()}, q.env.SessionConfig()))
	})
	fly.Step = func(by int) { q.choose(m.StepLeg(q.legs, q.at, by)) }
	host := widget.Item{ID: "host", Label: "Host it for friends", Help: "Up to four fly it together online. Everyone who wins a stage keeps it.", Press: func() {
		q.env.Devices.ResetPlayers()
		q.routes.Host(leg.Match(*difficulty))
	}}
	return append([]widget.Item{fly, m.DifficultyItem(difficulty), host}, m.DropItems()...)
}

func (q *Scene) first(in *widget.Input) {
	if in.Has(widget.Back|widget.Pause) || in.Clicked(closeBox) {
		*in = widget.Input{Gamepad: in.Gamepad}
		q.env.Speaker.Blip(sound.Back)
		q.env.Devices.ResetPlayers()
		q.routes.Exit()
		return
	}
	q.menus.Gather(in, false)
	for at := range q.legs {
		if in.Clicked(paint.Around(q.place(at), 110, 90)) && campaign.Open(&q.env.Saved.Progress, q.legs, at) {
			q.env.Speaker.Blip(sound.Move)
			q.choose(at)
		}
	}
}

func (q *Scene) openEnding(last campaign.Leg) {
	p := &ui.Page{Name: "ending", Items: ui.Fixed(widget.Button("back", "Back to the map", "", q.pages.Back))}
	p.Menu.Box, p.Menu.RowHeight = paint.Box(490, 590, 300, rowHeight), rowHeight
	p.Draw = func() {
		c := q.env.Canvas
		c.Panel(paint.Box(260, 60, 760, 600))
		c.TextIn("The quest is won", paint.Box(290, 80, 700, 64), paint.Title.Aligned(paint.Centre))
		q.menus.DrawPortrait(paint.Box(290, 150, 700, 220), q.env.Saved.Riders[0])
		c.Paragraph(last.Outro, paint.Box(320, 384, 640, 140), paint.Body.Aligned(paint.Centre))
		c.TextIn("The endless run and the daily run never end.", paint.Box(290, 540, 700, 30), paint.Small.Aligned(paint.Centre))
		q.env.DrawRow(p.Menu.Rows()[0])
	}
	q.pages.Open(p)
}
