package ghost

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
	"wyrmlance/render/geom"
)

var arena = &game.Arena{Width: 1280 * game.Unit}

func fixture(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/ghost-v1.toml")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func lasting(ticks int) []Pose {
	return slices.Repeat([]Pose{{X: 5119.9, Y: 2159.9, Facing: -1, Wing: 100}}, ticks+1)
}

func TestAGhostOfTheFirstFormatFliesOnRoundTheWrapAndThroughAWarp(t *testing.T) {
	g, err := parse(fixture(t))
	if err != nil {
		t.Fatal(err)
	}
	for ticks, want := range map[float64]geom.Point{-3: geom.Pt(1270, 538), 0.25: geom.Pt(1275, 536.125), 1.5: geom.Pt(10, 530.5)} {
		if got := g.At(ticks, arena).Pos; got != want {
			t.Errorf("at %v it is at %v, want %v", ticks, got, want)
		}
	}
}

func TestTheBestGhostIsKeptWhicheverCopySavesLast(t *testing.T) {
	worstFirst := []*Ghost{{Rules: 1, Path: lasting(5)}, {Rules: 2, Slow: true, Path: lasting(9)}, {Rules: 2, Path: lasting(maxPoses - 1)}, {Rules: 2, Path: lasting(20)}}
	dir := t.TempDir()
	for i, best := range worstFirst {
		for _, g := range slices.Backward(worstFirst[:i+1]) {
			if err := Save(storage.Open(dir), "a", g); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := Load(storage.Open(dir), "a"); err != nil || !reflect.DeepEqual(got, best) {
			t.Errorf("ghost %d is not the one kept: %v", i, err)
		}
	}
}

func TestADamagedGhostIsSetAsideAndANewerOneLeftAlone(t *testing.T) {
	for text, replaced := range map[string]bool{string(fixture(t)[:120]): true, "version = 2\n": false} {
		dir := t.TempDir()
		store := storage.Open(dir)
		if err := os.WriteFile(store.Path(key("a")), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if g, err := Load(store, "a"); g != nil || err == nil || !strings.Contains(err.Error(), key("a")) {
			t.Errorf("%q loads as %v, %v", text, g, err)
		}
		_ = Save(store, "a", &Ghost{Rules: 2, Path: lasting(3)}) // which tells of what it set aside
		paths, _ := filepath.Glob(filepath.Join(dir, "ghost*"))
		kept := slices.ContainsFunc(paths, func(path string) bool {
			data, _ := os.ReadFile(path)
			return bytes.Equal(data, []byte(text))
		})
		if g, _ := Load(store, "a"); !kept || replaced != (g != nil) {
			t.Errorf("%q: kept %v, and the ghost is now %v", text, kept, g)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(fixture(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		g, err := parse(data)
		if err != nil {
			return
		}
		if again, err := parse(g.text()); err != nil || !reflect.DeepEqual(again, g) || math.IsNaN(g.At(0.5, arena).Pos.X) {
			t.Errorf("%+v comes back as %+v, %v", g, again, err)
		}
	})
}
