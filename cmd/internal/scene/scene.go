// Package scene says what a scene is. Each has a package below this one and
// imports no other: the app joins them up.
package scene

import (
	"slices"

	"wyrmlance/cmd/internal/clip/maker"
	"wyrmlance/cmd/internal/saved"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/debugview"
	"wyrmlance/game"
)

// Scene is what fills the window. The app runs one at a time, under its pages.
type Scene interface {
	Enter()
	Pages() *ui.Stack
	// Update runs one frame. While covered, the input was for a page.
	Update(covered bool)
	// Draw covers the screen.
	Draw()
	Status() Status
	Leave()
}

// Status is what the app has to know of a scene.
type Status struct {
	Name, Detail string // for the trace, while no page is open
	Notices      ui.NoticePlace
	Debugging    bool // the overlay is on show
	Pointing     bool // the mouse is a tool, so its cursor stays
	InPlay       bool // a wait for the disk could cost the player something
}

// Env is what every scene is given.
type Env struct {
	*ui.Context
	Saved *saved.Data
	Clips *maker.Maker
	// Session holds what the command line and the machine give to every match.
	Session session.Config
}

// SessionConfig returns the set-up of a new match, for the riders at this machine.
func (e *Env) SessionConfig() session.Config {
	const mostMismatches = 3
	config, mismatches := e.Session, 0
	config.Shelf, config.Client.Token, config.Client.Players = e.Saved.Shelf, e.Saved.Claim.Token, e.Saved.Riders[:e.Devices.Players()]
	config.Client.Name = e.Saved.Riders[0].Name.String()
	config.Client.OnMismatch = func(ours, hosts *game.State) {
		if mismatches++; mismatches <= mostMismatches {
			e.Saved.SaveMismatch(*ours, *hosts)
		}
	}
	config.Speed, config.OnConfirmed, config.OnTicket = e.Saved.Speed, e.keepProgress, e.Saved.KeepTicket
	return config
}

// DrawBackground draws the world of a session that only stands behind a menu.
// Until that has one, the picture before stays.
func (e *Env) DrawBackground(s *session.Session) {
	if s.Shown.View != nil {
		e.Renderer.DrawWorld(e.Screen, s.Shown.View)
	}
}

// CloseSession leaves a match at once, and waits for the disk and the router in the background.
func (e *Env) CloseSession(s *session.Session) {
	s.Close(e.Now)
	e.Saved.SaveProgress()
	e.Tasks.Go(func() func() {
		err := s.Release()
		return func() { e.Saved.WarnOnce(err) }
	})
}

// OverlayInput returns the frame's input as the overlay takes it. While its view is
// frozen the overlay has the whole gamepad, but for the menu button.
func (e *Env) OverlayInput(frozen bool) debugview.Input {
	in := debugview.Input{Pointer: e.Input.Pointer, Click: e.Input.Click, Holding: e.Input.Holding, Wheel: float64(-e.Input.Scroll)}
	in.Pressed, in.Held = e.Devices.Overlay.Keys(frozen)
	if frozen && e.Input.Gamepad {
		e.Input.Intents &= widget.Pause
	}
	return in
}

// NewOverlay returns a hidden overlay that names the player's own keys.
func (e *Env) NewOverlay(match debugview.Match) *debugview.Overlay {
	match.KeyLabel = e.Devices.Overlay.Label
	return debugview.New(e.Canvas, e.Renderer, match)
}

// NextRider steps through the riders for a camera to follow, with zero for nobody before the first.
func NextRider(state *game.State, from game.DragonID, by int) game.DragonID {
	ids := []game.DragonID{0}
	for seat := range game.MaxRiders {
		if id := state.Dragons[seat].ID; id != 0 {
			ids = append(ids, id)
		}
	}
	return ids[widget.Cycle(max(slices.Index(ids, from), 0), by, len(ids))]
}

// NameOf returns what to call the dragon in a seat, rider or foe.
func NameOf(state *game.State, seat game.Seat) string {
	if seat < game.MaxRiders {
		return state.Names[seat].String()
	}
	return "the " + state.Dragons[seat].Role.String()
}
