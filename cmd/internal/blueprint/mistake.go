package blueprint

import (
	"fmt"
	"regexp"
	"slices"

	"wyrmlance/game/tomlfile"
)

const maxMistakes = 256

// Mistake is a fault that the checks have found, on the thing that has it.
type Mistake struct {
	ID      ID
	Err     *tomlfile.Error // as `wyrmlance-lab check` prints it
	Unknown bool            // it is a key that means nothing: see WithoutUnknownKeys
}

// MistakeOn returns a thing's first mistake.
func (p *Plan) MistakeOn(id ID) (Mistake, bool) {
	if at := slices.IndexFunc(p.Mistakes, func(m Mistake) bool { return m.ID == id.Original() }); at >= 0 {
		return p.Mistakes[at], true
	}
	return Mistake{}, false
}

func placed(file *tomlfile.File, found []tomlfile.Mistake) (mistakes []Mistake) {
	for _, one := range found {
		m := Mistake{Err: one.Err, Unknown: one.Unknown}
		for kind := Ledge; kind <= Lava; kind++ {
			values := valuesOf(file, kind)
			if index := slices.IndexFunc(values, one.At.Within); index >= 0 {
				m.ID = ID{Kind: kind, Index: index}
			} else if kind == TeamNest && len(values) > 0 && one.At.Within(file.Get(keys[kind])) {
				m.ID = ID{Kind: kind}
			}
		}
		mistakes = append(mistakes, m)
	}
	return mistakes
}

// The checks speak of keys and lines. Beside the thing itself, those only get in the way.
var rewordings = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`^\w+ has \[-?\d+, -?\d+\] ([a-z ]+?)( on line \d+)?([,;].*)?$`), "it is $1"},
	{regexp.MustCompile(`^spawns needs at least (\d+) places.*`), "the arena needs at least $1 spawns"},
	{regexp.MustCompile(`^\w+ has too many entries`), "there are too many of these"},
	{regexp.MustCompile(`^(ledge|draught|lava)\.`), "its "},
	{regexp.MustCompile(`^(nests|name) must`), "the $1 must"},
}

// Words returns the mistake for the screen.
func (m Mistake) Words() string {
	for _, r := range rewordings {
		if r.pattern.MatchString(m.Err.Cause) {
			return r.pattern.ReplaceAllString(m.Err.Cause, r.with)
		}
	}
	return fmt.Sprint(m.Err)
}
