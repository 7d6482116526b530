package arenas_test

import (
	"reflect"
	"testing"

	"wyrmlance/assets/arenas"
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
