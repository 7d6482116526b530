package replay

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"wyrmlance/game"
)

const minute = 60 * game.TicksPerSecond

func TestFiveMinutesOfSixteenRidersFitInTheirBudget(t *testing.T) {
	if size := len(newTape(16).record(t, 5*minute).finish(t)); size > 1_500_000 {
		t.Errorf("%d bytes", size)
	}
}

func BenchmarkFiveMinutes(b *testing.B) {
	for _, riders := range []int{2, 16, 64} {
		b.Run(fmt.Sprint(riders, "riders"), func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(len(newTape(riders).record(b, 5*minute).finish(b)))/1e6, "MB")
			}
		})
	}
}

func BenchmarkWriteATickOf64Riders(b *testing.B) {
	m, w := newMatch(64), NewWriter(io.Discard, time.Time{})
	m.skip(200)
	for b.Loop() {
		b.StopTimer()
		world, input := m.step()
		b.StartTimer()
		check(b, w.Add(world, input))
	}
}

func BenchmarkAnHourWithATornEnd(b *testing.B) {
	for _, riders := range []int{16, 64} {
		data, path := newTape(riders).record(b, 60*minute).Bytes(), filepath.Join(b.TempDir(), "hour.wyrm")
		check(b, os.WriteFile(path, data[:len(data)-100], 0o644))
		b.Run(fmt.Sprint("open/", riders, "riders"), func(b *testing.B) {
			for b.Loop() {
				f, err := Open(path)
				check(b, err)
				f.Close()
			}
		})
		b.Run(fmt.Sprint("seek/", riders, "riders"), func(b *testing.B) {
			f, err := Open(path)
			check(b, err)
			defer f.Close()
			p, err := NewPlayer(f)
			check(b, err)
			var worst time.Duration
			for b.Loop() {
				start := time.Now()
				p.Seek(rand.N(game.Tick(60 * minute)))
				p.Update(0)
				worst = max(worst, time.Since(start))
			}
			check(b, p.Err())
			b.ReportMetric(worst.Seconds()*1000, "worst-ms")
		})
	}
}
