package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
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

// threeBlocks returns a replay that has not been closed.
func threeBlocks(t *testing.T) []byte {
	var file bytes.Buffer
	match, writer := threeBots(), replay.NewWriter(&file, time.Time{})
	for range 181 {
		if err := writer.Add(&match.World, match.Step()); err != nil {
			t.Fatal(err)
		}
	}
	return file.Bytes()
}

func saved(t *testing.T, data []byte) string {
	path := filepath.Join(t.TempDir(), "round.wyrm")
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAReplayMadeHereVerifiesOnArm64(t *testing.T) {
	if testing.Short() || runtime.GOOS != "linux" {
		t.Skip("cross-compiles the lab and runs it under Linux's qemu-user")
	}
	lab := buildLab(t, "arm64", "qemu-aarch64")
	output, err := exec.Command(lab[0], append(lab[1:], "verify", saved(t, threeBlocks(t)))...).CombinedOutput()
	if err != nil || !bytes.HasSuffix(output, []byte("ok 181 ticks\n")) {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestVerifyPassesATornEndAndNamesTheTickOfDamage(t *testing.T) {
	whole := threeBlocks(t)
	damaged := bytes.Clone(whole)
	damaged[len(damaged)-10] ^= 1
	for want, data := range map[string][]byte{
		"\nok 181 ticks\n":                 whole,
		"\nok 121 ticks\n":                 whole[:len(whole)-10],
		"at tick 122: a checksum is wrong": damaged,
	} {
		command, out := verifyCommand{saved(t, data)}, new(strings.Builder)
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
