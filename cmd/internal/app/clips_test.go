package app

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/scene/title"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/replay"
	"wyrmlance/netcode/transport"
	"wyrmlance/render/paint"
)

const clipTime = 5 * time.Second

// programs stands in for `wyrmlance clip`, which cmd/wyrmlance tests, and for the file manager.
type programs struct {
	t       *testing.T
	mu      sync.Mutex
	failure error
	runs    []clipRun
	stopped int
	opened  []string
}

type clipRun struct {
	args  []string
	input []byte
}

func (p *programs) locked(do func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	do()
}

func (p *programs) RunSelf(ctx context.Context, args []string, input []byte, printed func(string)) (err error) {
	run := clipRun{args, input}
	p.locked(func() { p.runs, err = append(p.runs, run), p.failure })
	for percent := 10; percent <= 100 && err == nil; percent += 10 {
		select {
		case <-time.After(clipTime / 10):
			printed(fmt.Sprint(percent, "%"))
		case <-p.t.Context().Done():
			return nil
		case <-ctx.Done():
			p.locked(func() { p.stopped++ })
			return errors.New("stopped")
		}
	}
	if err == nil {
		printed(run.flag("out") + "made.gif")
	}
	return err
}

func (p *programs) OpenFolder(path string) error {
	p.locked(func() { p.opened = append(p.opened, path) })
	return nil
}

func (c clipRun) flag(name string) string {
	at := slices.IndexFunc(c.args, func(arg string) bool { return strings.HasPrefix(arg, "--"+name+"=") })
	return strings.TrimPrefix(c.args[at], "--"+name+"=")
}

// clipped is what a clip would show.
type clipped struct {
	from, to game.Tick
	follows  string
	deaths   []game.Tick
}

// clip reads the nth command line as the real program would, and fails unless it is the last.
func (r *rig) clip(nth int) (c clipped) {
	r.t.Helper()
	if len(r.programs.runs) != nth {
		r.t.Fatalf("%d clips were asked for, want %d, on %q", len(r.programs.runs), nth, r.traced)
	}
	run := r.programs.runs[nth-1]
	file, err := replay.Load(run.input)
	if path := run.args[len(run.args)-1]; path != "-" {
		file, err = replay.Open(path)
	}
	from, fromErr := time.ParseDuration(run.flag("from"))
	to, toErr := time.ParseDuration(run.flag("to"))
	if err = errors.Join(err, fromErr, toErr); err != nil {
		r.t.Fatal(err)
	}
	defer file.Close()
	first, last := file.Span()
	c = clipped{from: first + game.Tick(from/game.TickLength), to: first + game.Tick(to/game.TickLength), follows: run.flag("rider")}
	var world game.World
	for tick := c.from; tick <= c.to; tick++ {
		if err := file.Read(tick, &world, new(game.Input)); err != nil || tick > last {
			r.t.Fatalf("tick %d of a replay that ends at %d: %v", tick, last, err)
		}
		if slices.ContainsFunc(world.Events(), func(e game.Event) bool { return e.Kind == game.EventDeath }) {
			c.deaths = append(c.deaths, tick)
		}
	}
	return c
}

// endsAfterADeath reports whether a second is left after one.
func (c clipped) endsAfterADeath() bool { return slices.Contains(c.deaths, c.to-game.TicksPerSecond) }

var brawl = netcode.Match{Bots: 7, Skill: game.SkillChampion, Round: 12 * time.Second}

func TestOneKeyClipsTheLastSixSecondsAndTheClipOutlivesTheScene(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := offline(t, netcode.Match{Bots: 1})
		r.wait(7 * time.Second)
		now, own := r.match().Confirmed().Tick, r.match().Own[0]
		r.press(ebiten.KeyG, ebiten.KeyG) // a bounce
		if c := r.clip(1); c.to != now || c.from != now-120 || c.follows != fmt.Sprint(uint32(own)) {
			t.Errorf("at tick %d, rider %d got %+v", now, own, c)
		}
		r.wait(clipTime / 2)
		if r.looks("making", "Making a clip", "Cancel"); r.Notices.Pinned.Share != 0.5 {
			t.Errorf("halfway the bar is at %v", r.Notices.Pinned.Share)
		}
		r.showTitle(nil)
		r.choose("Settings")
		r.wait(clipTime / 2)
		r.press(ebiten.KeyF9) // meant to cancel, just too late
		r.looks("saved", "The clip is saved", "Open the folder")
		folder := r.Saved.Store.Path(storage.Clips)
		if !strings.HasSuffix(r.Notices.Pinned.Text, filepath.Join(folder, "made.gif")) || r.programs.opened != nil {
			t.Errorf("it says %q, and has opened %v unasked", r.Notices.Pinned.Text, r.programs.opened)
		}
		r.wait(time.Second)
		if r.press(ebiten.KeyF9, ebiten.KeyF9); !slices.Equal(r.programs.opened, []string{folder}) {
			t.Errorf("it has opened %v", r.programs.opened)
		}
	})
}

