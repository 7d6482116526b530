package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/netcode/replay"
)

func threeBots() *bot.Match {
	return bot.NewMatch(bot.MatchConfig{Arena: arenas.All()[0], Length: 1000, Skills: make([]game.Skill, 3)})
}

func TestVerifyPassesATornEndAndNamesTheTickOfDamage(t *testing.T) {
	var file bytes.Buffer
	match, writer := threeBots(), replay.NewWriter(&file, time.Time{})
	for range 181 {
		if err := writer.Add(&match.World, match.Step()); err != nil {
			t.Fatal(err)
		}
	}
	whole, damaged := file.Bytes(), bytes.Clone(file.Bytes())
	damaged[len(damaged)-10] ^= 1
	for want, data := range map[string][]byte{
		"\nok 181 ticks\n":                 whole,
		"\nok 121 ticks\n":                 whole[:len(whole)-10],
		"at tick 122: a checksum is wrong": damaged,
	} {
		command, out := verifyCommand{filepath.Join(t.TempDir(), "round.wyrm")}, new(strings.Builder)
		if err := os.WriteFile(command.File, data, 0o644); err != nil {
			t.Fatal(err)
		}
		if err := command.run(out); err != nil {
			out.WriteString(err.Error())
		}
		if !strings.HasSuffix(out.String(), want) {
			t.Errorf("want %q at the end of %q", want, out)
		}
	}
}

func TestDiffNamesTheFieldsOfAMismatch(t *testing.T) {
	match := threeBots()
	match.Step()
	hosts := match.World.State
	hosts.Dragons[2].Score = -7
	a, b, err := replay.SaveMismatch(t.TempDir(), &match.World.State, &hosts)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := (&diffCommand{a, b}).run(&out); err == nil || !regexp.MustCompile(`\nDragons\[2\]\.Score +0 +-7\n$`).MatchString(out.String()) {
		t.Errorf("%v:\n%s", err, &out)
	}
	if err := (&diffCommand{a, a}).run(&out); err != nil {
		t.Errorf("a state against itself: %v", err)
	}
}
