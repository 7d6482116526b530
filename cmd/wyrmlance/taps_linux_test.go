package main

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"slices"
	"syscall"
	"testing"
	"time"

	"wyrmlance/cmd/internal/trace"
	"wyrmlance/game"
)

const (
	taps       = 20
	sampleRate = 16000
)

// An arena with a floor over the lava and no items, where flaps are the loudest thing.
const quietArena = `
version = 1
name = "Quiet"
width = 1280
height = 720
spawns = [[200, 578], [900, 578]]
[lava]
level = 700
[[ledge]]
x = 0
y = 600
width = 1280
height = 30
`

func TestTwentyShortTapsAreTwentyFlaps(t *testing.T) {
	p := newPlayer(t)
	t.Parallel()
	p.plugInSoundCard()
	p.save("data/settings.toml", "[sound]\nmusic = 0\n")
	p.save("quiet.toml", quietArena)
	p.launch("play", "--bots", "0", "--arena", p.path("quiet.toml"))
	p.until("the countdown to die away", func() bool {
		return len(p.records(trace.Confirmed)) > game.CountdownTicks+2*game.TicksPerSecond
	})

	recorder := p.command("parec", "-d", "speakers.monitor", "--raw", "--format=s16le", "--channels=1", "--rate=16000", "--latency-msec=50")
	recorder.Stdout = p.create("heard")
	p.start(recorder)
	p.until("the recording to start", func() bool { return p.read("heard") != "" })
	repeats := 0 // the most that keys held by a starved xdotool can have made
	for tap := range taps {
		before, began := p.flaps(), time.Now()
		p.xdotool("keydown", "--delay", "0", "space", "sleep", "0.005", "keyup", "--delay", "0", "space")
		repeats += int(time.Since(began) / ((game.FlapTicks - 1) * game.TickLength))
		time.Sleep(400 * time.Millisecond)
		// A stalled window must not get the next tap in the same flap.
		p.until(fmt.Sprint("flap ", tap+1), func() bool { return p.flaps() > before })
	}
	heard := len(p.read("heard"))
	p.until("the last flap to ring out", func() bool { return len(p.read("heard")) > heard+2*sampleRate })
	p.stop(syscall.SIGTERM)

	if presses := len(p.records(trace.Press)); presses != taps {
		t.Errorf("%d taps made %d presses", taps, presses)
	}
	if flaps := p.flaps(); flaps < taps || flaps > taps+repeats {
		t.Errorf("%d taps started %d flap sounds", taps, flaps)
	}
	if lift := p.lift(); lift < 20 {
		t.Errorf("the dragon rose %v units", lift)
	}
	// A busy machine can run two sounds together, or tear one.
	if bursts := countBursts([]byte(p.read("heard"))); bursts < taps*3/4 {
		t.Errorf("the sound card played %d bursts", bursts)
	}
}

func (p *player) plugInSoundCard() {
	need(p.t, "pulseaudio", "parec")
	p.start(p.command("pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm",
		"-L", "module-null-sink sink_name=speakers rate=48000 norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+p.path("pulse.sock")))
	p.until("the sound server", func() bool {
		_, err := os.Stat(p.path("pulse.sock"))
		return err == nil
	})
}

// lift returns how far the only dragon rose above where it stood at the first press.
func (p *player) lift() (lift float64) {
	pressed, ground := p.records(trace.Press)[0].MS, 0.0
	for _, record := range p.records(trace.Confirmed) {
		for _, dragon := range record.Dragons {
			if record.MS < pressed {
				ground = dragon.Y
			} else {
				lift = max(lift, ground-dragon.Y)
			}
		}
	}
	return lift
}

// countBursts counts the times that the sound rises out of near silence.
func countBursts(samples []byte) (bursts int) {
	const window, quiet, loud = 2 * sampleRate / 100, 100, 400
	wasQuiet := true
	for chunk := range slices.Chunk(samples[:len(samples)&^1], window) {
		peak := 0.0
		for sample := range slices.Chunk(chunk, 2) {
			peak = max(peak, math.Abs(float64(int16(binary.LittleEndian.Uint16(sample)))))
		}
		if wasQuiet && peak > loud {
			bursts++
		}
		wasQuiet = peak < quiet || wasQuiet && peak <= loud
	}
	return bursts
}
