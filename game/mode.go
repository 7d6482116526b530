package game

// Mode is a way to win.
type Mode uint8

// The modes. Each has a row in modes, a case in playMode and a file of its own.
// Replays store these numbers, so new modes go last.
const (
	ModeMelee Mode = iota
	ModeTeams
	ModeWaves
	ModeCrowns
	ModeHeist
	ModeTeamCrowns
	ModeQuest
)

// modeRule is what other packages may know of a mode without naming it.
type modeRule struct {
	name, about string
	sides       bool // Sun against Moon
	together    bool // every rider against the foes
	bouts       bool // one life each, and several rounds to a match
	quest       bool // for a few people with no bots, and with no clock
	kills       bool // kills decide it: they count for the side, and hunters punish stalling
}

var modes = [...]modeRule{
	ModeMelee:      {name: "melee", about: "Everyone for themselves. The highest score when the clock runs out wins.", kills: true},
	ModeTeams:      {name: "teams", about: "Sun against Moon. The sides are kept in balance.", sides: true, kills: true},
	ModeWaves:      {name: "waves", about: "Everyone together against rising waves of enemy riders.", together: true, kills: true},
	ModeCrowns:     {name: "crowns", about: "One life each. The last rider flying takes a crown.", bouts: true},
	ModeHeist:      {name: "heist", about: "Sun against Moon. Carry the egg to your nest, and guard it there.", sides: true},
	ModeTeamCrowns: {name: "team-crowns", about: "One life each. The last side flying takes a crown.", sides: true, bouts: true},
	ModeQuest:      {name: "quest", about: "Up to four together, with shared lives, against foes that each need their own answer.", together: true, quest: true},
}

// Modes lists every mode.
func Modes() []Mode { return valuesOf[Mode](modeNames) }

// Valid reports whether these rules have such a mode.
func (m Mode) Valid() bool { return int(m) < len(modes) }

// HasSides reports whether riders play for Sun or for Moon.
func (m Mode) HasSides() bool { return m.rule().sides }

// HasBouts reports whether a match is a run of short rounds, won by Rules.Crowns
// and not by the clock.
func (m Mode) HasBouts() bool { return m.rule().bouts }

// Seats returns how many riders the mode is meant for. The rules accept any number.
func (m Mode) Seats() int {
	const boutSeats, questSeats = 8, 4
	switch rule := m.rule(); {
	case rule.bouts:
		return boutSeats
	case rule.quest:
		return questSeats
	default:
		return MaxRiders
	}
}

// TakesBots reports whether a host should seat bots.
func (m Mode) TakesBots() bool { return !m.rule().quest }

// Timed reports whether a round has a clock that ends it.
func (m Mode) Timed() bool { return !m.rule().quest }

func (m Mode) rule() *modeRule {
	if !m.Valid() {
		m = ModeMelee
	}
	return &modes[m]
}

// Title returns the name as a menu shows it.
func (m Mode) Title() string { return titleOf(m.String()) }

// About says in a line how the mode is won.
func (m Mode) About() string { return m.rule().about }

func (s *step) playMode() {
	switch s.Round.Mode {
	case ModeMelee:
		s.playMelee()
	case ModeTeams, ModeHeist:
		s.playTeams()
	case ModeWaves:
		s.playWaves()
	case ModeCrowns, ModeTeamCrowns:
		s.playCrowns()
	case ModeQuest:
		s.playQuest()
	}
}
