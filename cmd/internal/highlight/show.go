// Package highlight shows moments of a match again, close up and in slow motion,
// through the same viewer as the match. The results and the replays share it.
package highlight

import (
	"math"
	"slices"
	"time"

	"wyrmlance/cmd/internal/clip/maker"
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/viewer"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/game/awards"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/replay"
	"wyrmlance/render/smooth"
	"wyrmlance/sound"
)

// Time runs slowest at the moment itself, and gains this much speed with each tick away from it.
const slowestSpeed, speedPerTick = 0.22, 0.048

// Shot is a highlight with the ticks that it is in.
type Shot struct {
	awards.Highlight
	maker.Source
}

// Clip returns an order for the six seconds that end as the shot does.
func (s Shot) Clip() maker.Order { return s.Ending(s.At+awards.AfterTicks, s.Hero) }

// lower returns which of the hero and the rival is below the other as they meet, if both are there.
func (s Shot) lower() game.DragonID {
	var world game.World
	if s.Reel.Read(s.At-1, &world, new(game.Input)) != nil {
		return 0
	}
	hero, heroThere := world.Find(s.Hero)
	rival, rivalThere := world.Find(s.Rival)
	switch {
	case !heroThere || !rivalThere:
		return 0
	case world.Dragons[hero].Pos.Y > world.Dragons[rival].Pos.Y:
		return s.Hero
	}
	return s.Rival
}

// Show plays shots in turn. All but Env may be left zero.
type Show struct {
	Env *scene.Env

	shots  []Shot
	index  int
	player *replay.Player // nil unless one is playing
	viewer *viewer.Viewer
	view   smooth.View
	hero   smooth.Vec    // where the hero was last seen
	lower  game.DragonID // of the hero and the rival, at the moment itself
}

// Play begins with the first of some shots.
func (s *Show) Play(shots ...Shot) {
	s.shots = shots
	s.begin(0)
}

// Playing reports whether the show should be drawn in place of its scene.
func (s *Show) Playing() bool { return s.player != nil }

// Shot returns the one that is playing.
func (s *Show) Shot() Shot { return s.shots[s.index] }

// Stop ends the show, and its long sounds.
func (s *Show) Stop() {
	if s.Playing() {
		s.Env.Speaker.Play(s.viewer.Close(s.Env.Now), &s.view)
	}
	s.player, s.viewer = nil, nil
}

func (s *Show) begin(index int) {
	if s.Stop(); index >= len(s.shots) {
		return
	}
	s.index = max(index, 0)
	shot := s.Shot()
	player, err := replay.NewPlayer(shot.Reel)
	if err != nil {
		s.Env.Notices.Warn(err)
		return
	}
	player.Seek(shot.From)
	s.lower = shot.lower()
	s.player, s.viewer = player, viewer.New(viewer.Config{})
	s.hero = smooth.Vec{X: float64(shot.Place.X), Y: float64(shot.Place.Y)}
	s.advance(0)
}

// Control lets the player step through the shots, or leave them.
func (s *Show) Control(in *widget.Input) {
	switch {
	case in.Has(widget.Back | widget.Pause):
		s.Env.Speaker.Blip(sound.Back)
		s.Stop()
	case in.Has(widget.Left | widget.Previous):
		s.begin(s.index - 1)
	case in.Has(widget.Right | widget.Next):
		s.begin(s.index + 1)
	}
}

// Update moves the show on by a frame, if it is playing, and plays its sounds.
func (s *Show) Update() {
	if !s.Playing() {
		return
	}
	if s.player.Ended() || s.view.Time >= float64(s.Shot().To) {
		s.begin(s.index + 1)
	} else if cues := s.advance(s.Env.Elapsed); len(cues) > 0 {
		s.Env.Speaker.Play(cues, &s.view)
	}
}

func (s *Show) advance(elapsed time.Duration) []cue.Cue {
	s.player.SetSpeed(min(slowestSpeed+speedPerTick*math.Abs(float64(s.player.Tick()-s.Shot().At)), 1))
	shown := s.viewer.Show(s.Env.Now, s.player.Update(elapsed), nil)
	s.view = *shown.View
	if d := s.view.Dragon(s.Shot().Hero); d != nil {
		s.hero = d.Pos
	}
	s.view.Camera = s.camera()
	// The end of the round has been heard once, as it happened.
	return slices.DeleteFunc(shown.Cues, func(c cue.Cue) bool { return c.Key.Kind == game.EventRoundEnd || c.Key.Kind == game.EventMatchEnd })
}

// camera goes with the hero, and closes in on the place of the moment.
func (s *Show) camera() smooth.Camera {
	const closingTicks, widestZoom, closestZoom = 18, 1.15, 2.0
	shot, width, height := s.Shot(), s.view.Arena.Width.Float(), s.view.Arena.Height.Float()
	near := min(max((s.view.Time-float64(shot.At))/closingTicks+1, 0), 1)
	near *= near * (3 - 2*near)
	size := smooth.Vec{Y: min(720, height) / (widestZoom + (closestZoom-widestZoom)*near)}
	size.X = size.Y * 16 / 9
	place := smooth.Vec{X: float64(shot.Place.X), Y: float64(shot.Place.Y)}
	centre := place.Add(smooth.Vec{X: math.Remainder(s.hero.X-place.X, width), Y: s.hero.Y - place.Y}.Mul(1 - near))
	centre.Y = min(max(centre.Y, size.Y*0.4), height-size.Y/2)
	return smooth.Camera{Centre: centre, Size: size}
}
