package match

import (
	"fmt"
	"slices"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/game"
	"wyrmlance/sound"
)

// arrivals remembers the people who were in the match on the frame before.
type arrivals struct {
	known bool
	ids   [game.MaxRiders]game.DragonID
	names [game.MaxRiders]game.Name
}

// tell tells of people who come and go. Bots do so unannounced.
func (a *arrivals) tell(e *scene.Env, s *session.Session) {
	state := s.Confirmed()
	for seat, before := range a.ids {
		id := state.Dragons[seat].ID
		if state.Dragons[seat].Role != game.RolePlayer {
			id = 0
		}
		if id != before && before != 0 {
			e.Notices.Tell(a.names[seat].String() + " has left")
			e.Speaker.Blip(sound.Left)
		}
		if id != before && id != 0 && a.known && id != s.Own[0] {
			e.Notices.Tell(state.Names[seat].String() + " has joined" + keysOf(e.Devices, slices.Index(s.Own[:], id)))
			e.Speaker.Blip(sound.Joined)
		}
		a.ids[seat], a.names[seat] = id, state.Names[seat]
	}
	a.known = true
}

// keysOf tells a newcomer at this machine how to play, in words that end a sentence.
func keysOf(d *devices.Devices, player int) string {
	if player < 0 || player >= d.Players() {
		return ""
	}
	key := func(action settings.Action) string { return d.PlayerLabel(player, action) }
	return fmt.Sprintf(": %s flaps, %s fires, %s uses an item", key(settings.Flap), key(settings.Fire), key(settings.Item))
}
