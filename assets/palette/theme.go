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
	"caldera": theme(0x120e33, 0x472259, 0xd9573a, 0xffc27a, 0x1b0f27, 0x463b63, 0xc9b3d9, 0xff4d14, 0xffd45c),
	"spire":   theme(0x070d2b, 0x1c3266, 0x7f6aa8, 0xdfe9ff, 0x0e1230, 0x3a4470, 0xc3d2f5, 0xff5a24, 0xffd98a),
	"ruins":   theme(0x0d2030, 0x28505a, 0xa87f45, 0xffe9a8, 0x111d24, 0x555248, 0xb5cf8a, 0xff6a14, 0xffe066),
	"tide":    theme(0x120a24, 0x3a1940, 0x993a4d, 0xffc9b8, 0x190a1e, 0x4a3859, 0xe6bfd6, 0xf0401f, 0xffbd59),
	"chimney": theme(0x16203d, 0x2e2440, 0x8a3a2b, 0xf2e2c4, 0x170f1a, 0x524657, 0xd6c2b3, 0xff5c0f, 0xffd24d),
	"forge":   theme(0x090f1c, 0x1d2b42, 0x8f4a2b, 0xffb34d, 0x0c111c, 0x566680, 0xe8c46b, 0xff7a0f, 0xfff09e),
	"expanse": theme(0x080a26, 0x211f57, 0x8a4170, 0x8fffd9, 0x120f2e, 0x44447a, 0xb3c0f2, 0xff4a26, 0xffcf70),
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

// The hides of the foes. They are ashen, so that no foe is taken for a rider.
var (
	Ash  = Hex(0x6b6480)
	Soot = Hex(0x453852)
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
