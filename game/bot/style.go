package bot

import "wyrmlance/game"

// style is how well and in what manner a dragon is flown.
type style struct {
	speed     int // the most that it flies sideways, in units a tick
	flapEvery int // ticks between flaps, at the least
	margin    int // how far above a rival it wants its lance
	sky       int // the least y to which it climbs
	misjudge  int // by how much it may be wrong about a rival's height
	lapses    int // percent of the time for which it minds nobody
	wary      bool
	dives     bool

	roaming int // percent of the time for which it leaves the fight to tour the arena
	trigger int // percent of the time for which it is willing to shoot
	greed   int // how far it goes for an item
}

var skills = [...]style{
	game.SkillSquire:   {speed: 11, flapEvery: 5, margin: 10, sky: 130, misjudge: 50, lapses: 35, roaming: 35, trigger: 10, greed: 200},
	game.SkillKnight:   {speed: 16, flapEvery: 1, margin: 30, sky: 90, misjudge: 25, lapses: 15, wary: true, roaming: 25, trigger: 25, greed: 350},
	game.SkillChampion: {speed: 22, flapEvery: 1, margin: 45, sky: 55, wary: true, dives: true, roaming: 15, trigger: 45, greed: 500},
}

func (p *pilot) chooseStyle() style {
	return skills[min(p.Skill, game.SkillChampion)]
}
