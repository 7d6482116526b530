package settings

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
	"wyrmlance/game/bot"
)

func TestOnlyANewDataFolderBeginsWithCrowns(t *testing.T) {
	for _, c := range []struct {
		store *storage.Store
		want  game.Mode
	}{
		{storage.Open(t.TempDir()), game.ModeCrowns},
		{storeWith(t, "version = 1\nname = 'Ash'\n"), game.ModeMelee},
		{storeWith(t, "[match]\nbots = 2\n"), game.ModeMelee},
	} {
		for launch := range 2 {
			file := loadQuietly(t, c.store)
			if must(t, file.Save()); file.Match.Mode != c.want {
				t.Errorf("launch %d: the mode is %v, want %v", launch, file.Match.Mode, c.want)
			}
		}
	}
}

func TestTheMatchIsReadAsWrittenByHandAndABadNameCostsOnlyItself(t *testing.T) {
	file, notices := Open(storeWith(t, "[match]\nskill = 'Legend , knight'\ncrowns = 3\nvariants = ['Low Gravity', 'hats', 'gale']\n"))
	got := file.Match
	if got.Skills != bot.MixOf(game.SkillKnight, game.SkillLegend) || got.Rules.Crowns != 3 || got.Rules.Variants.String() != "low-gravity, gale" {
		t.Errorf("got %+v", got)
	}
	if len(notices) != 1 || !strings.Contains(notices[0].Error(), "line 4: match.variants") {
		t.Errorf("notices: %q", notices)
	}
}

func TestSetsOfTwoCopiesAndOfALaterReleaseAreAllKept(t *testing.T) {
	store := storeWith(t, "match.sets = ['Later: hats', 'Old: gale', 'Mine: gale']")
	first, second := loadQuietly(t, store), loadQuietly(t, store)
	must(t, first.Sets.Save(" Fri:  night ", game.Presets()[2].Variants))
	first.Sets = first.Sets.Without("old")
	must(t, second.Sets.Save("MINE", game.Presets()[1].Variants))
	must(t, first.Save())
	must(t, second.Save())
	got := loadQuietly(t, store).Sets
	want := []game.Preset{{Name: "Fri: night", Variants: game.Presets()[2].Variants}, {Name: "MINE", Variants: game.Presets()[1].Variants}}
	if !slices.Equal(got.Presets(), want) || got[0] != "Later: hats" {
		t.Errorf("stored %q", got)
	}
}

func TestSavedSetsHaveNamesAndALimit(t *testing.T) {
	var sets Sets
	if sets.Save("  ", 1) == nil {
		t.Error("a set with no name was saved")
	}
	for n := range MaxSets {
		must(t, sets.Save(fmt.Sprint("set ", n), 1))
	}
	must(t, sets.Save("set 3", 2))
	if err := sets.Save("one more", 1); err == nil || len(sets) != MaxSets {
		t.Errorf("%d sets, after %v", len(sets), err)
	}
}
