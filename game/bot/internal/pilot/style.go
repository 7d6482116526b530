package pilot

import "wyrmlance/game"

// Style is how well and in what manner a dragon is flown. Lengths are in units.
type Style struct {
	Speed     int  // the most that it flies sideways in a tick
	FlapEvery int  // ticks between the moments at which it may flap
	Dives     bool // whether it knows how
	Sky       int  // the least y to which it climbs, so that a person can get above it
	Margin    int  // how far above a rival it comes in; a squire's mistake is to come in low

	Misjudge  int  // by how much it may be wrong about a rival's height
	Lapses    int  // percent of the time for which it minds nobody
	Foresight int  // ticks for which it looks ahead
	Dodges    int  // how many other courses it tries
	Content   int  // the worth of a plan at which it looks no further
	Caution   int  // what a lost joust costs, where a win is worth 100
	Reads     bool // it expects a rival to answer it, not just to fly on

	Roaming int // percent of the time for which it seeks no fight
	Wary    int // percent of the time for which it keeps away from rivals
	Trigger int // percent of the time for which it is willing to shoot
	Lunges  int // and to lunge
	Greed   int // how far it goes for an item or an egg; at 0 it uses none
}

const (
	// highestSky keeps a hovering dragon just clear of the ceiling.
	highestSky = 45
	// leastGoodMargin is enough to win a joust that goes as planned.
	leastGoodMargin = 25
	// flatOut is more than any dragon can do.
	flatOut = 40
)

var skills = [...]Style{
	game.SkillSquire: {
		Speed: 11, FlapEvery: 5, Sky: 160, Margin: -30,
		Misjudge: 20, Lapses: 25, Roaming: 55, Trigger: 15, Greed: 220,
	},
	game.SkillKnight: {
		Speed: 16, FlapEvery: 1, Sky: 100, Margin: 25,
		Misjudge: 35, Lapses: 25, Foresight: 8, Dodges: 4, Caution: 200, Roaming: 30, Wary: 25, Trigger: 35, Lunges: 50, Greed: 350,
	},
	game.SkillChampion: {
		Speed: flatOut, FlapEvery: 1, Dives: true, Sky: 65, Margin: 50,
		Misjudge: 6, Lapses: 4, Foresight: 10, Dodges: 4, Content: 20, Caution: 110, Roaming: 10, Trigger: 55, Lunges: 100, Greed: 600,
	},
	game.SkillLegend: {
		Speed: flatOut, FlapEvery: 1, Dives: true, Sky: highestSky, Margin: 50,
		Foresight: horizon, Dodges: 7, Content: 50, Caution: 150, Reads: true, Trigger: 100, Lunges: 100, Greed: 800,
	},
}

// A hunter is fast and never lets up, but it comes in level and looks ahead for
// nothing: a rider who is ready for it can get above it.
var hunterStyle = Style{Speed: flatOut, FlapEvery: 1, Dives: true, Sky: 40, Margin: 20, Misjudge: 15}

// bossStyles is indexed by phase, less one: it lumbers, then shoots, then rages.
// Its sky leaves room for a lance above its great body.
var bossStyles = [...]Style{
	{Speed: 10, FlapEvery: 5, Sky: 200, Margin: 15, Misjudge: 30, Lapses: 20, Roaming: 30},
	{Speed: 13, FlapEvery: 1, Sky: 180, Misjudge: 10, Lapses: 10, Roaming: 20, Trigger: 100},
	{Speed: 17, FlapEvery: 1, Dives: true, Sky: 150, Margin: 70, Misjudge: 20, Lapses: 10, Trigger: 60},
}

// StyleOf returns the style of a skill, with no temper.
func StyleOf(skill game.Skill) Style { return skills[min(skill, game.SkillLegend)] }

func styleOf(s *Self) Style {
	style := StyleOf(s.Skill)
	switch s.Role {
	case game.RoleHunter:
		style = hunterStyle
	case game.RoleBoss:
		style = bossStyles[min(max(int(s.World.Wave.BossPhase), 1), len(bossStyles))-1]
	case game.RoleEnemy:
		// Enemies outnumber the riders, so each is a little slower of wit than a bot of its rank.
		style.Lapses, style.Misjudge, style.Sky = style.Lapses+15, style.Misjudge+20, style.Sky+40
		style.Content, style.Wary, style.Lunges = 0, 0, style.Lunges/2
		style.takeBreed(s.Breed, s.Skill)
	default:
		style.takeTemper(temper(s.draw(forTemper, 0) % int(tempers)))
		if s.World.Round.Mode == game.ModeWaves {
			// Here a bot's blunders would cost people their shared lives.
			style.Margin, style.Sky, style.Wary = max(style.Margin, leastGoodMargin), min(style.Sky, skills[game.SkillKnight].Sky), 0
		}
	}
	if s.World.Round.Mode.HasBouts() && s.Role == game.RoleBot {
		style.valueOneLife(s.World)
	}
	room := s.Chart.Floor() / 3
	if s.Breed == game.BreedThorn {
		room = s.Chart.Floor() - 10
	}
	style.Sky = min(style.Sky, max(room, highestSky))
	return style
}

// valueOneLife is for a bout, where a kill wins nothing but a death loses all. It
// arms itself and takes the fights that come, until the lava leaves no room to wait.
func (s *Style) valueOneLife(w *game.World) {
	if w.Round.WarmUp || w.Round.Phase == game.PhaseLobby {
		return
	}
	s.Caution, s.Content = 3*s.Caution, 0
	if w.Round.Flood == 0 {
		s.Wary = 150 - 70*int(w.Round.PhaseAge)/game.FloodTicks
		s.Trigger = min(s.Trigger, 20)
	}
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

func (s *Style) takeTemper(t temper) {
	switch t {
	case hothead:
		s.Roaming, s.Trigger, s.Greed = 0, s.Trigger*2/3, s.Greed*2/3
	case marksman:
		s.Trigger *= 2
	case magpie:
		s.Greed, s.Roaming = 2*s.Greed, s.Roaming*3/2
	case hawk:
		s.Margin, s.Trigger = s.Margin+15, s.Trigger*2/3
	}
}
