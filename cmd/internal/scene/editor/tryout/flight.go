// Package tryout tries an arena out, with the player flying or with bots alone. It edits nothing.
package tryout

import (
	"math/rand/v2"
	"time"

	"wyrmlance/cmd/internal/blueprint"
	"wyrmlance/cmd/internal/devices"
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

// Flight is an offline match in the arena as it stands. It is not recorded, and counts for nothing.
type Flight struct {
	Env     *scene.Env
	Bots    int
	mode    int              // in flightModes
	session *session.Session // or nil
}

// Running reports whether the player is flying.
func (f *Flight) Running() bool { return f.session != nil }

// StepBots changes how many rivals the next flight has.
func (f *Flight) StepBots(by int) { f.Bots = widget.StepThrough(botCounts, f.Bots, by) }

// ModeItem returns the row that chooses its mode.
func (f *Flight) ModeItem() widget.Item {
	mode := flightModes[f.mode]
	return widget.Item{ID: "mode", Label: "Fly it as", Value: mode.Name, Help: mode.Help, Step: func(by int) { f.mode = widget.Cycle(f.mode, by, len(flightModes)) }}
}

// Start flies a plan that has no mistakes.
func (f *Flight) Start(plan *blueprint.Plan) {
	e := f.Env
	e.Devices.ResetPlayers()
	config := e.SessionConfig()
	config.Shelf, config.Record, config.OnConfirmed = nil, nil, nil
	match := netcode.Match{Arena: plan.Arena, Mode: flightModes[f.mode].mode, Bots: f.Bots, Skill: game.SkillKnight}
	f.session = session.Play(netcode.HostConfig{Match: match, Seed: rand.Uint64(), Lobby: f.mode == 0}, config)
	f.session.FastForward(e.Now, time.Second/2) // past joining, so that the next frame is the flight's
	e.Speaker.SetMusic(sound.MatchMusic)
}

// Stop ends the flight, if there is one.
func (f *Flight) Stop() {
	if f.Running() {
		f.Env.CloseSession(f.session)
		f.Env.Devices.ResetPlayers()
		f.Env.Speaker.Hush()
		f.Env.Speaker.SetMusic(sound.MenuMusic)
		f.session = nil
	}
}

// Update runs a frame. The shortcut ends the flight.
func (f *Flight) Update(back devices.Shortcut) {
	e, s := f.Env, f.session
	if e.Devices.Shortcuts.Pressed(back) || e.Input.Has(widget.Pause) || e.Input.Clicked(f.hint(back)) {
		f.Stop()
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

func (f *Flight) hint(back devices.Shortcut) paint.Rect {
	screen := f.Env.Canvas.Bounds()
	return paint.Box(screen.X+10, screen.Bottom()-44, f.Env.Canvas.HintWidth(f.Env.Devices.Shortcuts.Label(back), backLabel)+24, 40)
}

// Draw covers the screen.
func (f *Flight) Draw(back devices.Shortcut) {
	e, view := f.Env, f.session.Shown.View
	if view == nil { // behind a simulated slow link
		return
	}
	e.Renderer.DrawWorld(e.Screen, view)
	e.Renderer.DrawHUD(e.Screen, view, render.HUD{Bare: f.session.InLobby()})
	e.Canvas.Begin(e.Screen)
	defer e.Canvas.End()
	box := f.hint(back)
	e.Canvas.Glass(box)
	e.Canvas.Hint(e.Devices.Shortcuts.Label(back), backLabel, box.X+12, box.Centre().Y)
}
