package render

import (
	"wyrmlance/game"
	"wyrmlance/render/internal/effects"
)

// knownName saves making a string on every frame.
type knownName struct {
	name game.Name
	text string
}

func (k *knownName) of(name game.Name) string {
	if name != k.name {
		*k = knownName{name, name.String()}
	}
	return k.text
}

// find returns a dragon and its name, or nil if a rider has left the match. A foe
// may leave as soon as it has killed, so its ID alone stands in for it.
func (h *hud) find(id game.DragonID) (*game.Dragon, string) {
	for _, state := range [...]*game.State{h.final, h.view.State} {
		if seat, ok := state.Find(id); ok {
			return &state.Dragons[seat], h.name(state, seat)
		}
	}
	if foe := effects.StandIn(id); foe != nil {
		return foe, foeName(foe.Role, "Ash Rider")
	}
	return nil, ""
}

func (h *hud) name(state *game.State, seat game.Seat) string {
	if seat < game.MaxRiders {
		return h.names[seat].of(state.Names[seat])
	}
	d := &state.Dragons[seat]
	return foeName(d.Role, [...]string{"Ash Squire", "Ash Knight", "Ash Champion"}[min(d.Skill, game.SkillChampion)])
}

func foeName(role game.Role, enemy string) string {
	switch role {
	case game.RoleHunter:
		return "The Hunter"
	case game.RoleBoss:
		return "The Wyrm"
	default:
		return enemy
	}
}
