// Package demo plays a match of bots through the real cues and smoothing, to give
// the tests and the documentation's pictures something to draw.
package demo

import (
	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/frames"
	"wyrmlance/render/smooth"
)

const keptTicks = 16

// Player plays a match with no network, so every tick is confirmed at once.
type Player struct {
	bots     *bot.Match
	worlds   [keptTicks]game.World
	frame    frames.Frame
	tracker  cue.Tracker
	smoother *smooth.Smoother
}

// New returns a match of champions, seen by the first of them, with any variants.
func New(arena *game.Arena, mode game.Mode, riders int, seed uint64, variants ...game.Variants) *Player {
	skills := make([]game.Skill, riders)
	for i := range skills {
		skills[i] = game.SkillChampion
	}
	var rules game.Rules
	for _, set := range variants {
		rules.Variants |= set
	}
	const length = 3 * 60 * game.TicksPerSecond
	m := &Player{
		bots:     bot.NewMatch(bot.MatchConfig{Arena: arena, Mode: mode, Rules: rules, Length: length, Seed: seed, Skills: skills}),
		smoother: smooth.New(),
	}
	m.step()
	m.step()
	m.frame.History, m.frame.Own[0] = m, m.bots.World.Dragons[0].ID
	return m
}

func (m *Player) step() {
	m.bots.Step()
	m.worlds[m.bots.World.Tick%keptTicks] = m.bots.World
	m.frame.Predicted, m.frame.Confirmed = m.bots.World.Tick, m.bots.World.Tick
}

// Next returns the view after a frame that lasts a few ticks at most.
func (m *Player) Next(ticks float64) *smooth.View {
	f := &m.frame
	f.FirstConfirmed, f.FirstSimulated, f.FirstNew = f.Predicted+1, f.Predicted+1, f.Predicted+1
	for f.Alpha += ticks; f.Alpha >= 1; f.Alpha-- {
		m.step()
	}
	cues, _ := m.tracker.Update(f, cue.Local{})
	return m.smoother.Update(f, smooth.Local{Cues: cues})
}

// Until plays on to the first view that suits, or for ten minutes.
func (m *Player) Until(suits func(*smooth.View) bool) (view *smooth.View, found bool) {
	for range 10 * 60 * game.TicksPerSecond {
		view = m.Next(1)
		if suits(view) {
			return view, true
		}
	}
	return view, false
}

// At plays on to a time in ticks.
func (m *Player) At(time float64) *smooth.View {
	view, _ := m.Until(func(view *smooth.View) bool { return view.Time >= time })
	return view
}

// World implements frames.History.
func (m *Player) World(tick game.Tick) *game.World {
	if tick < 1 || m.worlds[tick%keptTicks].Tick != tick {
		return nil
	}
	return &m.worlds[tick%keptTicks]
}

// Input implements frames.History. A picture needs no commands, so none are kept.
func (m *Player) Input(game.Tick) *game.Input { return &game.Input{} }

// Command implements frames.History.
func (m *Player) Command(game.Tick, game.Seat) (game.Command, frames.Origin) {
	return game.Command{}, frames.OriginNone
}

// Ahead implements frames.History.
func (m *Player) Ahead(scratch *game.World, _ *[frames.MaxLocalPlayers]game.Command) bool {
	scratch.Step(&game.Input{})
	return false
}
