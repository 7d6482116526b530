package editor

import (
	"math/rand/v2"
	"time"

	"wyrmlance/cmd/internal/blueprint"
	"wyrmlance/cmd/internal/input"
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/render"
	"wyrmlance/render/paint"
	"wyrmlance/sound"
)

var botCounts = []int{0, 1, 3, 7, 15}

// flightModes are those in which an arena's own things matter.
var flightModes = []struct {
	widget.Option
	mode game.Mode
}{
	{widget.Option{Name: "Free flight", Help: "No clock and no scores."}, game.ModeMelee},
	{widget.Option{Name: "Heist", Help: "To try the nests of Sun and Moon."}, game.ModeHeist},
	{widget.Option{Name: "Waves", Help: "To try the nest. Rivals are then on your side."}, game.ModeWaves},
	{widget.Option{Name: "Quest", Help: "To try a stage's own waves. With none, they are endless."}, game.ModeQuest},
}

// flight is an offline match in the arena as it stands. It is not recorded, and counts for nothing.
type flight struct {
	env     *scene.Env
	bots    int
	mode    int              // in flightModes
	session *session.Session // or nil
}

func (f *flight) running() bool { return f.session != nil }

func (f *flight) stepBots(by int) { f.bots = widget.StepThrough(botCounts, f.bots, by) }

func (f *flight) modeItem() widget.Item {
	mode := flightModes[f.mode]
	return widget.Item{ID: "mode", Label: "Fly it as", Value: mode.Name, Help: mode.Help, Step: func(by int) { f.mode = widget.Cycle(f.mode, by, len(flightModes)) }}
}

func (f *flight) start(plan *blueprint.Plan) {
	e := f.env
	e.Devices.ResetPlayers()
	config := e.SessionConfig()
	config.Shelf, config.Record, config.OnConfirmed = nil, nil, nil
	match := netcode.Match{Arena: plan.Arena, Mode: flightModes[f.mode].mode, Bots: f.bots, Skill: game.SkillKnight}
	f.session = session.Play(netcode.HostConfig{Match: match, Seed: rand.Uint64(), Lobby: f.mode == 0}, config)
	f.session.FastForward(e.Now, time.Second/2) // past joining, so that the next frame is the flight's
	e.Speaker.SetMusic(sound.MatchMusic)
}

func (f *flight) stop() {
	if f.running() {
		f.env.CloseSession(f.session)
		f.env.Devices.ResetPlayers()
		f.env.Speaker.Hush()
		f.env.Speaker.SetMusic(sound.MenuMusic)
		f.session = nil
	}
}

func (f *flight) update(back *command) {
	e, s := f.env, f.session
	if e.Devices.Shortcuts.Pressed(back.keys) || e.Input.Has(widget.Pause) || e.Input.Clicked(f.hint(back)) {
		f.stop()
		return
	}
	players := e.Devices.Players()
	if e.Devices.Admit(); e.Devices.Players() != players {
		s.SetPlayers(e.Saved.Riders[:e.Devices.Players()])
	}
	var readings [netcode.MaxLocalPlayers]input.Reading
	for player := range readings {
		readings[player] = e.Devices.Reading(player)
	}
	if s.Update(e.Now, readings[:]); s.Shown.View != nil {
		e.Speaker.Play(s.Shown.Cues, s.Shown.View)
	}
}

const backLabel = "Back to the editor"

func (f *flight) hint(back *command) paint.Rect {
	screen := f.env.Canvas.Bounds()
	return paint.Box(screen.X+10, screen.Bottom()-44, f.env.Canvas.HintWidth(f.env.Devices.Shortcuts.Label(back.keys), backLabel)+24, 40)
}

func (f *flight) draw(back *command) {
	e, view := f.env, f.session.Shown.View
	if view == nil { // behind a simulated slow link
		return
	}
	e.Renderer.DrawWorld(e.Screen, view)
	e.Renderer.DrawHUD(e.Screen, view, render.HUD{Bare: f.session.InLobby()})
	e.Canvas.Begin(e.Screen)
	defer e.Canvas.End()
	box := f.hint(back)
	e.Canvas.Glass(box)
	e.Canvas.Hint(e.Devices.Shortcuts.Label(back.keys), backLabel, box.X+12, box.Centre().Y)
}
