package game

// Mode is a way to win.
type Mode uint8

// The modes. Each has a row in modes, a case in playMode and a file of its own.
// Replays store these numbers, so new modes go last.
const (
	ModeMelee Mode = iota
	ModeTeams
	ModeWaves
)

// modeRule is what other packages may know of a mode without naming it.
type modeRule struct {
	name, about string
	sides       bool
}

var modes = [...]modeRule{
	ModeMelee: {name: "melee", about: "Everyone for themselves. The highest score when the clock runs out wins."},
	ModeTeams: {name: "teams", about: "Sun against Moon. The sides are kept in balance.", sides: true},
	ModeWaves: {name: "waves", about: "Everyone together against rising waves of enemy riders."},
}

// Modes lists every mode.
func Modes() []Mode { return valuesOf[Mode](modeNames) }

// Valid reports whether these rules have such a mode.
func (m Mode) Valid() bool { return int(m) < len(modes) }

// HasSides reports whether riders play for Sun or for Moon.
func (m Mode) HasSides() bool { return m.Valid() && modes[m].sides }

// Title returns the name as a menu shows it.
func (m Mode) Title() string { return titleOf(m.String()) }

// About says in a line how the mode is won.
func (m Mode) About() string { return modes[int(m)%len(modes)].about }

func (s *step) playMode() {
	switch s.Round.Mode {
	case ModeMelee:
		s.playMelee()
	case ModeTeams:
		s.playTeams()
	case ModeWaves:
		s.playWaves()
	}
}