func TestClipsAreCancelledLimitedAndTellOfFailure(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := offline(t, netcode.Match{})
		r.plugIn()
		for range 4 {
			r.press(ebiten.KeyG)
			r.wait(time.Second)
		}
		r.clip(3)
		r.looks("three", "Making three clips", "on their way already")
		r.press(ebiten.KeyF9)
		r.wait(750 * time.Millisecond)
		r.press(ebiten.KeyEscape)
		r.wait(2 * time.Second)
		r.programs.locked(func() { r.programs.failure = errors.New("cannot write the clip: no space left on device") })
		r.choose("Clips and replay", "Clip the last six seconds")
		r.looks("failed", "no space left")
		if r.clip(4); r.programs.stopped != 1 || strings.Count(r.stderr.String(), "\n") != 1 || r.top() != nil {
			t.Errorf("%d were stopped, on %q; standard error has %q", r.programs.stopped, r.traced, &r.stderr)
		}
		r.programs.locked(func() { r.programs.failure = nil })
		r.wait(time.Second)
		r.push(0, devices.RightBumper) // uses the item
		r.clip(4)
		r.push(0, devices.North)
		r.push(0, devices.LeftStick)
		if r.clip(5); r.programs.stopped != 2 {
			t.Error("a gamepad did not cancel")
		}
	})
}

// flight is what a guest and the host make of ten seconds of tapping.
type flight struct {
	flaps     int
	confirmed []game.Tick // on each frame, of both
	frames    time.Duration
}

func TestAClipOnlineCostsNoPressAndDelaysNoTick(t *testing.T) {
	const taps = 30
	fly := func(key ebiten.Key) (f flight, clips int) {
		synctest.Test(t, func(t *testing.T) {
			ada, bo := online(t, netcode.HostConfig{Seed: 1, Match: netcode.Match{Mode: game.ModeMelee}}, title.Destination{})
			bo.until("play", bo.inPlay)
			bo.match().Link.Set(transport.Conditions{RTT: 100 * time.Millisecond})
			bo.wait(3 * time.Second)
			began, first := time.Now(), bo.match().Confirmed().Tick
			for frame := range 12*taps + 20 {
				if frame%12 == 0 && frame < 12*taps {
					bo.next.Pressed = []ebiten.Key{ebiten.KeySpace}
				}
				if frame == 24 {
					ada.next.Pressed, bo.next.Pressed = []ebiten.Key{key}, append(bo.next.Pressed, key)
				}
				bo.frame()
				f.flaps += flapsIn(ada.match(), bo.match().Own[0])
				f.confirmed = append(f.confirmed, ada.match().Confirmed().Tick-first, bo.match().Confirmed().Tick-first)
			}
			f.frames, clips = time.Since(began), len(ada.programs.runs)+len(bo.programs.runs)
		})
		return f, clips
	}
	control, _ := fly(ebiten.KeyY)
	got, clips := fly(ebiten.KeyG)
	if clips != 2 || got.flaps != taps || got.frames != control.frames {
		t.Errorf("with %d clips the host saw %d of %d flaps, in %v against %v", clips, got.flaps, taps, got.frames, control.frames)
	}
	for i, tick := range got.confirmed {
		if tick < control.confirmed[i]-1 { // the two runs' clocks may differ by part of a tick
			t.Fatalf("on frame %d tick %d was confirmed, against %d with no clip", i/2, tick, control.confirmed[i])
		}
	}
}

func flapsIn(s *session.Session, rider game.DragonID) (flaps int) {
	for frame, tick := s.Shown.Frame, s.Shown.Frame.FirstConfirmed; tick <= frame.Confirmed; tick++ {
		for _, e := range frame.World(tick).Events() {
			if e.Kind == game.EventFlap && e.Actor == rider {
				flaps++
			}
		}
	}
	return flaps
}

func TestTheDecidingFallIsClippedUntilPlayResumes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := offline(t, netcode.Match{Mode: game.ModeCrowns, Bots: 3, Skill: game.SkillChampion})
		r.plugIn()
		r.sees("last kill")
		fall := r.match().Confirmed().Tick - game.Tick(r.match().Round.PhaseAge)
		r.push(0, devices.RightBumper) // still using items
		r.wait(750 * time.Millisecond)
		r.looks("fall", "The deciding fall", "Clip")
		r.push(0, devices.RightBumper)
		first := r.clip(1)
		r.until("the next bout", func() bool { return r.match().Round.Phase == game.PhaseCountdown })
		r.press(ebiten.KeyG)
		if second := r.clip(2); first.to != fall+20 || !first.endsAfterADeath() || second.from != first.from || second.to != first.to {
			t.Errorf("a fall at tick %d gave %+v, and then %+v", fall, first, second)
		}
	})
}

