package screens

import (
	"math/rand/v2"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/sound"
)

const attractBots = 7

// updateAttract runs the match that bots play behind the title.
func (a *App) updateAttract() {
	if a.attract == nil {
		// Nothing counts in a lobby, so it has no countdown and no end.
		match := netcode.Match{Arena: arenas.All()[0], Bots: attractBots, Skill: game.SkillKnight}
		a.attract = session.Play(netcode.HostConfig{Match: match, Seed: rand.Uint64(), Lobby: true}, session.Config{})
		a.speaker.SetMusic(sound.MenuMusic)
		// The first picture shows them already in the air.
		const headStart, stride = 2 * time.Second, 100 * time.Millisecond
		for ago := headStart; ago > 0; ago -= stride {
			a.attract.Update(a.now.Add(-ago), nil)
		}
	}
	a.attract.Update(a.now, nil)
}
