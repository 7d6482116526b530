package debugview

import (
	"fmt"

	"wyrmlance/game"
)

func dragonName(state *game.State, id game.DragonID) string {
	seat, ok := state.Find(id)
	switch {
	case id == 0:
		return "nobody"
	case !ok:
		return "someone gone"
	case seat < game.MaxRiders:
		return state.Names[seat].String()
	}
	return fmt.Sprintf("%s %d", state.Dragons[seat].Role, seat)
}

func objectName(state *game.State, id game.ObjectID) string {
	if id.Kind == game.ObjectDragon {
		return dragonName(state, id.Owner)
	}
	return fmt.Sprintf("%s %d of %s", id.Kind, id.Count, dragonName(state, id.Owner))
}

// cueName spells out a cue's key.
func cueName(state *game.State, key game.Key) string {
	switch {
	case key.Actor == 0:
		return key.Kind.String()
	case !key.Kind.IsContact():
		return fmt.Sprintf("%s %d: %s", key.Kind, key.Which, dragonName(state, key.Actor))
	case key.Which == 0:
		return fmt.Sprintf("%s: %s", key.Kind, dragonName(state, key.Actor))
	}
	return fmt.Sprintf("%s: %s, %s", key.Kind, dragonName(state, key.Actor), dragonName(state, game.DragonID(key.Which)))
}
