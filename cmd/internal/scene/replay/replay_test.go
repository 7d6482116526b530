package replay

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/render/paint"
	"wyrmlance/render/paint/painttest"
)

func TestPauseSeekStepSpeedAndFollow(t *testing.T) {
	a := attend(t, record(t, bots(4, time.Minute), 401, nil))
	a.wait(time.Second)
	a.intend(widget.Confirm)
	heard := a.heard
	a.wait(time.Second)
	a.wantTick("a second of play and one of pause", 21)
	a.intend(widget.Right, widget.Right, widget.Left)
	a.wantTick("two skips on and one back", 121)
	a.tap(ebiten.KeyPeriod, ebiten.KeyPeriod, ebiten.KeyComma)
	a.wantTick("two steps on and one back", 122)
	a.click(bar.track.Centre())
	a.wantTick("a click on the middle", 201)
	if a.heard != heard {
		t.Errorf("%d sounds while paused", a.heard-heard)
	}
	a.intend(widget.Up, widget.Confirm)
	a.wait(time.Second - frameTime)
	a.wantTick("a second at twice the speed", 241)
	if a.heard == heard {
		t.Error("it plays in silence")
	}
	a.tap(ebiten.KeyE, ebiten.KeyE, ebiten.KeyEnd)
	a.wantTick("End", 401)
	if !slices.Equal(a.live.Own, []game.DragonID{2}) {
		t.Errorf("it follows %v", a.live.Own)
	}
	a.read("Again")
}

func TestTheOverlayStepsBeyondWhatHasBeenPlayed(t *testing.T) {
	a := attend(t, record(t, bots(2, time.Minute), 400, nil))
	a.intend(widget.Confirm, widget.Right, widget.Right)
	a.tap(ebiten.KeyF3, ebiten.KeyPeriod, ebiten.KeyPeriod)
	a.wantTick("two steps past the newest tick", 203)
	a.tap(slices.Repeat([]ebiten.Key{ebiten.KeyComma}, 100)...)
	a.wantTick("a hundred steps back", 103)
	a.tap(ebiten.KeyComma, ebiten.KeyF6)
	a.wantTick("playing on from here", 102)
	a.read("REPLAY")
}

func TestSeeksCrossAGapBothWays(t *testing.T) {
	a := attend(t, record(t, bots(2, time.Minute), 100, func(w *game.World) {
		if w.Tick > 50 {
			w.Tick += 1000
		}
	}))
	a.intend(widget.Confirm, widget.Right)
	a.wantTick("a skip into the gap", 1051)
	a.intend(widget.Left)
	if a.player.Tick() > 50 {
		t.Errorf("a skip back stays at tick %d", a.player.Tick())
	}
}

func TestADamagedReplayPlaysUpToTheDamageAndSaysSo(t *testing.T) {
	data := record(t, bots(4, time.Minute), 400, nil)
	data[len(data)*3/4] ^= 1
	a := attend(t, data)
	a.tap(ebiten.KeyEnd)
	if a.damage() == nil || a.player.Tick() < 100 {
		t.Errorf("tick %d, %v", a.player.Tick(), a.damage())
	}
	a.read(fmt.Sprint("damaged at tick ", a.player.Tick()+1))
}

// Other rules may reach states that these never do, and those must play too.
func TestAnyStateThatDecodesCanBeWatched(t *testing.T) {
	fields := slices.DeleteFunc(slices.Clone(game.Fields()), func(f game.Field) bool {
		return f.Name == "Tick" || strings.Contains(f.Name, "[") && !strings.Contains(f.Name, "[0]") && !strings.Contains(f.Name, "[1]")
	})
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 0))
		match := bots(3, time.Minute)
		for range 80 {
			match.Step()
		}
		a := attend(t, record(t, match, 8, func(w *game.World) {
			for range 60 {
				field, encoded := fields[random.IntN(len(fields))], w.Encode(nil)
				encoded[field.Offset+random.IntN(field.Size)] = []byte{1, 2, 0x7f, 0x80, 0xff, byte(random.IntN(32))}[random.IntN(6)]
				_ = w.Decode(encoded) // what is refused leaves the state as it was
			}
		}))
		a.tap(ebiten.KeyE, ebiten.KeyF3, ebiten.KeyDigit8)
		for _, key := range []ebiten.Key{ebiten.KeyPeriod, ebiten.KeyQuote, ebiten.KeyPeriod, ebiten.KeyF5, ebiten.KeyEnd} {
			a.tap(key)
			a.click(paint.Pt(640, 200))
			if painttest.Blank(painttest.Shot(t, 160, 90, a.draw)) {
				t.Errorf("seed %d: a blank picture", seed)
			}
		}
	}
}

func BenchmarkSeekInAnHour(b *testing.B) {
	const hour = 3600 * game.TicksPerSecond
	for _, riders := range []int{16, 64} {
		a := attend(b, record(b, bots(riders, time.Hour), hour, nil))
		b.Run(fmt.Sprint(riders, "riders"), func(b *testing.B) {
			var worst time.Duration
			for b.Loop() {
				start := time.Now()
				a.seek(rand.N(game.Tick(hour)))
				worst = max(worst, time.Since(start))
			}
			check(b, a.damage())
			b.ReportMetric(worst.Seconds()*1000, "worst-ms")
		})
	}
}

func BenchmarkFiveMinutesOfSixteenBots(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(float64(len(record(b, bots(16, time.Hour), 300*game.TicksPerSecond, nil)))/1e6, "MB")
	}
}

func TestTheClockOfADayLongReplayFits(t *testing.T) {
	a := attend(t, record(t, bots(2, time.Minute), 100, func(w *game.World) {
		if w.Tick > 50 {
			w.Tick += 24 * 3600 * game.TicksPerSecond
		}
	}))
	a.tap(ebiten.KeyEnd)
	a.read("24:00:04 / 24:00:04")
}
