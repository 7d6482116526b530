package main

import (
	"fmt"
	"slices"
	"syscall"
	"testing"

	"wyrmlance/cmd/internal/trace"
	"wyrmlance/game"
)

// picture returns the pixels above the graphs and the timeline, which move.
// Xvfb keeps them in a file, four bytes each, after a header.
func (p *player) picture() string {
	const row, rows, stillRows = 320 * 4, 180, 140
	file := p.read("Xvfb_screen0")
	return file[len(file)-rows*row:][:stillRows*row]
}

// stillPicture reads until the picture stays, since one reading can catch a frame half copied.
func (p *player) stillPicture() (picture string) {
	p.t.Helper()
	p.until("a still picture", func() bool {
		before := picture
		picture = p.picture()
		return picture == before
	})
	return picture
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
	const steps = 12
	pictures := []string{guest.stillPicture()}

	// Each step waits for its picture, because a slow frame would merge two presses.
	for step := range steps {
		guest.xdotool("key", "--delay", "0", "comma")
		guest.until("an earlier picture", func() bool { return guest.picture() != pictures[step] })
		pictures = append(pictures, guest.stillPicture())
	}
	for step, picture := range slices.Backward(pictures[:steps]) {
		guest.xdotool("key", "--delay", "0", "period")
		guest.until(fmt.Sprint("the picture of step ", step), func() bool { return guest.picture() == picture })
	}
	guest.xdotool("key", "F5")
	guest.sees("match")
	guest.stop(syscall.SIGTERM)
	host.stop(syscall.SIGTERM)
	wantSameHashes(t, host, guest)
}
