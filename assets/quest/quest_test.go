package quest

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"wyrmlance/game"
	"wyrmlance/game/arenafile"
)

func TestEveryBreedIsMetAloneBeforeItIsMixed(t *testing.T) {
	met := map[game.Breed]bool{}
	for _, stage := range Stages() {
		for _, wave := range stage.Arena.Waves {
			for _, breed := range wave.Foes {
				if !met[breed] && slices.Min(wave.Foes) != slices.Max(wave.Foes) {
					t.Errorf("%s brings in the %s among %v", stage.ID, breed, wave.Foes)
				}
				met[breed] = true
			}
		}
	}
	if all := Stages(); len(met) != len(game.Breeds()) || len(all) < 7 || !all[len(all)-1].Boss {
		t.Errorf("%d stages have %d breeds, or do not end with a boss", len(all), len(met))
	}
}

func TestAStageIsKnownByItsIDAndAfterCrossingTheWire(t *testing.T) {
	for _, stage := range Stages() {
		if arena, err := LoadArena(" " + strings.ToUpper(stage.ID)); arena != stage.Arena {
			t.Errorf("%s: %v", stage.ID, err)
		}
		copied, err := arenafile.Parse(arenafile.Text(stage.Arena))
		if err != nil || !reflect.DeepEqual(copied, stage.Arena) {
			t.Fatalf("%s does not survive its normal form: %v", stage.ID, err)
		}
		if found, _ := Find(copied); found.ID != stage.ID {
			t.Errorf("%s was taken for %q", stage.ID, found.ID)
		}
		copied.Waves = copied.Waves[:1]
		if _, found := Find(copied); found {
			t.Errorf("a shorter %s passes for it", stage.ID)
		}
	}
}

func TestTheDailyRunIsTheSameInEveryTimeZoneAndNewEachDay(t *testing.T) {
	noon := time.Date(2027, 3, 9, 12, 0, 0, 0, time.UTC)
	for day := range 14 {
		now := noon.AddDate(0, 0, day)
		arena, seed := Daily(now)
		there, theirs := Daily(now.In(time.FixedZone("", 14*3600)))
		if arena == nil || len(arena.Waves) > 0 || there != arena || theirs != seed || seed != uint32(20270309+day) {
			t.Errorf("day %d has the seeds %d and %d", day, seed, theirs)
		}
	}
}
