package progress

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
)

func storeWith(t *testing.T, data []byte) *storage.Store {
	store := storage.Open(t.TempDir())
	if err := os.WriteFile(store.Path(key), data, 0o644); err != nil {
		t.Fatal(err)
	}
	return store
}

func fixture(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/version1.toml")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestVersion1OpensWholeHoweverItWasSaved(t *testing.T) {
	want := Progress{
		Results: []Result{
			{Course: "endless/normal", Wave: 14, Ticks: 9000, Rules: 1},
			{Course: Trial("rings"), Medal: Gold, Ticks: 240, Rules: 1},
			{Course: Trial("rings"), Medal: Silver, Ticks: 300, Rules: 1, Slow: true},
		},
		Counts: map[string]Figures{"0a1b2c3d": {72000, 20, 7, 150, 90, 120, 9000}},
	}
	for _, data := range [][]byte{fixture(t), append([]byte("\ufeff"), bytes.ReplaceAll(fixture(t), []byte("\n"), []byte(" \r\n"))...)} {
		if got, err := Load(storeWith(t, data)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestAnOlderOrSlowedResultIsKeptAndMarked(t *testing.T) {
	var p Progress
	rings := Trial("rings")
	for _, step := range []struct {
		Result
		shown uint32
		mark  string
	}{
		{Result{rings, Gold, 0, 100, game.RulesVersion - 1, false}, 100, "older rules"},
		{Result{rings, Silver, 0, 200, game.RulesVersion, true}, 200, "slowed"},
		{Result{rings, Bronze, 0, 400, game.RulesVersion, false}, 400, ""},
		{Result{rings, Bronze, 0, 300, game.RulesVersion, false}, 300, ""},
		{Result{rings, Bronze, 0, 350, game.RulesVersion, false}, 300, ""},
	} {
		improved := p.Add(step.Result)
		if best, _ := p.Best(rings); best.Ticks != step.shown || best.Mark() != step.mark || improved != (best == step.Result) {
			t.Errorf("after %+v the best is %+v, marked %q", step.Result, best, best.Mark())
		}
	}
	if len(p.Results) != 3 || p.TrialMedals() != [...]int{0, 0, 0, 1} {
		t.Errorf("the results are %+v", p.Results)
	}
}

func TestCopiesThatShareAFileLoseNothing(t *testing.T) {
	root := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		dir, _ := os.MkdirTemp(root, "")
		var all Progress
		copies, names := make([]Progress, 2), []string{"a", "b"}
		save := func(i int) {
			merged, err := Save(storage.Open(dir), copies[i].Clone())
			if copies[i].Merge(merged); err != nil {
				t.Fatal(err)
			}
		}
		for range 6 {
			i, small := rapid.IntRange(0, 1).Draw(t, "copy"), rapid.Uint32Range(0, 2)
			r := Result{Trial(names[small.Draw(t, "trial")%2]), Medal(small.Draw(t, "medal")), 0, small.Draw(t, "ticks"), small.Draw(t, "rules"), false}
			copies[i].Add(r)
			copies[i].Count(names[i], Figures{Kills: 1})
			if all.Add(r); small.Draw(t, "saves") == 0 {
				save(i)
			}
		}
		save(0)
		save(1)
		if got, _ := Load(storage.Open(dir)); !reflect.DeepEqual(got.Results, all.Results) || got.Lifetime().Kills != 6 {
			t.Fatalf("the file holds %+v, want %+v", got, all)
		}
	})
}

func TestADamagedFileIsSetAsideAndANewerOneLeftAlone(t *testing.T) {
	whole := fixture(t)
	for data, setAside := range map[string]bool{
		string(whole[:120]): true, "\x00\x00\x00": true, "version = 1\nresults = 7\n": true,
		strings.Replace(string(whole), "version = 1", "version = 2\nmore = true", 1): false,
	} {
		store := storeWith(t, []byte(data))
		p, err := Load(store)
		if err == nil || !strings.Contains(err.Error(), key) || (len(p.Results) == 0) != setAside {
			t.Errorf("%q loads as %+v, %v", data, p, err)
		}
		_, _ = Save(store, Progress{Results: []Result{{Course: "new"}}})
		files, _ := filepath.Glob(store.Path("progress*"))
		kept := false
		for _, file := range files {
			text, _ := os.ReadFile(file)
			kept = kept || string(text) == data
		}
		if !kept || (len(files) == 2) != setAside {
			t.Errorf("%q left %v; it is kept: %v", data, files, kept)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(fixture(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, _ := parse(data)
		twice := p.Clone()
		if twice.Merge(p); !reflect.DeepEqual(twice, p) {
			t.Errorf("merging %+v with itself gives %+v", p, twice)
		}
		p.TrialMedals()
	})
}