// watchHighlights sits through them, and returns the ticks that a clip of each would end on.
func (r *rig) watchHighlights() (ends []game.Tick) {
	r.t.Helper()
	for r.sees("highlights"); r.traced[0] == "highlights"; r.press(ebiten.KeyArrowRight) {
		r.wait(750 * time.Millisecond)
		before := len(r.programs.runs)
		r.press(ebiten.KeyG, ebiten.KeyF9)
		c := r.clip(before + 1)
		if ends = append(ends, c.to); !c.endsAfterADeath() {
			r.t.Errorf("highlight %d holds %+v", len(ends), c)
		}
	}
	return ends
}

func TestTheResultsAndReplaysShowTheSameHighlights(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := offline(t, brawl)
		r.sees("results")
		r.looks("results", "Highlights", "Clip")
		r.press(ebiten.KeyH)
		heldAt := r.match().Confirmed().Tick
		r.wait(2 * time.Second)
		r.looks("highlight", "Highlight 1 of", "Back")
		live := r.watchHighlights()
		if r.sees("results"); len(live) < 2 || r.match().Confirmed().Tick > heldAt+15 {
			t.Errorf("%d highlights, while the match went from tick %d to %d", len(live), heldAt, r.match().Confirmed().Tick)
		}
		r.showTitle(nil)
		r.openReplays(byKeys)
		r.press(ebiten.KeyEnter)
		r.choose("Highlights")
		if recorded := r.watchHighlights(); !slices.Equal(recorded, live) || r.traced[0] != "round" {
			t.Errorf("Replays showed %v and led to %q; the results showed %v", recorded, r.traced, live)
		}
	})
}

func TestOnlineHighlightsLeaveTheMatchAloneAndGiveWayToTheNextRound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, bo := online(t, netcode.HostConfig{Seed: 1, Match: brawl}, title.Destination{})
		bo.plugIn()
		bo.sees("results")
		round := bo.match().Round.Number
		bo.push(0, devices.Select)
		for range 20 {
			bo.next.Pressed = []ebiten.Key{ebiten.KeySpace}
			if bo.frame(); flapsIn(ada.match(), bo.match().Own[0]) > 0 || bo.traced[0] != "highlights" {
				t.Fatalf("on %q, Bo's keys still fly", bo.traced)
			}
		}
		if behind := ada.match().Confirmed().Tick - bo.match().Confirmed().Tick; behind > 2 || ada.traced[0] != "results" {
			t.Errorf("Bo is %d ticks behind, and Ada is on %q", behind, ada.traced)
		}
		ada.press(ebiten.KeyEnter)
		bo.until("the next round", func() bool { return bo.match().Round.Number > round })
		if bo.looks("next round", "The next round begins"); bo.traced[0] != "match" {
			t.Errorf("the countdown finds Bo on %q", bo.traced)
		}

		bo.press(ebiten.KeyEscape)
		bo.choose("Clips and replay")
		bo.looks("menu", "Clip the last kill", "Open the folder of clips")
		bo.choose("Watch the highlights")
		ada.press(ebiten.KeyEscape)
		ada.choose("Go to the lobby")
		ada.sees("lobby")
		if bo.wait(time.Second); bo.traced[0] != "highlights" {
			t.Errorf("the lobby took Bo to %q", bo.traced)
		}
		bo.sees("lobby")
	})
}

func TestEachDeviceAloneMarksAndClipsAReplay(t *testing.T) {
	hint := func(x float64) func(*rig) {
		return func(r *rig) {
			r.looks("bar")
			r.click(paint.Around(paint.Pt(x, 658), 2, 2))
		}
	}
	key := func(key ebiten.Key) func(*rig) { return func(r *rig) { r.press(key) } }
	button := func(b devices.Buttons) func(*rig) { return func(r *rig) { r.push(0, b) } }
	for name, with := range map[string]struct{ next, mark, clip func(*rig) }{
		"keys":    {key(ebiten.KeyN), key(ebiten.KeyM), key(ebiten.KeyG)},
		"gamepad": {button(devices.RightTrigger), button(devices.North), button(devices.RightBumper)},
		"mouse":   {hint(350), hint(620), hint(800)},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := offline(t, brawl)
				r.plugIn()
				r.wait(5 * time.Second)
				r.showTitle(nil)
				r.openReplays(byKeys)
				r.press(ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeySpace)
				with.next(r)
				with.mark(r)
				r.press(ebiten.KeySpace)
				r.wait(2 * time.Second)
				with.mark(r)
				r.looks("marked", "Clear the marks", "Clip these 2.")
				r.press(ebiten.KeyHome)
				with.clip(r)
				if c := r.clip(1); c.to-c.from < 40 || c.to-c.from > 44 || c.deaths[0] > c.from+30 || !slices.Contains(c.deaths, c.from+30) {
					t.Errorf("two seconds from just before the first kill gave %+v", c)
				}
			})
		})
	}
}
