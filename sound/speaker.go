// Package sound plays the cues of a match, the menus' blips and the music.
//
// It decides how each cue sounds and where; package cue has already decided
// whether. With no sound device it does the same in silence.
package sound

import (
	"math"
	"math/rand/v2"
	"sync/atomic"

	"wyrmlance/assets/music"
	"wyrmlance/assets/sounds"
	"wyrmlance/game"
	"wyrmlance/netcode/cue"
	"wyrmlance/render/smooth"
	"wyrmlance/sound/internal/mix"
)

// Music names a song.
type Music uint8

// The songs.
const (
	NoMusic Music = iota
	MenuMusic
	MatchMusic
)

// Blip is a sound of the menus.
type Blip sounds.Sound

// The blips.
const (
	Move    = Blip(sounds.Move)
	Confirm = Blip(sounds.Confirm)
	Back    = Blip(sounds.Back)
	Refuse  = Blip(sounds.Refuse)
	Type    = Blip(sounds.Type)
	Chat    = Blip(sounds.Chat)
	Joined  = Blip(sounds.Joined)
	Left    = Blip(sounds.Left)
)

// Speaker is the game's sound. Its methods are for one goroutine and never wait
// for the device.
type Speaker struct {
	mixer  *mix.Mixer
	clips  atomic.Pointer[clips] // nil while there is no device to play them
	closed chan struct{}
	random *rand.Rand

	music    Music
	lastTime float64 // of the view that was last played
}

// Open returns at once, and finds the sound device in the background. Only the
// first Speaker of a process can have it.
func Open() *Speaker {
	s := newSpeaker()
	go s.followOutput(outputPluggedIn, s.openDevice)
	return s
}

func newSpeaker() *Speaker {
	return &Speaker{mixer: mix.New(), closed: make(chan struct{}), random: rand.New(rand.NewPCG(1, 2))}
}

// Close ends all sound. It may be called more than once.
func (s *Speaker) Close() {
	select {
	case <-s.closed:
	default:
		close(s.closed)
	}
}

// SetVolumes takes two slider positions from 0 to 1.
func (s *Speaker) SetVolumes(music, effects float64) {
	// The ear hears a squared gain as an even scale.
	gain := func(slider float64) float32 {
		slider = min(max(slider, 0), 1)
		return float32(slider * slider)
	}
	s.mixer.SetVolumes(gain(music), gain(effects))
}

// SetMusic fades over to a song, unless it is already playing.
func (s *Speaker) SetMusic(song Music) {
	if song == s.music {
		return
	}
	s.music = song
	switch song {
	case MenuMusic:
		s.mixer.SetSong(music.Menu())
	case MatchMusic:
		s.mixer.SetSong(music.Match())
	default:
		s.mixer.SetSong(nil)
	}
}

// Blip plays a sound of the menus.
func (s *Speaker) Blip(blip Blip) {
	s.start(voicing{sound: sounds.Sound(blip), own: true, tuned: blip != Type}, mix.Place{Gain: 1}, game.Key{})
}

// Play takes one frame of a match. Beside starting and stopping the cues, it
// moves each jetpack's roar with its dragon and has the music follow the round.
// While the view stands still the roars are silent. With a nil view it only stops.
func (s *Speaker) Play(cues []cue.Cue, view *smooth.View) {
	for i := range cues {
		if c := &cues[i]; c.Op == cue.Stop {
			s.mixer.Stop(func(v *mix.Voice) bool { return v.Key == c.Key })
		} else if view != nil {
			s.playCue(c, view)
		}
	}
	if view == nil || view.Time == s.lastTime {
		return
	}
	s.lastTime = view.Time
	s.mixer.Follow(func(key game.Key) (mix.Place, bool) { return jetPlace(view, key.Actor) })
	s.mixer.SetMood(moodOf(view.State))
}

// Hush cuts short the match's passing sounds, for a pause, a seek or leaving.
func (s *Speaker) Hush() {
	s.mixer.Stop(func(v *mix.Voice) bool { return v.Key.Kind != game.EventNone && !v.Loops })
}

func (s *Speaker) playCue(c *cue.Cue, view *smooth.View) {
	first, second := soundsOf(c, view)
	place := mix.Place{Gain: 1}
	if !first.everywhere {
		place = placeOf(view, smooth.Vec{X: float64(c.Event.At.X), Y: float64(c.Event.At.Y)}, c.Own)
	}
	for _, p := range [...]voicing{first, second} {
		p.own = c.Own || first.everywhere
		s.start(p, place, c.Key)
	}
}

// start plays a sound a little differently each time.
func (s *Speaker) start(p voicing, place mix.Place, key game.Key) {
	clips := s.clips.Load()
	if clips == nil || p.sound == sounds.None {
		return
	}
	semitones := 0.9
	if p.tuned {
		semitones = 0.06
	}
	takes := clips[p.sound]
	place.Gain *= (1 - 0.15*s.random.Float32()) * (1 - p.softer)
	s.mixer.Start(mix.Voice{
		Place: place, Clip: takes[s.random.IntN(len(takes))],
		Speed: speedOf(p.semitones + semitones*(2*s.random.Float64()-1)),
		Key:   key, Own: p.own, Loops: p.sound == sounds.Roar,
	})
}

func speedOf(semitones float64) float64 { return math.Exp2(semitones / 12) }
