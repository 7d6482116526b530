package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wyrmlance/assets/trials"
	"wyrmlance/game/trial"
	"wyrmlance/game/trial/pilot"
)

func TestEveryTrialIsFlownToGold(t *testing.T) {
	var out strings.Builder
	ids := map[string]bool{}
	for _, course := range trials.All() {
		ids[course.ID] = true
	}
	if err := new(trialsCommand).run(&out); err != nil || len(ids) < 24 || !strings.HasSuffix(out.String(), fmt.Sprintf("\nok %d trials\n", len(ids))) {
		t.Errorf("%v, with %d IDs:\n%s", err, len(ids), &out)
	}
}

func TestALatePilotWinsAMedalInMostTrialsAndGoldInFew(t *testing.T) {
	var won [trial.Gold + 1]int
	for _, course := range trials.All() {
		run := pilot.FlyLate(course, lateGoes)
		won[run.Medal()]++
	}
	if few := len(trials.All()) / 4; won[trial.NoMedal] > few || won[trial.Gold] > few {
		t.Errorf("none, bronze, silver and gold: %v", won)
	}
}

func TestAGoldOutOfReachFailsTheCommand(t *testing.T) {
	path := filepath.Join(t.TempDir(), "too-fast.toml")
	text := "version = 1\nname = 'Too fast'\narena = 'yard'\nstart = [300, 538]\ngold = 0.5\nsilver = 5\nbronze = 9\nrings = [[700, 530]]\n"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := (&trialsCommand{Files: []string{path}}).run(&out); err == nil || !strings.Contains(err.Error(), "too-fast") || strings.Contains(out.String(), "ok ") {
		t.Errorf("%v:\n%s", err, &out)
	}
}
