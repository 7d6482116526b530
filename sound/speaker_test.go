package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
	"testing"
	"time"

	"wyrmlance/assets/music"
	"wyrmlance/game"
	"wyrmlance/netcode/cue"
	"wyrmlance/render/smooth"
	"wyrmlance/sound/internal/mix"
)

const player game.DragonID = 1

var testClips = sync.OnceValue(renderClips)

// rig is a Speaker with no device, and a view with the player at (x, 300).
type rig struct {
	*Speaker
	view *smooth.View
}

func newRig(width game.Fixed, x float64) rig {
	s := rig{newSpeaker(), &smooth.View{Arena: &game.Arena{Width: width * game.Unit}, State: &game.State{}}}
	s.clips.Store(testClips())
	at := smooth.Vec{X: x, Y: 300}
	s.view.Confirmed, s.view.Own = s.view.State, []game.DragonID{player}
	s.view.State.Round = game.Round{Phase: game.PhasePlaying, Length: 3600}
	s.view.State.Dragons[0].ID = player
	s.view.Camera = smooth.Camera{Centre: at, Size: smooth.Vec{X: 1280, Y: 720}}
	s.view.Dragons = []smooth.Dragon{{ID: player, Own: true, Pos: at, Sim: &s.view.State.Dragons[0]}}
	return s
}

func cueAt(kind game.EventKind, actor game.DragonID, x int16) cue.Cue {
	event := game.Event{Kind: kind, Actor: actor, At: game.Point{X: x, Y: 300}, Detail: uint8(game.ItemRail)}
	return cue.Cue{Event: event, Key: event.Key(), Own: actor == player}
}

// heard is a recording of both channels.
type heard [2][]float64

// tick shows a frame with the cues, and records until the next tick.
func (s rig) tick(cues ...cue.Cue) heard {
	s.view.Time++
	s.Play(cues, s.view)
	return s.record(game.TickLength)
}

func (s rig) record(length time.Duration) (h heard) {
	buffer := make([]byte, 4096)
	for len(h[0]) < int(length*mix.Rate/time.Second) {
		n, _ := s.mixer.Read(buffer)
		for i := range n / 4 {
			h[i%2] = append(h[i%2], float64(math.Float32frombits(binary.LittleEndian.Uint32(buffer[4*i:]))))
		}
	}
	return h
}

func decibels(channels ...[]float64) float64 {
	samples, energy := slices.Concat(channels...), 0.0
	for _, sample := range samples {
		energy += sample * sample
	}
	return 10 * math.Log10(energy/float64(len(samples))+1e-12)
}

func (h heard) level() float64 { return decibels(h[0], h[1]) }
func (h heard) silent() bool   { return h.level() < -100 }

func TestEveryEventHasASoundOfItsOwn(t *testing.T) {
	users := map[voicing]game.EventKind{}
	for kind := game.EventNone + 1; kind < game.EventKinds; kind++ {
		s, c := newRig(1280, 640), cueAt(kind, player, 640)
		s.Play([]cue.Cue{c}, s.view)
		if level := s.record(400 * time.Millisecond).level(); level < -36 {
			t.Errorf("%v is at %.0f dB", kind, level)
		}
		first, _ := soundsOf(&c, s.view)
		if other, taken := users[voicing{sound: first.sound}]; taken {
			t.Errorf("%v sounds like %v", kind, other)
		}
		users[voicing{sound: first.sound}] = kind
	}
}

func TestEveryItemsWindUpIsHeard(t *testing.T) {
	for item := game.ItemNone + 1; item < game.ItemKinds; item++ {
		c := cueAt(game.EventCharge, player, 640)
		c.Event.Detail = uint8(item)
		if level := newRig(1280, 640).tick(c).level(); level < -40 {
			t.Errorf("%v starts at %.0f dB", item, level)
		}
	}
}

func TestUnknownEventIsSilent(t *testing.T) {
	if !newRig(1280, 640).tick(cue.Cue{Event: game.Event{Kind: 200}}).silent() {
		t.Error("something played")
	}
}

