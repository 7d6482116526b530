// Package title is the scene that the game opens on: bots fly behind the main
// menu, and its pages start matches and replays.
package title

import (
	"math/rand/v2"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/meet"
	"wyrmlance/render/paint"
	"wyrmlance/sound"
)

// QuitID is the button that Back leads to.
const QuitID = "quit"

// Config is what the title needs of the machine.
type Config struct {
	Version      string
	Browse       func() Browser // starts looking for matches on the LAN
	BrowsePublic func(meet.Server) PublicBrowser
}

// Routes lead from the title to other scenes.
type Routes interface {
	Fly(s *session.Session)
	Watch(path string) error
	WatchHighlights(path string) error
	EditText(arena []byte) error
}

// Scene is the title. It keeps its pages while a replay is watched.
type Scene struct {
	Buttons []widget.Item // of the main menu
	Menus   menu.Menus
	// FirstFlight is offered beside them, until the player has been taught.
	FirstFlight func()

	env        *scene.Env
	routes     Routes
	config     Config
	pages      ui.Stack
	home       *ui.Page
	join       *joinPage // while it is open
	background *session.Session
	joining    *joining // or nil
}

// New returns a title with no buttons.
func New(env *scene.Env, routes Routes, config Config) *Scene {
	t := &Scene{env: env, routes: routes, config: config, pages: ui.Stack{UI: env.Context}}
	t.Menus = menu.Menus{Nav: &t.pages, UI: env.Context, Saved: env.Saved}
	return t
}

// Enter implements scene.Scene.
func (t *Scene) Enter() {
	// Nothing counts in a lobby, so it has no countdown and no end.
	match := netcode.Match{Arena: arenas.All()[0], Bots: 7, Skill: game.SkillKnight}
	t.background = session.Play(netcode.HostConfig{Match: match, Seed: rand.Uint64(), Lobby: true}, session.Config{})
	t.background.FastForward(t.env.Now, 2*time.Second) // so that the bots are already in the air
	t.env.Speaker.SetMusic(sound.MenuMusic)
	if t.pages.Top() == nil {
		t.openHome()
	}
}

// Pages implements scene.Scene.
func (t *Scene) Pages() *ui.Stack { return &t.pages }

// Update implements scene.Scene.
func (t *Scene) Update(bool) {
	t.background.Update(t.env.Now, nil)
	if t.joining != nil {
		t.updateJoining()
	}
}

// Draw implements scene.Scene.
func (t *Scene) Draw() { t.env.DrawBackground(t.background) }

// Status implements scene.Scene.
func (t *Scene) Status() scene.Status { return scene.Status{Notices: ui.OverPage} }

// Leave implements scene.Scene.
func (t *Scene) Leave() { t.background = nil }

// fly hands a match on. The way back from it ends at the main menu.
func (t *Scene) fly(s *session.Session) {
	t.pages.Clear()
	t.routes.Fly(s)
}

func (t *Scene) openHome() {
	const width, height, tallestRow = 280, 340, 54
	rowHeight := float64(min(height/len(t.Buttons), tallestRow))
	p := &ui.Page{Name: "title", Rooted: true, Items: ui.Fixed(t.Buttons...), Draw: t.drawHome}
	p.Menu.RowHeight, p.Menu.Box = rowHeight, paint.Box((paint.Width-width)/2, 266, width, rowHeight*float64(len(t.Buttons)))
	p.First = func(in *widget.Input) {
		if in.Intents&widget.Back != 0 {
			p.Menu.FocusOn(QuitID)
		}
		if in.Has(widget.Confirm|widget.Paste) || in.Click {
			p.Problem = ""
		}
		if in.Has(widget.Paste) {
			t.paste()
		} else {
			t.takeOffer(in)
		}
	}
	t.home = p
	t.pages.Open(p)
}

func (t *Scene) drawHome() {
	c, p := t.env.Canvas, t.home
	c.End()
	t.env.Renderer.DrawLogo(t.env.Screen, paint.Box(240, 50, 800, 190))
	c.Begin(t.env.Screen)
	for _, row := range p.Menu.Rows() {
		t.env.DrawRow(row)
	}
	t.drawOffer()
	line, style := p.Menu.Focused().Help, paint.Body.Aligned(paint.Centre)
	if p.Problem != "" {
		line, style = p.Problem, style.In(palette.Danger)
	}
	if line != "" {
		width := min(c.Measure(line, style)+2, 1100)
		text := paint.Box((paint.Width-width)/2, 620, width, min(c.ParagraphHeight(line, width, style), 2*style.LineHeight()))
		c.Glass(text.Inset(-20, -6))
		c.Paragraph(line, text, style)
	}
	if text := p.LetGo(t.env.Context); text != "" {
		c.Text(text, paint.Width/2, 254, paint.Small.In(palette.Gold).Aligned(paint.Centre).Haloed())
	}
	hints := []ui.Hint{{Intent: widget.Paste, Action: "Paste an invite"}}
	c.Glass(paint.Box(16, 668, t.env.HintsWidth(hints)+28, 40))
	t.env.DrawHints(hints, 30, 688)
	c.Text(t.config.Version, c.Bounds().Right()-16, c.Bounds().Y+48, paint.Small.In(palette.Faint).Aligned(paint.Right))
}
