package bot

import "wyrmlance/game"

// style is how well and in what manner a dragon is flown. Lengths are in units.
type style struct {
	speed     int  // the most that it flies sideways in a tick
	flapEvery int  // ticks between the moments at which it may flap
	dives     bool // whether it knows how
	sky       int  // the least y to which it climbs, so that a person can get above it
	margin    int  // how far above a rival it comes in; a squire's mistake is to come in low

	misjudge  int  // by how much it may be wrong about a rival's height
	lapses    int  // percent of the time for which it minds nobody
	foresight int  // ticks for which it looks ahead for danger
	keen      bool // it also looks ahead for a win

	roaming int // percent of the time for which it seeks no fight
	trigger int // percent of the time for which it is willing to shoot
	greed   int // how far it goes for an item or an egg
}

// highestSky keeps a hovering dragon just clear of the ceiling.
const highestSky = 55

// leastGoodMargin is enough to win a joust that goes as planned.
const leastGoodMargin = 25

var skills = [...]style{
	game.SkillSquire: {
		speed: 11, flapEvery: 5, sky: 160, margin: -30,
		misjudge: 20, lapses: 25, roaming: 55, trigger: 15, greed: 220,
	},
	game.SkillKnight: {
		speed: 16, flapEvery: 1, sky: 100, margin: 25,
		misjudge: 35, lapses: 25, foresight: 5, roaming: 30, trigger: 35, greed: 350,
	},
	game.SkillChampion: {
		speed: 22, flapEvery: 1, dives: true, sky: 65, margin: 45,
		misjudge: 6, lapses: 4, foresight: maxForesight, keen: true, roaming: 20, trigger: 55, greed: 450,
	},
}

// A hunter is fast and never lets up, but it comes in level and looks ahead for
// nothing: a rider who is ready for it can get above it.
var hunterStyle = style{speed: 25, flapEvery: 1, dives: true, sky: 40, margin: 20, misjudge: 15}

// bossStyles is indexed by phase, less one: it lumbers, then shoots, then rages.
// Its sky leaves room for a lance above its great body.
var bossStyles = [...]style{
	{speed: 10, flapEvery: 5, sky: 200, margin: 15, misjudge: 30, lapses: 20, roaming: 30},
	{speed: 13, flapEvery: 1, sky: 180, misjudge: 10, lapses: 10, roaming: 20, trigger: 100},
	{speed: 17, flapEvery: 1, dives: true, sky: 150, margin: 70, misjudge: 20, lapses: 10, trigger: 60},
}

func (p *pilot) chooseStyle() style {
	s := skills[min(p.Skill, game.SkillChampion)]
	switch p.Role {
	case game.RoleHunter:
		return hunterStyle
	case game.RoleBoss:
		return bossStyles[min(max(int(p.world.Wave.BossPhase), 1), len(bossStyles))-1]
	case game.RoleEnemy:
		// Enemies outnumber the riders, so each is a little slower of wit than a bot of its rank.
		s.lapses, s.misjudge, s.sky, s.keen = s.lapses+15, s.misjudge+20, s.sky+40, false
	default:
		s.takeTemper(temper(p.draw(forTemper, 0) % int(tempers)))
		if p.world.Round.Mode == game.ModeWaves {
			// Here a bot's blunders would cost people their shared lives.
			s.margin, s.sky = max(s.margin, leastGoodMargin), min(s.sky, skills[game.SkillKnight].sky)
		}
	}
	return s
}

// temper is a bot's character, which it keeps for the whole match.
type temper int

const (
	hothead temper = iota
	marksman
	magpie
	hawk
	tempers
)

func (s *style) takeTemper(t temper) {
	switch t {
	case hothead:
		s.roaming, s.trigger, s.greed = 0, s.trigger/2, s.greed/2
	case marksman:
		s.trigger *= 2
	case magpie:
		s.greed, s.roaming = 2*s.greed, s.roaming+15
	case hawk:
		s.margin, s.trigger = s.margin+20, s.trigger/2
	}
}
