package main

import (
	"slices"
	"strconv"
	"strings"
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

// settledPicture waits until several frames have followed the last change of
// screen. A frame that is half copied then lies over an equal one.
func (p *player) settledPicture() string {
	p.t.Helper()
	const framesInFlight = 4
	screens := p.records(trace.Screen)
	changed := screens[len(screens)-1].MS
	p.until("more frames", func() bool {
		frames := p.records(trace.Frame)
		return len(frames) > framesInFlight && frames[len(frames)-1-framesInFlight].MS > changed
	})
	return p.picture()
}

func (p *player) frozenTick() int {
	screens := p.screens()
	tick, err := strconv.Atoi(strings.TrimPrefix(screens[len(screens)-1], "frozen/"))
	p.must(err)
	return tick
}

// stepTo presses until a tick is shown. On a busy machine xdotool can be late
// to let go of a key, which then scrubs too far.
func (p *player) stepTo(tick int) (picture string) {
	p.t.Helper()
	for range 40 {
		from, key := p.frozenTick(), "comma"
		if from < tick {
			key = "period"
		}
		p.xdotool("key", "--delay", "0", key)
		p.until("a step", func() bool { return p.frozenTick() != from })
		picture = p.settledPicture()
		if p.frozenTick() == tick {
			return picture
		}
	}
	p.t.Fatalf("no step leads to tick %d: %v", tick, p.screens())
	return ""
}

func TestTwelveStepsBackAndForthGiveTheSamePicture(t *testing.T) {
	host, guest := newPlayer(t), newPlayer(t)
	t.Parallel()
	// Xvfb paints the pointer into its pixels, and takes it out for each new frame.
	guest.xdotool("mousemove", "319", "179")
	guest.launch("join", host.host("--bots", "6", "--round", "20m"), "--rtt", "150ms")
	guest.until("play", func() bool { return len(guest.records(trace.Confirmed)) > game.CountdownTicks+2*game.TicksPerSecond })
	guest.xdotool("key", "F3", "F5")
	guest.sees("frozen")

	const steps = 12
	start, pictures := guest.frozenTick(), []string{guest.settledPicture()}
	for back := 1; back <= steps; back++ {
		picture := guest.stepTo(start - back)
		if slices.Contains(pictures, picture) {
			t.Fatalf("%d steps back show the picture of another tick", back)
		}
		pictures = append(pictures, picture)
	}
	if frames := guest.records(trace.Frame); frames[len(frames)-1].Time != float64(start-steps) {
		t.Errorf("tick %d is shown, but the trace has %v", start-steps, frames[len(frames)-1].Time)
	}
	for back, picture := range slices.Backward(pictures[:steps]) {
		if guest.stepTo(start-back) != picture {
			t.Errorf("the picture %d steps back has changed", back)
		}
	}
	guest.xdotool("key", "F5")
	guest.sees("match")
	guest.stop(syscall.SIGTERM)
	host.stop(syscall.SIGTERM)
	wantSameHashes(t, host, guest)
}
