package replay

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"wyrmlance/game"
)

func TestFramesKeepTheirPromisesWhateverTheViewerDoes(t *testing.T) {
	tape := newTape(2).record(t, 130)
	tape.skip(20)
	f := openBytes(t, tape.record(t, 70).finish(t))
	rapid.Check(t, func(t *rapid.T) {
		p, err := NewPlayer(f)
		if err != nil {
			t.Fatal(err)
		}
		previous := *p.Update(0)
		for range 20 {
			switch rapid.IntRange(0, 5).Draw(t, "action") {
			case 0:
				p.Seek(game.Tick(rapid.IntRange(-5, 230).Draw(t, "seek")))
			case 1:
				p.SetSpeed(rapid.Float64Range(-1, 20).Draw(t, "speed"))
			}
			frame := p.Update(time.Duration(rapid.IntRange(0, 2000).Draw(t, "ms")) * time.Millisecond)
			if frame.Restarted != (frame.Epoch != previous.Epoch) || !frame.Restarted && frame.FirstNew != previous.Predicted+1 {
				t.Fatalf("%+v after %+v", frame, previous)
			}
			if frame.Alpha < 0 || frame.Alpha > 1 || frame.World(frame.FirstNew-1) == nil {
				t.Fatalf("%+v", frame)
			}
			for tick := frame.FirstNew; tick <= frame.Predicted; tick++ {
				if frame.World(tick).Hash() != tape.hashes[tick] {
					t.Fatalf("tick %d is wrong", tick)
				}
			}
			previous = *frame
		}
	})
}

func TestPlayerFollowsTheClockTheSpeedAndThePause(t *testing.T) {
	tape := newTape(1).record(t, 100)
	tape.skip(1000)
	p, err := NewPlayer(openBytes(t, tape.record(t, 10).finish(t)))
	check(t, err)
	p.Update(0)
	playSecond := func(want game.Tick) {
		t.Helper()
		for range 64 {
			p.Update(time.Second / 64)
		}
		if p.Tick() != want {
			t.Fatalf("at tick %d, want %d", p.Tick(), want)
		}
	}
	playSecond(21)
	p.SetSpeed(0.25)
	playSecond(26)
	p.SetPaused(true)
	playSecond(26)
	p.SetPaused(false)
	p.SetSpeed(8)
	if playSecond(1110); !p.Ended() {
		t.Error("it has not ended")
	}
}

func TestDamageMetWhilePlayingEndsTheReplayThere(t *testing.T) {
	data := newTape(1).record(t, 200).finish(t)
	f := openBytes(t, data)
	data[f.index[2].offset+40] ^= 1
	p, err := NewPlayer(f)
	check(t, err)
	for range 20 {
		p.Update(time.Second)
	}
	if p.Tick() != 61 || !p.Ended() || p.Err() == nil {
		t.Errorf("tick %d, ended %v, %v", p.Tick(), p.Ended(), p.Err())
	}
}
