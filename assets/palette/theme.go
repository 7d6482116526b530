package palette

import "wyrmlance/game"

// Theme is an arena's colours.
type Theme struct {
	Zenith, Sky, Horizon Colour // from the top of the screen down
	Orb                  Colour // the sun or the moon
	Ridge                Colour // the nearest; those behind it fade into the sky
	Rock, Turf           Colour // a ledge, and its top
	Lava, Molten         Colour // the body of the lava, and its hottest streaks
}

var themes = map[string]*Theme{
	"caldera": theme(0x100c33, 0x4a1f5e, 0xe05a38, 0xffd98a, 0x190c26, 0x3d3157, 0xd9b3d1, 0xff4d14, 0xffd45c),
	"spire":   theme(0x070d2b, 0x1a3070, 0x8a6ab8, 0xdfe9ff, 0x0b0e2b, 0x545e94, 0xd4e2ff, 0xff5a24, 0xffd98a),
	"ruins":   theme(0x081c30, 0x1c4f5c, 0xc9853d, 0xfff0b8, 0x0b1a24, 0x6b6a66, 0x9cc76b, 0xff6a14, 0xffe066),
	"tide":    theme(0x10081f, 0x3a1445, 0xa8324f, 0xffc9b8, 0x16081e, 0x413054, 0xeba8c4, 0xf0401f, 0xffbd59),
	"chimney": theme(0x1c3a66, 0x2b2452, 0xc7452b, 0xd6ecff, 0x120a1c, 0x52455e, 0xe0c2a1, 0xff5c0f, 0xffd24d),
	"forge":   theme(0x070e1f, 0x1a2c4d, 0xb3522b, 0xffc970, 0x090e1c, 0x4d5c7a, 0xf0c452, 0xff7a0f, 0xfff09e),
	"expanse": theme(0x070926, 0x1f1c5c, 0x943f7d, 0x8fffd9, 0x0f0c2b, 0x3b3a73, 0xa8c4f7, 0xff4a26, 0xffcf70),
}

func theme(zenith, sky, horizon, orb, ridge, rock, turf, lava, molten uint32) *Theme {
	return &Theme{Hex(zenith), Hex(sky), Hex(horizon), Hex(orb), Hex(ridge), Hex(rock), Hex(turf), Hex(lava), Hex(molten)}
}

// ThemeNamed returns a theme, or caldera's if the name is unknown.
func ThemeNamed(name string) *Theme {
	if found, known := themes[name]; known {
		return found
	}
	return themes["caldera"]
}

// The hides of the foes. They are dark, so that no foe is taken for a rider.
var (
	Ash   = Hex(0x8d86a3)
	Blood = Hex(0xb81f3d)
	Soot  = Hex(0x4d3f5e)
)

// Rank returns the colour that burns in an enemy of a rank, and spots its egg.
func Rank(rank game.Skill) Colour {
	return [...]Colour{Hex(0xa8d94a), Hex(0xff9a33), Hex(0xff3d8b)}[min(rank, game.SkillChampion)]
}

// Dragon returns the colour that stands for a dragon: its rank's, its side's or its own.
func Dragon(d *game.Dragon) Colour {
	switch {
	case d.Role == game.RoleEnemy:
		return Rank(d.Skill)
	case d.Role == game.RoleHunter:
		return Danger
	case d.Role == game.RoleBoss:
		return Ember
	case d.Team != game.TeamNone:
		return Team(d.Team)
	}
	return Rider(d.Colour)
}
