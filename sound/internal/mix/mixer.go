// Package mix adds clips and music into one stream that never clips. It touches
// neither a device nor the clock: time passes as the stream is read.
package mix

import (
	"encoding/binary"
	"io"
	"math"
	"sync"

	"wyrmlance/assets/music"
	"wyrmlance/assets/sounds"
	"wyrmlance/game"
)

// The stream is stereo, as little-endian float32.
const (
	Rate       = sounds.Rate
	FrameBytes = 2 * 4
)

const (
	block = 64 // frames mixed at a time
	// A device asks for its whole buffer whenever it has room for a sample.
	// Handing over a little at a time keeps the delay at one buffer, not two.
	blocksPerRead = 4

	maxVoices = 24
	// More of one sound than this from the crowd would only be a hiss.
	maxOfAKind = 4
	// Voices that gave way need somewhere to fade.
	fadingSlots = 8

	// The crowd is limited on its own first, so it cannot bury the player's sounds.
	crowdCeiling  = 0.35
	masterCeiling = 0.89

	// A change of volume or song takes 0.4 s from full to nothing.
	fadePerBlock = block / (0.4 * Rate)
)

type stereo [2][block]float32

// Mixer is the stream. It is safe for concurrent use.
type Mixer struct {
	mu    sync.Mutex
	slots [maxVoices + fadingSlots]slot

	song, nextSong *music.Player
	mood           music.Mood

	musicVolume, effectsVolume float32 // as asked for
	musicGain, effectsGain     float32 // as they stand
	crowdLimit, masterLimit    limiter
	out, crowd, tune           stereo
}

// New returns a silent Mixer with both volumes full.
func New() *Mixer {
	return &Mixer{
		musicVolume: 1, effectsVolume: 1, effectsGain: 1,
		crowdLimit: newLimiter(crowdCeiling), masterLimit: newLimiter(masterCeiling),
	}
}

// SetVolumes sets the gains of the music and of all voices.
func (m *Mixer) SetVolumes(music, effects float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.musicVolume, m.effectsVolume = music, effects
}

// SetSong fades the music out, then starts song unless it is nil.
func (m *Mixer) SetSong(song *music.Player) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.nextSong, m.mood = song, music.Mood{Calm: true}
}

// SetMood directs the song.
func (m *Mixer) SetMood(mood music.Mood) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.mood = mood
}

// Start plays a voice. At the limit, it or the voice that is worth least gives way.
func (m *Mixer) Start(v Voice) {
	if len(v.Clip) == 0 {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	fresh := slot{Voice: v}
	if !v.Loops {
		fresh.gains = v.channels()
	}
	rival, count := m.weakest(func(s *slot) bool { return !s.Own && s.Key.Kind == v.Key.Kind })
	if v.Own || count < maxOfAKind {
		if rival, count = m.weakest(func(*slot) bool { return true }); count < maxVoices {
			rival = nil
		}
	}
	if rival != nil {
		if rival.worth() >= fresh.worth() {
			return
		}
		rival.stopping = true
		if rival.at == 0 {
			*rival = slot{} // not heard yet, so there is nothing to fade
		}
	}
	for i := range m.slots {
		if m.slots[i].free() {
			m.slots[i] = fresh
			return
		}
	}
	if v.Own {
		m.cutShort(fresh)
	}
}

// cutShort gives the slot of a fading voice to another.
func (m *Mixer) cutShort(fresh slot) {
	for i := range m.slots {
		if m.slots[i].stopping {
			m.slots[i] = fresh
			return
		}
	}
}

// weakest finds the least worthy of the playing voices that match, and counts them.
func (m *Mixer) weakest(matches func(*slot) bool) (weakest *slot, count int) {
	for i := range m.slots {
		if s := &m.slots[i]; s.playing() && matches(s) {
			if count++; weakest == nil || s.worth() < weakest.worth() {
				weakest = s
			}
		}
	}
	return weakest, count
}

// Stop fades out the voices that match.
func (m *Mixer) Stop(matches func(*Voice) bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for i := range m.slots {
		if s := &m.slots[i]; s.playing() && matches(&s.Voice) {
			s.stopping = true
		}
	}
}

// Follow asks where each loop is now, and stops those that are gone.
func (m *Mixer) Follow(locate func(game.Key) (place Place, there bool)) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for i := range m.slots {
		if s := &m.slots[i]; s.playing() && s.Loops {
			place, there := locate(s.Key)
			s.Place, s.stopping, s.unheeded = place, !there, 0
		}
	}
}

// Read gives the next few milliseconds of the stream, which never ends.
func (m *Mixer) Read(p []byte) (int, error) {
	blocks := min(len(p)/(block*FrameBytes), blocksPerRead)
	if blocks == 0 {
		return 0, io.ErrShortBuffer
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	p = p[:0]
	for range blocks {
		m.mixBlock()
		for i := range block {
			p = binary.LittleEndian.AppendUint32(p, math.Float32bits(m.out[0][i]))
			p = binary.LittleEndian.AppendUint32(p, math.Float32bits(m.out[1][i]))
		}
	}
	return len(p), nil
}

func (m *Mixer) mixBlock() {
	m.out, m.crowd, m.tune = stereo{}, stereo{}, stereo{}
	for i := range m.slots {
		switch s := &m.slots[i]; {
		case s.free():
		case s.Own:
			s.add(&m.out)
		default:
			s.add(&m.crowd)
		}
	}
	m.crowdLimit.run(&m.crowd)
	m.playSong()
	m.effectsGain = toward(m.effectsGain, m.effectsVolume, 4*fadePerBlock)
	for c := range m.out {
		for i := range block {
			m.out[c][i] = (m.out[c][i]+m.crowd[c][i])*m.effectsGain + m.tune[c][i]*m.musicGain
		}
	}
	m.masterLimit.run(&m.out)
}

func (m *Mixer) playSong() {
	if m.musicGain == 0 {
		m.song = m.nextSong
	}
	var target float32
	if m.song != nil && m.song == m.nextSong {
		m.song.Mood, target = m.mood, m.musicVolume
	}
	if m.musicGain = toward(m.musicGain, target, fadePerBlock); m.musicGain > 0 {
		m.song.Render(m.tune[0][:], m.tune[1][:])
	}
}