func TestSoundIsPannedAndFadedAcrossTheWrap(t *testing.T) {
	shotAt := func(x int16) heard { return newRig(3840, 100).tick(cueAt(game.EventShot, 2, x)) }
	right, left, far := shotAt(500), shotAt(3540), shotAt(1200)
	if decibels(right[1]) < decibels(right[0])+5 || decibels(left[0]) < decibels(left[1])+5 {
		t.Error("a shot is not on its own side")
	}
	if math.Abs(left.level()-right.level()) > 0.1 || far.level() > right.level()-10 || !shotAt(2000).silent() {
		t.Errorf("levels: left %.1f, right %.1f, far %.1f", left.level(), right.level(), far.level())
	}
}

func TestRivalsAreSofterInAFullMatch(t *testing.T) {
	duel, full := newRig(1280, 640), newRig(1280, 640)
	full.view.Dragons = append(full.view.Dragons, make([]smooth.Dragon, game.MaxRiders-1)...)
	shot := cueAt(game.EventShot, 2, 700)
	if few, many := duel.tick(shot).level(), full.tick(shot).level(); many > few-6 {
		t.Errorf("%.1f dB in a duel, and %.1f among 64", few, many)
	}
}

func TestASoundVariesEachTime(t *testing.T) {
	s := newRig(1280, 640)
	first := s.tick(cueAt(game.EventShot, player, 640))
	s.record(time.Second)
	second := s.tick(cueAt(game.EventShot, player, 640))
	if slices.Equal(first[0], second[0]) || math.Abs(first.level()-second.level()) > 2 {
		t.Errorf("two shots at %.2f and %.2f dB", first.level(), second.level())
	}
}

func roaring(t *testing.T) (rig, cue.Cue) {
	t.Helper()
	s, jet := newRig(1280, 640), cueAt(game.EventJetpack, player, 640)
	s.view.State.Dragons[0].Jet = 50
	s.tick(jet)
	for range 60 {
		if s.tick().level() < -24 {
			t.Fatal("the roar gave out")
		}
	}
	return s, jet
}

func TestJetpackFallsSilentWithinATick(t *testing.T) {
	for name, end := range map[string]func(rig, cue.Cue) heard{
		"a rollback takes it away": func(s rig, jet cue.Cue) heard { jet.Op = cue.Stop; return s.tick(jet) },
		"it runs out":              func(s rig, _ cue.Cue) heard { s.view.State.Dragons[0].Jet = 0; return s.tick() },
		"its dragon is gone":       func(s rig, _ cue.Cue) heard { s.view.Dragons = nil; return s.tick() },
	} {
		if after := end(roaring(t))[0][mix.Rate/50:]; decibels(after) > -100 {
			t.Errorf("%s: %.0f dB after 20 ms", name, decibels(after))
		}
	}
}

func TestJetpackOutlastsADeathThatIsTakenBack(t *testing.T) {
	s, _ := roaring(t)
	rider := &s.view.State.Dragons[0]
	rider.Status = game.StatusAlive
	s.view.Confirmed = new(*s.view.State)
	rider.Status, rider.Jet = game.StatusDead, 0
	s.tick()
	rider.Status, rider.Jet = game.StatusAlive, 40
	if s.tick().level() < -24 {
		t.Error("the roar did not come back")
	}
}

func TestJetpackRestsWhileTheViewStandsStill(t *testing.T) {
	s, _ := roaring(t)
	for range 6 {
		s.Play(nil, s.view)
		s.record(game.TickLength)
	}
	if !s.record(game.TickLength).silent() || s.tick().level() < -24 {
		t.Error("the roar did not rest and return")
	}
}

func TestHushSparesTheMenus(t *testing.T) {
	s := newRig(1280, 640)
	s.tick(cueAt(game.EventBurst, 2, 640))
	s.Hush()
	if s.tick(); !s.tick().silent() {
		t.Error("the burst went on")
	}
	s.Blip(Confirm)
	s.Hush()
	if s.tick(); s.tick().silent() {
		t.Error("the blip was cut")
	}
}

