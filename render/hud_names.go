package render

import (
	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/effects"
	"wyrmlance/render/paint"
)

// cachedName saves making a string on every frame.
type cachedName struct {
	name game.Name
	text string
}

func (k *cachedName) of(name game.Name) string {
	if name != k.name {
		*k = cachedName{name, name.String()}
	}
	return k.text
}

// find returns a dragon and its name, or nil if a rider has left the match. A foe
// may leave as soon as it has killed, so its ID alone stands in for it.
func (h *hudFrame) find(id game.DragonID) (*game.Dragon, string) {
	for _, state := range [...]*game.State{h.final, h.view.State} {
		if seat, ok := state.Find(id); ok {
			return &state.Dragons[seat], h.name(state, seat)
		}
	}
	if foe := effects.StandIn(id); foe != nil {
		if h.final.Round.Mode == game.ModeQuest {
			return foe, "a foe" // An ID does not tell the breed.
		}
		return foe, foeName(foe.Role, "Ash Rider")
	}
	return nil, ""
}

func (h *hudFrame) name(state *game.State, seat game.Seat) string {
	if seat < game.MaxRiders {
		return h.names[seat].of(state.Names[seat])
	}
	d := &state.Dragons[seat]
	if d.Breed != game.BreedRider {
		return d.Breed.Title()
	}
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

// isOut reports whether a rider has fallen in the bout that is being fought.
func (h *hudFrame) isOut(d *game.Dragon) bool {
	round := &h.final.Round
	return round.Mode.HasBouts() && round.Phase == game.PhasePlaying && !round.WarmUp && d.Status == game.StatusDead
}

// rider writes a name in its colour, with the emblem of its side or the leader's crown.
func (h *hudFrame) rider(seat game.Seat, box paint.Rect, style paint.Style) {
	d := &h.final.Dragons[seat]
	style.Colour = pale(d)
	if d.Status == game.StatusAway || h.isOut(d) {
		style.Colour = palette.Faint
	}
	if d.Team != game.TeamNone {
		h.emblem(sprites.Team(d.Team), box.X+7, box.Centre().Y, 0.8, palette.Team(d.Team))
		box.X, box.W = box.X+19, box.W-19
	}
	if d.ID == h.final.Round.Leader {
		box.W -= 22
		h.emblem(sprites.Crown, box.X+h.TextIn(h.name(h.final, seat), box, style)+13, box.Centre().Y, 0.8, palette.Gold)
		return
	}
	h.TextIn(h.name(h.final, seat), box, style)
}

// modeTitles saves making a string on every frame.
var modeTitles = func() map[game.Mode]string {
	titles := map[game.Mode]string{}
	for _, mode := range game.Modes() {
		titles[mode] = mode.Title()
	}
	return titles
}()

func sideName(team game.Team) string {
	if team == game.TeamMoon {
		return "Moon"
	}
	return "Sun"
}
