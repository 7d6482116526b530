// Package ghost keeps the best run of each trial. A ghost is where a dragon flew and
// not which keys were pressed, so it outlives every change of the rules.
package ghost

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"

	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
	"wyrmlance/game/tomlfile"
	"wyrmlance/game/trial"
)

const (
	version = 1
	// MaxBytes holds the longest run twice over.
	MaxBytes  = 256 << 10
	maxPoses  = trial.MaxTicks + 1
	farthest  = math.MaxInt16
	wholeWing = 100
)

var errNewer = errors.New("it is from a newer release")

// Ghost is one finished run.
type Ghost struct {
	Rules int  // the game.RulesVersion
	Slow  bool // it was flown at a slower speed
	Path  []Pose
}

// Pose is a dragon after a tick. The first is at the start.
type Pose struct {
	X, Y    float64
	Facing  int
	Wing    int // the percent of a flap that is done by the tick's end
	Perched bool
}

// PoseOf returns what a ghost keeps of a dragon.
func PoseOf(d *game.Dragon) Pose {
	tenths := func(f game.Fixed) float64 { return math.Round(f.Float()*10) / 10 }
	return Pose{tenths(d.Pos.X), tenths(d.Pos.Y), int(d.Facing), wholeWing * int(d.Flap.Age) / game.FlapTicks, d.Perch != 0}
}

// Beats reports whether g should take another's place. As with results, one under
// newer rules comes first, then one at full speed, and then the faster.
func (g *Ghost) Beats(other *Ghost) bool {
	if other == nil {
		return true
	}
	if g.Rules == other.Rules && g.Slow != other.Slow {
		return other.Slow
	}
	return cmp.Or(g.Rules-other.Rules, len(other.Path)-len(g.Path)) > 0
}

func key(trialID string) string { return "ghost-" + trialID + ".toml" }

// Load returns a trial's ghost, or nil if it has none.
func Load(store *storage.Store, trialID string) (*Ghost, error) {
	data, err := store.Load(key(trialID))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	g, err := parse(data)
	if err != nil {
		return nil, fmt.Errorf("cannot show the ghost in %s: %w", store.Path(key(trialID)), err)
	}
	return g, nil
}

// Save keeps a ghost, unless another copy of the game has stored a better one. A
// damaged file is set aside, and one from a newer release is left as it is.
func Save(store *storage.Store, trialID string, g *Ghost) error {
	return store.Update(key(trialID), func(old []byte) ([]byte, error) {
		switch stored, err := parse(old); {
		case len(old) == 0:
		case errors.Is(err, errNewer), err == nil && !g.Beats(stored):
			return old, nil
		case err != nil:
			return nil, storage.Unusable(err)
		}
		return g.text(), nil
	})
}

func (g *Ghost) text() []byte {
	text := fmt.Appendf(nil, "version = %d\nrules = %d\nslow = %t\n# One row a tick: x, y, facing, percent of a flap, on a ledge.\npath = [\n", version, g.Rules, g.Slow)
	for _, p := range g.Path {
		text = fmt.Appendf(text, "[%g, %g, %d, %d, %t],\n", p.X, p.Y, p.Facing, p.Wing, p.Perched)
	}
	return append(text, "]\n"...)
}

func parse(data []byte) (*Ghost, error) {
	file, err := tomlfile.Parse(data, MaxBytes)
	if err != nil {
		return nil, err
	}
	if file.Need("version").Int(1, math.MaxInt32, version) > version {
		return nil, errNewer
	}
	g := &Ghost{Rules: file.Need("rules").Int(1, math.MaxInt32, 1), Slow: file.Get("slow").Bool(false)}
	path := file.Need("path")
	for _, row := range path.List(maxPoses) {
		v := row.List(maxPoses)
		if len(v) != 5 {
			row.Fail("needs five values in each row")
			break
		}
		g.Path = append(g.Path, Pose{v[0].Float(0, farthest, 0), v[1].Float(0, farthest, 0), v[2].Int(-1, 1, 1), v[3].Int(0, wholeWing, 0), v[4].Bool(false)})
	}
	if len(g.Path) < 2 {
		path.Fail("needs at least two rows")
	}
	if err := file.Err(); err != nil {
		return nil, err
	}
	return g, nil
}
