package palette

import (
	"cmp"

	"wyrmlance/game"
)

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

	"eyrie":     theme(0x0d2247, 0x24476e, 0xe08f73, 0xffe6c2, 0x14203b, 0x6b5c66, 0xf2dcc2, 0xff5c1f, 0xffdb7a),
	"kettle":    theme(0x06141a, 0x123b38, 0x5c8f3d, 0xe6ffb8, 0x07171a, 0x3b4f52, 0xc7d9a8, 0x9ed60f, 0xf7ff8a),
	"crucible":  theme(0x14060a, 0x3d1014, 0xa83d14, 0xffb84d, 0x140608, 0x5c4747, 0xe6b873, 0xff8a0f, 0xfff2b0),
	"crust":     theme(0x121017, 0x38303b, 0xb8664d, 0xffdba8, 0x17111a, 0x4a3d40, 0xd9c4b8, 0xff3d0f, 0xffc247),
	"bellows":   theme(0x140d29, 0x3d2652, 0xb86b47, 0xffe0b3, 0x170e21, 0x6b4a3d, 0x8fe0c7, 0xff6614, 0xffd966),
	"hourglass": theme(0x0a0f33, 0x292e66, 0xcc9452, 0xfff0cc, 0x24142b, 0x8a664d, 0xffdb9e, 0xff6b1a, 0xffe680),
	"fangs":     theme(0x040d1f, 0x0f2e52, 0x2e7aa8, 0xc7f5ff, 0x061226, 0x40628a, 0xe6faff, 0xff5433, 0xffe0a3),
	"gates":     theme(0x1a0a1f, 0x4f1a2e, 0xd9523d, 0xffc27a, 0x1c0b17, 0x66505c, 0xe8c9b8, 0xff4719, 0xffcc5c),
	"vault":     theme(0x04120f, 0x0d302b, 0x3d6b47, 0xffd152, 0x04140f, 0x3d5c57, 0xf7d66b, 0xffa10f, 0xfff7b8),
	"ferry":     theme(0x0d1233, 0x2b2e66, 0xc75c70, 0xffe0d1, 0x120f2b, 0x5e4a47, 0xdbb88f, 0xff5429, 0xffd485),
	"ziggurat":  theme(0x0a1f24, 0x1f4a42, 0xc7a83d, 0xfff5b8, 0x081a14, 0x66664d, 0x85d166, 0xff610f, 0xffe05c),
	"gale":      theme(0x0b101a, 0x28364a, 0x70859e, 0xdbe8ff, 0x0b111c, 0x4d5766, 0xb3d1b8, 0xff5724, 0xffd98f),
	"orrery":    theme(0x05041a, 0x1a1247, 0x5c33a3, 0xffd6b8, 0x0b0724, 0x54477f, 0xf0cf8a, 0xf72e9e, 0xffc7eb),
	"cloister":  theme(0x140f24, 0x33294f, 0xb3476b, 0xffd98f, 0x120c1f, 0x6b6380, 0xe0d9ed, 0xff521f, 0xffd166),
	"belfry":    theme(0x0c0c26, 0x2e2a5c, 0xd98559, 0xffedc7, 0x130e22, 0x66545e, 0xebd1a8, 0xff5a1a, 0xffd670),
	"cascade":   theme(0x05161f, 0x0f3d4d, 0x4da3a3, 0xe0fff5, 0x05141c, 0x3d5e66, 0xa3ebc2, 0xff5c29, 0xffdb8f),
	"hive":      theme(0x170c05, 0x42260d, 0xb3701a, 0xffd970, 0x140a05, 0x7d7385, 0xffe08a, 0xff8c0f, 0xfff099),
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

// In the quest every foe has the same rank, so each breed burns in a colour of its own.
var breeds = map[game.Breed]Colour{
	game.BreedThorn: Hex(0xff5a4d), game.BreedBulwark: Hex(0x5c9dff), game.BreedMite: Hex(0xf2e63d), game.BreedGunner: Hex(0xffb84d),
	game.BreedPikeman: Hex(0x3de0c2), game.BreedDuellist: Hex(0xff7ad9), game.BreedBomber: Ember,
	game.BreedRam: Ember, game.BreedMatron: Hex(0xe05cff), game.BreedKing: Gold,
}

// Dragon returns the colour that stands for a dragon: its breed's, its rank's, its side's or its own.
func Dragon(d *game.Dragon) Colour {
	switch {
	case d.Breed != game.BreedRider:
		return cmp.Or(breeds[d.Breed], Ember)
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
