package settings

import (
	"os"
	"path/filepath"
	"testing"

	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
)

func TestBestsOfVersionOneStillOpen(t *testing.T) {
	fixture, err := os.ReadFile("testdata/bests1.toml")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "bests.toml"), fixture, 0o600); err != nil {
		t.Fatal(err)
	}
	want := Bests{
		game.ModeMelee: {Score: 16, Kills: 15, Streak: 3},
		game.ModeTeams: {Score: 5, Kills: 4, Streak: 2},
		game.ModeWaves: {Score: 38, Kills: 21, Streak: 6, Wave: 5},
	}
	if got := LoadBests(storage.Open(dir)); got != want {
		t.Errorf("read %+v", got)
	}
}
