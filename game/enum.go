package game

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// The names of each enumeration's values. Decode accepts no value without one.
var (
	roleNames      = []string{"player", "bot", "enemy", "hunter", "boss"}
	skillNames     = []string{"squire", "knight", "champion", "legend"}
	teamNames      = []string{"none", "sun", "moon"}
	statusNames    = []string{"empty", "alive", "dead", "away"}
	stanceNames    = []string{"flying", "diving", "walking", "skidding", "grabbed"}
	causeNames     = []string{"lance", "bolt", "rail", "fire", "lava"}
	changeNames    = []string{"join", "leave", "away", "back", "profile", "round", "lobby", "hold"}
	objectNames    = []string{"none", "dragon", "bolt", "bomb", "egg"}
	modeNames      = namesOf(modes[:], func(m modeRule) string { return m.name })
	phaseNames     = []string{"lobby", "countdown", "playing", "sudden death", "results"}
	objectiveNames = []string{"clear", "survive", "collect", "defend", "boss"}
	eventNames     = []string{
		"none", "flap", "aim", "shot", "clash", "death", "respawn", "pickup", "charge",
		"jetpack", "warp", "rail", "firebomb", "shield", "burst", "block", "bump", "spark",
		"announce", "grab", "escape", "crumble", "hunter", "egg", "hatch", "wound",
		"streak", "countdown", "suddendeath", "wave", "wavedone", "roundend",
		"lunge", "dash", "miss", "parry", "reload", "pike", "breath", "spurs", "drop",
		"haunt", "gust", "flood", "matchend",
		"lay", "take", "steal", "heave", "toss", "fumble", "nest", "goal",
		"tell", "rush", "stagger",
	}
	moveNames       = []string{"roam", "tell", "charge", "volley", "breath", "bombs", "brood", "rest"}
	breedNames      = namesOf(breeds[:], func(b breedRule) string { return b.name })
	difficultyNames = namesOf(difficulties[:], func(d difficultyRule) string { return d.name })
	variantNames    = namesOf(variants[:], func(v variantRule) string { return v.name })
)

func (r Role) String() string       { return nameOf(r, roleNames) }
func (s Skill) String() string      { return nameOf(s, skillNames) }
func (t Team) String() string       { return nameOf(t, teamNames) }
func (s Status) String() string     { return nameOf(s, statusNames) }
func (s Stance) String() string     { return nameOf(s, stanceNames) }
func (c Cause) String() string      { return nameOf(c, causeNames) }
func (k ChangeKind) String() string { return nameOf(k, changeNames) }
func (k ObjectKind) String() string { return nameOf(k, objectNames) }
func (m Mode) String() string       { return nameOf(m, modeNames) }
func (p Phase) String() string      { return nameOf(p, phaseNames) }
func (o Objective) String() string  { return nameOf(o, objectiveNames) }
func (k EventKind) String() string  { return nameOf(k, eventNames) }

// ParseMode reads a mode's name, in any letter case.
func ParseMode(text string) (Mode, error) { return parseName[Mode]("mode", text, modeNames) }

// ParseSkill reads a skill's name, in any letter case.
func ParseSkill(text string) (Skill, error) { return parseName[Skill]("skill", text, skillNames) }

func namesOf[Row any](table []Row, name func(Row) string) (names []string) {
	for _, row := range table {
		names = append(names, name(row))
	}
	return names
}

func valuesOf[E ~uint8](names []string) (values []E) {
	for value := range names {
		values = append(values, E(value))
	}
	return values
}

func titleOf(name string) string {
	return strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "-", " ")
}

func nameOf[E ~uint8](value E, names []string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return fmt.Sprintf("unknown(%d)", uint8(value))
}

func parseName[E ~uint8](what, text string, names []string) (E, error) {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == '_' || unicode.IsSpace(r) })
	value := slices.Index(names, strings.Join(words, "-"))
	if value < 0 {
		return 0, fmt.Errorf("unknown %s %.40q: choose from %s", what, text, strings.Join(names, ", "))
	}
	return E(value), nil
}
