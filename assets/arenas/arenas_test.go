package arenas_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/game/arenafile"
)

func TestNormalFormGivesTheSameArena(t *testing.T) {
	for _, arena := range arenas.All() {
		again, err := arenafile.Parse(arenafile.Text(arena))
		if err != nil || !reflect.DeepEqual(arena, again) {
			t.Errorf("%s came back as %+v, %v", arena.Name, again, err)
		}
	}
}

func TestEveryFileIsBuiltInUnderItsName(t *testing.T) {
	files, _ := filepath.Glob("*.toml")
	if len(files) != len(arenas.All()) {
		t.Errorf("%d files, but %d arenas", len(files), len(arenas.All()))
	}
	for _, arena := range arenas.All() {
		if loaded, err := arenas.Load(" " + strings.ToUpper(arena.Name)); loaded != arena {
			t.Errorf("%s is not found by its name: %v", arena.Name, err)
		}
	}
}

func TestTheStandardArenaComesFirst(t *testing.T) {
	if a := arenas.All()[0]; a.Name != "Caldera" || a.Width != 1280*game.Unit || a.Height != 720*game.Unit {
		t.Errorf("the first arena is %s, %v by %v", a.Name, a.Width.Float(), a.Height.Float())
	}
}

func TestEveryNumberOfRidersIsSuited(t *testing.T) {
	for riders := 1; riders <= game.MaxRiders; riders++ {
		if !slices.ContainsFunc(arenas.All(), func(a *game.Arena) bool { return a.MinRiders <= riders && riders <= a.MaxRiders }) {
			t.Errorf("no arena suits %d riders", riders)
		}
	}
}

func TestTwoToFourFriendsHaveADozenArenasOnOneScreen(t *testing.T) {
	unfit := func(a *game.Arena) bool {
		return a.Width > 1280*game.Unit || a.Height > 720*game.Unit || a.MinRiders > 2 || a.MaxRiders < 4
	}
	if fit := slices.DeleteFunc(arenas.All(), unfit); len(fit) < 12 {
		t.Errorf("only %d do", len(fit))
	}
}

func TestEachRiderThatAnArenaSuitsHasFirmGroundToStartOn(t *testing.T) {
	for _, a := range arenas.All() {
		if len(a.Spawns) < a.MaxRiders {
			t.Errorf("%s has %d spawns for %d riders", a.Name, len(a.Spawns), a.MaxRiders)
		}
		for _, spawn := range a.Spawns {
			if !slices.ContainsFunc(a.Ledges, func(l game.Ledge) bool {
				return !l.Crumbles && l.Period == 0 && l.Y == spawn.Y+game.BodyHeight/2 && a.WrapX(spawn.X-l.X) <= l.W
			}) {
				t.Errorf("%s: nothing firm is under [%v, %v]", a.Name, spawn.X.Float(), spawn.Y.Float())
			}
		}
	}
}

func TestLeftAndRightAreAlike(t *testing.T) {
	for _, a := range arenas.All() {
		for _, ledge := range a.Ledges {
			ledge.X, ledge.Travel.X = a.WrapX(-ledge.X-ledge.W), -ledge.Travel.X
			if !slices.Contains(a.Ledges, ledge) {
				t.Errorf("%s lacks the ledge %+v", a.Name, ledge)
			}
		}
		for _, draught := range a.Draughts {
			draught.X, draught.Push.X = a.WrapX(-draught.X-draught.W), -draught.Push.X
			if !slices.Contains(a.Draughts, draught) {
				t.Errorf("%s lacks the draught %+v", a.Name, draught)
			}
		}
		for _, places := range [][]game.Vec{a.Spawns, a.Spots, {a.Nest}} {
			for _, at := range places {
				if at.X = a.WrapX(-at.X); !slices.Contains(places, at) {
					t.Errorf("%s lacks the place %+v", a.Name, at)
				}
			}
		}
	}
}

func TestLoadReadsAFileOrSaysWhyNot(t *testing.T) {
	dir := t.TempDir()
	write := func(name string, text []byte) string {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, text, 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	want := arenas.All()[1]
	if got, err := arenas.Load(write("Côte de feu.TOML", arenafile.Text(want))); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	for name, cause := range map[string]string{
		"calderra":               "built-in arenas are caldera, spire",
		dir:                      filepath.Base(dir),
		write("empty.toml", nil): `empty.toml": line 1: the file is empty`,
		write("huge.toml", make([]byte, 2*arenafile.MaxBytes)): "too large",
	} {
		if _, err := arenas.Load(name); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", name, err, cause)
		}
	}
}

func TestTheManualIsTrue(t *testing.T) {
	manual, err := os.ReadFile("../../docs/players/arenas.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, a := range arenas.All() {
		row := fmt.Sprintf("| `%s` | %v x %v | %d to %d |", strings.ToLower(a.Name), a.Width.Float(), a.Height.Float(), a.MinRiders, a.MaxRiders)
		if !strings.Contains(string(manual), row) {
			t.Errorf("the manual lacks %s", row)
		}
	}
	_, example, _ := strings.Cut(string(manual), "```toml\n")
	example, _, _ = strings.Cut(example, "```")
	if _, err := arenafile.Parse([]byte(example)); err != nil {
		t.Errorf("its example: %v", err)
	}
	for _, slip := range [][2]string{{"width = 280", "widht = 280"}, {"250, 378", "250, 400"}, {"Perch", "P\xe8rch"}} {
		_, err := arenafile.Parse([]byte(strings.Replace(example, slip[0], slip[1], 1)))
		if err == nil || !strings.Contains(string(manual), err.Error()) {
			t.Errorf("the manual does not show %v", err)
		}
	}
}
