package netreport

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wyrmlance/cmd/internal/trace"
	"wyrmlance/game"
)

const me, rival = 1, 2

// flawed is a trace of 200 ticks with five frames each, whose faults are known.
// The rival flies across the wrap, drawn 3 right of and 4 below the truth and
// zigzagging by a further 0.5. Both dragons flap every 40 ticks.
func flawed(take func(*trace.Record)) {
	take(&trace.Record{Is: trace.Arena, Width: 1280})
	for frame := range 1000 {
		tick, ms, time := game.Tick(frame/5), 10*float64(frame), float64(frame)/5
		own := trace.Dragon{ID: me, Y: 300}
		drawn := trace.Dragon{ID: rival, X: math.Mod(20*time+3, 1280), Y: 104 - 0.5*float64(frame%2), Snap: frame == 300 || frame == 500}
		// The rival's flap at 80 is never drawn, and the one at 120 starts halfway.
		drawn.Wing = map[int]float64{205: 0.1, 605: 0.5, 805: 0.1}[frame]
		if frame%200 == 190 {
			take(&trace.Record{Is: trace.Press, MS: ms, Button: "flap"})
		}
		// The wings answer the second press late. Each lift comes 120 ms after its press.
		own.Wing = map[int]float64{190: 0.1, 395: 0.1, 591: 0.1, 790: 0.1}[frame]
		if frame%200 >= 2 && frame%200 < 10 {
			own.Y -= float64(frame%200 - 1)
		}
		for _, play := range flawedSounds[frame] {
			take(&trace.Record{Is: trace.Sound, Op: "play", Key: play, Tick: tick + 2})
		}
		take(&trace.Record{Is: trace.Frame, MS: ms, Time: time, Own: []game.DragonID{me}, Dragons: []trace.Dragon{own, drawn}})
		if frame%5 == 0 {
			truth := []trace.Dragon{{ID: me, Y: 300}, {ID: rival, X: math.Mod(20*time, 1280), Y: 100}}
			take(&trace.Record{Is: trace.Confirmed, Tick: tick, Dragons: truth, Cues: flawedEvents[tick]})
		}
	}
	take(&trace.Record{Is: trace.Link, What: "repair"})
}

// The press before 120 is lost, and the flap at 60 has no press.
var flawedEvents = map[game.Tick][]string{
	40: {"flap/1/1", "flap/2/1"}, 60: {"flap/1/2"}, 80: {"flap/1/3", "flap/2/2"}, 100: {"warp/2/1"},
	120: {"flap/2/3"}, 140: {"clash/1/2"}, 150: {"clash/1/2"}, 160: {"flap/1/4", "flap/2/4"},
}

// By frame. The warp is doubled, the second clash is missed and the shot is false.
var flawedSounds = map[int][]string{
	190: {"flap/1/1"}, 200: {"flap/2/1"}, 290: {"flap/1/2"}, 390: {"flap/1/3"}, 400: {"flap/2/2"},
	490: {"warp/2/1"}, 495: {"warp/2/1"}, 600: {"flap/2/3"}, 650: {"shot/2/1"}, 690: {"clash/1/2"},
	790: {"flap/1/4"}, 800: {"flap/2/4"},
}

