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

// feedDevice plays the mixer until the Speaker is closed. It uses oto directly,
// because Ebitengine's audio package ends the game when the device fails.
func (s *Speaker) feedDevice() {
	muteDriverLogs()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: mix.Rate, ChannelCount: 2, Format: oto.FormatFloat32LE,
		BufferSize: deviceBuffer, ApplicationName: "Wyrmlance",
	})
	if err != nil {
		return
	}
	select {
	case <-ready:
	case <-s.closed:
		return
	}
	if device.Err() != nil {
		return
	}
	s.clips.Store(renderClips())
	player := device.NewPlayer(s.mixer)
	player.SetBufferSize(int(playerBuffer*mix.Rate/time.Second) * mix.FrameBytes)
	player.Play()
	<-s.closed
	player.Pause()
}
