package sound

import (
	"time"

	"github.com/ebitengine/oto/v3"

	"wyrmlance/sound/internal/mix"
)

// Together these are the delay from a cue to the ear. After a hitch the device
// asks for its whole buffer at once, so the player's must be no smaller.
const (
	deviceBuffer = 40 * time.Millisecond
	playerBuffer = 40 * time.Millisecond
)

// device is the part of an oto.Context that outlasts an unplugged headset.
type device interface {
	Suspend() error
	Resume() error
}

// followOutput plays while an output is plugged in, until the Speaker is closed.
// A process can open oto only once. On Windows it stays silent for good if there
// is no output then, or later for 10 s while it is not suspended.
func (s *Speaker) followOutput(pluggedIn func() bool, open func() (device, error)) {
	var output device
	var rendered *clips
	for {
		switch plugged, playing := pluggedIn(), s.clips.Load() != nil; {
		case plugged && output == nil:
			var err error
			if output, err = open(); err != nil {
				return
			}
			rendered = renderClips()
			s.clips.Store(rendered)
		case plugged && !playing:
			s.clips.Store(rendered)
			_ = output.Resume() // a device that fails is silent
		case playing && !plugged:
			// No sound may wait in the mixer, or all would be heard at once later.
			s.clips.Store(nil)
			s.mixer.Stop(func(*mix.Voice) bool { return true })
			_ = output.Suspend()
		}
		select {
		case <-s.closed:
			return
		case <-time.After(time.Second):
		}
	}
}

// openDevice plays the mixer until the Speaker is closed. It uses oto directly,
// because Ebitengine's audio package ends the game when the device fails.
func (s *Speaker) openDevice() (device, error) {
	muteDriverLogs()
	output, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: mix.Rate, ChannelCount: 2, Format: oto.FormatFloat32LE,
		BufferSize: deviceBuffer, ApplicationName: "Wyrmlance",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	if err := output.Err(); err != nil {
		return nil, err
	}
	player := output.NewPlayer(s.mixer)
	player.SetBufferSize(int(playerBuffer*mix.Rate/time.Second) * mix.FrameBytes)
	player.Play()
	go func() {
		<-s.closed
		player.Pause()
	}()
	return output, nil
}
