package settings

import (
	"os"
	"path/filepath"
	"slices"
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
	if got := LoadBests(storage.Open(dir), false); !slices.Equal(got[:len(want)], want) {
		t.Errorf("read %+v", got)
	}
}

func TestBestsThatLeaveOutFiguresAreRead(t *testing.T) {
	store := storage.Open(t.TempDir())
	must(t, store.Save("bests.toml", []byte("version = 1\n[melee]\nscore = 1\nkills = 2\nstreak = 3\n[teams]\nscore = 4\n[waves]\nwave = 5\n")))
	if got, want := LoadBests(store, false), (Bests{{1, 2, 3, 0}, {Score: 4}, {Wave: 5}}); !slices.Equal(got[:len(want)], want) {
		t.Errorf("got %v", got)
	}
}

func TestBestsOnlyRise(t *testing.T) {
	store := storage.Open(t.TempDir())
	first := Best{Score: 9, Kills: 2, Streak: 2, Wave: 4}
	_, err := RecordBest(store, false, game.ModeWaves, first)
	must(t, err)
	before, err := RecordBest(store, false, game.ModeWaves, Best{Score: -1, Kills: 5, Wave: 3})
	must(t, err)
	if got, want := LoadBests(store, false), (Bests{game.ModeWaves: {9, 5, 2, 4}}); !slices.Equal(got[:len(want)], want) || before != first {
		t.Errorf("bests are %v, and were %v", got, before)
	}
}
