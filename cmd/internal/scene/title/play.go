package title

import (
	"math/rand/v2"
	"slices"

	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/menu/setup"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/render/paint"
)

// Play starts an offline match.
func (t *Scene) Play(host netcode.HostConfig) { t.fly(session.Play(host, t.env.SessionConfig())) }

// playPatiently is Play for the menu, where the clock and the hunter wait for a newcomer's prompts.
// A bout's does not, or a fallen newcomer might wait for ever.
func (t *Scene) playPatiently(host netcode.HostConfig) {
	const interval = game.TicksPerSecond / 4
	config := t.env.SessionConfig()
	watch := config.OnConfirmed
	config.OnConfirmed = func(s *session.Session, state *game.State) {
		if watch(s, state); !t.env.Saved.Settings.Taught && !s.Spectating() && !state.Round.Mode.HasBouts() && state.Tick%interval == 0 {
			s.Host.Hold()
		}
	}
	t.fly(session.Play(host, config))
}

// OpenPlay sets up an offline match.
func (t *Scene) OpenPlay() {
	m, bests := &t.Menus, settings.LoadBests(t.env.Saved.Store, t.env.Saved.Slowed())
	editor := setup.New(m, t.env.Devices.Players)
	match, flying := &editor.Match, false
	fly := widget.Button("fly", "Fly", menu.HowToJoin, func() {
		flying = true
		t.playPatiently(netcode.HostConfig{Match: *match, Rotation: editor.Rotation.Arenas, Seed: rand.Uint64()})
	})
	t.pages.Open(&ui.Page{
		Name: "play", Title: "Play", Rows: 9,
		Items: func() []widget.Item {
			return slices.Concat([]widget.Item{fly}, editor.Items(), []widget.Item{editor.SkillItem(), m.ColourItem(0)}, m.DropItems())
		},
		First: func(in *widget.Input) { m.Gather(in, false) },
		Closed: func() {
			if !flying {
				t.env.Devices.ResetPlayers()
			}
		},
		Aside: func(box paint.Rect) {
			c, arena, heading := t.env.Canvas, match.Arena, ""
			if arena == nil {
				arena, heading = netcode.OpeningArena(editor.Rotation.Arenas, editor.Riders()), "First: "
			}
			c.TextIn(heading+arena.Name, paint.Box(box.X, box.Y, box.W, 30), paint.Heading)
			m.DrawMap(arena, paint.Box(box.X, box.Y+42, box.W, 196))
			m.DrawPortrait(paint.Box(box.X, box.Y+250, box.W, box.H-310), t.env.Saved.Riders[0])
			c.TextIn("Your best"+menu.Marked(t.env.Saved.Slowed()), paint.Box(box.X, box.Bottom()-50, box.W, 24), paint.Small.Aligned(paint.Centre))
			best := menu.DescribeBest(match.Mode, bests[match.Mode])
			if match.Rules.Variants != 0 {
				best = "Not kept with variants"
			}
			c.TextIn(best, paint.Box(box.X, box.Bottom()-24, box.W, 24), paint.Body.Aligned(paint.Centre))
		},
	})
}