func TestVolumesAreSeparate(t *testing.T) {
	s := newRig(1280, 640)
	s.SetMusic(MenuMusic)
	s.SetVolumes(0, 1)
	if !s.record(time.Second).silent() || s.tick(cueAt(game.EventShot, player, 640)).silent() {
		t.Error("with the music off")
	}
	s.SetVolumes(1, 0)
	if s.record(time.Second); s.tick().silent() {
		t.Error("the music stayed off")
	}
	s.SetMusic(NoMusic)
	if s.record(time.Second); !s.tick(cueAt(game.EventShot, player, 640)).silent() {
		t.Error("with the effects off")
	}
}

func TestOwnFlapStandsAboveTheMusic(t *testing.T) {
	s := newRig(1280, 640)
	s.SetVolumes(0.7, 1)
	s.SetMusic(MatchMusic)
	loudest := math.Inf(-1)
	for range 20 * game.TicksPerSecond {
		loudest = max(loudest, s.tick().level())
	}
	for range 10 {
		if flap := s.tick(cueAt(game.EventFlap, player, 640)).level(); flap < loudest+5 {
			t.Errorf("a flap at %.1f dB, and the music at up to %.1f", flap, loudest)
		}
		s.record(200 * time.Millisecond)
	}
}

// bedlam has every rider do something else on every tick.
func bedlam(tick int) (cues []cue.Cue) {
	for rider := range game.MaxRiders {
		c := cueAt(game.EventKind(1+(tick+rider)%int(game.EventKinds-1)), game.DragonID(1+rider), 640)
		c.Own = rider < 4
		cues = append(cues, c)
	}
	return cues
}

func TestSixtyFourRidersNeverClip(t *testing.T) {
	s := newRig(1280, 640)
	s.SetMusic(MatchMusic)
	s.view.State.Round.PhaseAge = 3599
	top := 0.0
	for tick := range 100 {
		for _, channel := range s.tick(bedlam(tick)...) {
			top = max(top, slices.Max(channel), -slices.Min(channel))
		}
	}
	if !(top > 0.8 && top < 0.9) {
		t.Errorf("the peak is %.3f", top)
	}
}

func TestPlayingAllocatesNothing(t *testing.T) {
	s, cues, buffer := newRig(1280, 640), bedlam(0), make([]byte, 4096)
	s.SetMusic(MatchMusic)
	if allocations := testing.AllocsPerRun(100, func() {
		s.view.Time++
		s.Play(cues, s.view)
		_, _ = s.mixer.Read(buffer)
	}); allocations != 0 {
		t.Errorf("%g allocations a frame", allocations)
	}
}

func TestMusicBuildsInTheLastThirtySeconds(t *testing.T) {
	for round, want := range map[game.Round]music.Mood{
		{Phase: game.PhaseCountdown, Length: 200}:                {Calm: true},
		{Phase: game.PhasePlaying, Length: 3600, PhaseAge: 2999}: {},
		{Phase: game.PhasePlaying, Length: 3600, PhaseAge: 3300}: {Urgency: 0.5},
		{Phase: game.PhaseResults, Length: 3600}:                 {Calm: true},
	} {
		if got := moodOf(&game.State{Round: round}); got != want {
			t.Errorf("%+v gives %+v", round, got)
		}
	}
}

func BenchmarkOneSecondOfBedlam(b *testing.B) {
	s, cues, buffer := newRig(1280, 640), bedlam(0), make([]byte, 4096)
	s.SetMusic(MatchMusic)
	b.ReportAllocs()
	for b.Loop() {
		for range game.TicksPerSecond {
			s.view.Time++
			s.Play(cues, s.view)
			for left := mix.Rate * mix.FrameBytes / game.TicksPerSecond; left > 0; {
				n, _ := s.mixer.Read(buffer)
				left -= n
			}
		}
	}
}