func TestMeterFindsEachFaultOfAKnownTrace(t *testing.T) {
	m := newMeter()
	flawed(m.take)
	var got []string
	for _, line := range strings.Split(Table(Column{"", m.finish()}), "\n")[2 : 2+len(rows)] {
		got = append(got, strings.TrimSpace(strings.Split(line, "|")[2]))
	}
	want := []string{
		"5.0",
		fmt.Sprintf("%.2f", standardFrameMS/10),
		"3.00", // one snap in two dragons' 10 seconds
		"1 / 4", "1 / 4", "120 ms", "1 + 1", "1 / 4", "25.0%", "1 + 1", "25.0%", "none seen", "none seen", "none, none", "1", "0 + 0",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestFolderThatCannotBeMeasuredSaysWhy(t *testing.T) {
	for cause, text := range map[string]string{
		"no .jsonl": "", "no frame records": `{"is":"link","ms":1,"what":"joined"}` + "\n", "0.jsonl: line 1": "<html>\n",
	} {
		dir := t.TempDir()
		if text != "" {
			if err := os.WriteFile(filepath.Join(dir, "0.jsonl"), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := Measure(dir); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}

func FuzzMeter(f *testing.F) {
	f.Add(`{"is":"arena","ms":0,"width":1280,"height":720}
{"is":"press","ms":1,"button":"flap"}
{"is":"sound","ms":1,"op":"play","key":"flap/1/1","tick":3}
{"is":"frame","ms":2,"time":1.5,"own":[1],"dragons":[{"id":1,"x":1,"y":2,"wing":0.1,"snap":true},{"id":2,"x":1,"y":2}]}
{"is":"frame","ms":3,"time":1.6,"own":[1],"dragons":[{"id":1,"x":1,"y":2,"wing":0.1},{"id":2,"x":1,"y":2,"snap":true}]}
{"is":"confirmed","ms":4,"tick":1,"hash":"0","dragons":[{"id":2,"x":1,"y":2}],"cues":["flap/1/1","warp/2/1"]}
{"is":"confirmed","ms":5,"tick":2,"hash":"0","dragons":[{"id":2,"x":1,"y":2}],"cues":["flap/2/1"]}
`)
	f.Fuzz(func(t *testing.T, text string) {
		m := newMeter()
		if trace.Read(strings.NewReader(text), m.take) != nil {
			return
		}
		if table := Table(Column{"", m.finish()}); strings.Count(table, "\n") != 2+len(rows) {
			t.Error(table)
		}
	})
}

func TestJoustsAreJudgedByWhatWasDrawn(t *testing.T) {
	m := newMeter()
	// The rival closes in and kills at 40, drawn higher, and at 80, drawn level. It reels at 60 and lives.
	for tick := range game.Tick(120) {
		own := trace.Dragon{ID: me, X: 500, Y: 300, Lance: 1}
		other := trace.Dragon{ID: rival, X: 500 + 20*float64((120-tick)%40), Y: 280 + 20*float64(tick/60), Lance: -1}
		confirmed := trace.Record{Is: trace.Confirmed, Tick: tick}
		switch tick {
		case 40, 80:
			own.Stagger = 1
			confirmed.Cues, confirmed.Jousts = []string{"death/1/1"}, []trace.Joust{{Winner: rival, Loser: me, Margin: 20}}
		case 60:
			other.Stagger = 1
		}
		m.take(&trace.Record{Is: trace.Frame, MS: 50 * float64(tick), Time: float64(tick), Own: []game.DragonID{me}, Dragons: []trace.Dragon{own, other}})
		m.take(&confirmed)
	}
	if f := m.finish(); f.killWaits.count != 2 || f.deaths != 2 || f.disputedDeaths != 1 || f.staggers != 3 || f.falseKills != 1 {
		t.Errorf("%d of %d deaths disputed, %d of %d staggers false", f.disputedDeaths, f.deaths, f.falseKills, f.staggers)
	}
}

func TestPikeIsJudgedAtItsOwnReachAndAKillByItsFirstSign(t *testing.T) {
	m := newMeter()
	// The pike touches at 39, from level, and is drawn higher from 40 on. The stagger begins at 42.
	for tick := range game.Tick(80) {
		own := trace.Dragon{ID: me, X: 500, Y: 300, Lance: 1, Stagger: float64(countIf(tick == 42))}
		other := trace.Dragon{ID: rival, X: 610 + 30*(39-float64(tick)), Y: 300 - 20*float64(tick/40), Lance: -1, Pike: true}
		m.take(&trace.Record{Is: trace.Frame, MS: 50 * float64(tick), Time: float64(tick), Own: []game.DragonID{me}, Dragons: []trace.Dragon{own, other}})
		if tick == 44 {
			m.take(&trace.Record{Is: trace.Confirmed, Tick: 40, Jousts: []trace.Joust{{Winner: rival, Loser: me}}})
		}
	}
	if f := m.finish(); f.deaths != 1 || f.disputedDeaths != 1 || medianMS(&f.killWaits) != "100 ms" {
		t.Errorf("%d of %d deaths disputed, shown after %s", f.disputedDeaths, f.deaths, medianMS(&f.killWaits))
	}
}

func TestPressWhileThePictureStandsStillKeepsItsFlap(t *testing.T) {
	m := newMeter()
	// The picture stands at tick 20 until 45. Each press runs two ticks later.
	for tick := range game.Tick(100) {
		ms, shown := 50*float64(tick), float64(tick)
		if tick > 20 && tick < 45 {
			shown = 20
		}
		own := []trace.Dragon{{ID: me}}
		m.take(&trace.Record{Is: trace.Frame, MS: ms, Time: shown, Own: []game.DragonID{me}, Dragons: own})
		if tick == 10 || tick == 40 {
			m.take(&trace.Record{Is: trace.Press, MS: ms, Button: "flap"})
		}
		m.take(&trace.Record{Is: trace.Confirmed, Tick: tick, Dragons: own, Cues: map[game.Tick][]string{12: {"flap/1/1"}, 42: {"flap/1/2"}}[tick]})
	}
	if f := m.finish(); f.presses != 2 || f.lostPresses+f.doubledPresses != 0 {
		t.Errorf("of %d presses, %d are lost and %d doubled", f.presses, f.lostPresses, f.doubledPresses)
	}
}
