package trace

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"wyrmlance/game"
)

var samples = []struct {
	record Record
	line   string
}{
	{Record{Is: Arena, Width: 1280, Height: 720}, `{"is":"arena","ms":0.000,"width":1280,"height":720}`},
	{
		Record{Is: Confirmed, Tick: 7, Hash: "0f", Dragons: []Dragon{{ID: 1, X: 2, Y: -0.25}, {ID: 2}}, Cues: []string{"flap/1/2", "shot/2/1"}, Jousts: []Joust{{1, 2, 9}}},
		`{"is":"confirmed","ms":0.000,"tick":7,"hash":"0f","dragons":[{"id":1,"x":2.000,"y":-0.250},{"id":2,"x":0.000,"y":0.000}],"cues":["flap/1/2","shot/2/1"],"jousts":[{"winner":1,"loser":2,"margin":9}]}`,
	},
	{
		Record{Is: Frame, MS: 12.3456, Time: 6.05, Own: []game.DragonID{1}, Dragons: []Dragon{{1, 9.9996, 3, 0.5, true, 0.25, -1, true, true}}},
		`{"is":"frame","ms":12.346,"time":6.050,"own":[1],"dragons":[{"id":1,"x":10.000,"y":3.000,"wing":0.500,"snap":true,"stagger":0.250,"lance":-1,"open":true,"pike":true}]}`,
	},
	{Record{Is: Sound, Op: "play", Key: "flap/3/17", Tick: 9}, `{"is":"sound","ms":0.000,"op":"play","key":"flap/3/17","tick":9}`},
	{Record{Is: Press, Button: "fire"}, `{"is":"press","ms":0.000,"button":"fire"}`},
	{Record{Is: Standings, Tick: 1, Team: "sun"}, `{"is":"standings","ms":0.000,"tick":1,"winner":0,"name":"","team":"sun"}`},
	{Record{Is: Link, What: "joined"}, `{"is":"link","ms":0.000,"what":"joined"}`},
	{Record{Is: Result, Tick: 1, Winner: 2, Name: "a\"}\n"}, `{"is":"result","ms":0.000,"tick":1,"winner":2,"name":"a\"}\n"}`},
}

func TestRecordsAreWrittenAsDocumentedAndReadBack(t *testing.T) {
	for _, sample := range samples {
		if got := string(line(nil).record(&sample.record)); got != sample.line+"\n" {
			t.Errorf("wrote %swant  %s", got, sample.line)
		}
		var again []byte
		err := Read(strings.NewReader(sample.line+"\r\n{\"is\":\"fra"), func(r *Record) { again = line(again).record(r) })
		if err != nil || string(again) != sample.line+"\n" {
			t.Errorf("read %s as %s, %v", sample.line, again, err)
		}
	}
}

func TestDamagedLineIsNamed(t *testing.T) {
	for _, damage := range []string{"rubbish", strings.Repeat("[", 2*maxLine)} {
		err := Read(strings.NewReader(samples[0].line+"\n"+damage+"\n"), func(*Record) {})
		if err == nil || !strings.Contains(err.Error(), "line 2") {
			t.Errorf("got %v", err)
		}
	}
}

func TestLastRecordReachesTheFileWithinASecond(t *testing.T) {
	path := filepath.Join(t.TempDir(), "trace.jsonl")
	synctest.Test(t, func(t *testing.T) {
		w, err := Create(path)
		if err != nil {
			t.Fatal(err)
		}
		for lines := 1; lines <= 2; lines++ {
			w.Write(time.Now(), &Record{Is: Link, What: "lost"})
			time.Sleep(time.Second)
			if text, _ := os.ReadFile(path); strings.Count(string(text), "\n") != lines {
				t.Errorf("the file holds %q", text)
			}
		}
		if err := w.Close(); err != nil {
			t.Error(err)
		}
	})
}

func TestFullDiskIsReportedOnClose(t *testing.T) {
	w, err := Create("/dev/full")
	if err != nil {
		t.Skip(err)
	}
	w.Write(time.Now(), &Record{Is: Link, What: "lost"})
	if err := w.Close(); err == nil || !strings.Contains(err.Error(), "space") {
		t.Errorf("got %v", err)
	}
}

func TestTraceSavedByAWindowsEditorReadsTheSame(t *testing.T) {
	var buttons []string
	saved := "\ufeff" + `{"is":"press","ms":1,"button":"flap"}` + "\r\n\r\n" + ` {"is":"press","ms":2,"button":"fire"} ` + "\r\n"
	err := Read(strings.NewReader(saved), func(r *Record) { buttons = append(buttons, r.Button) })
	if got := strings.Join(buttons, " "); err != nil || got != "flap fire" {
		t.Errorf("got %q and %v", got, err)
	}
}
