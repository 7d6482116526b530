package main

import (
	"slices"
	"strings"
	"syscall"
	"testing"

	"wyrmlance/cmd/internal/trace"
	"wyrmlance/game"
)

// middle returns the pixels in the middle of the screen, where no graph or
// timeline moves. Xvfb keeps them in a file, four bytes each, after a header.
func (p *player) middle() string {
	const width, height, depth = 320, 180, 4
	file := p.read("Xvfb_screen0")
	pixels := file[len(file)-width*height*depth:]
	var middle strings.Builder
	for y := 35; y < 110; y++ {
		middle.WriteString(pixels[(y*width+100)*depth : (y*width+220)*depth])
	}
	return middle.String()
}

// frames waits until the window has drawn whatever the last key asked for.
func (p *player) frames() {
	p.t.Helper()
	// The trace is flushed in batches, and the first may be from before the key.
	for range 2 {
		from := len(p.records(trace.Frame))
		p.until("more frames", func() bool { return len(p.records(trace.Frame)) > from+2 })
	}
}

func TestTwelveStepsBackAndForthGiveTheSamePicture(t *testing.T) {
	host, guest := newPlayer(t), newPlayer(t)
	t.Parallel()
	guest.launch("join", host.host("--bots", "6", "--round", "20m"), "--rtt", "150ms")
	guest.until("play", func() bool { return len(guest.records(trace.Confirmed)) > game.CountdownTicks+2*game.TicksPerSecond })
	guest.xdotool("key", "F3")
	guest.frames()
	guest.xdotool("key", "F5")
	guest.sees("frozen")
	guest.frames()
	frozen := guest.middle()

	// Each step waits for its picture, because a slow frame would merge two presses.
	step := func(key string) {
		before := guest.middle()
		guest.xdotool("key", "--delay", "0", key)
		guest.until("the picture after a "+key, func() bool { return guest.middle() != before })
	}
	for _, key := range slices.Concat(slices.Repeat([]string{"comma"}, 12), slices.Repeat([]string{"period"}, 12)) {
		step(key)
	}
	guest.until("the picture from before", func() bool { return guest.middle() == frozen })
	guest.xdotool("key", "F5")
	guest.sees("match")
	guest.stop(syscall.SIGTERM)
	host.stop(syscall.SIGTERM)
	wantSameHashes(t, host, guest)
}
