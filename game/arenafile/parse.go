// Package arenafile turns the TOML of an arena into a game.Arena and back.
//
// The text may come from a player's editor or from a stranger's host, so Parse
// holds every number to limits within which the rules cannot overflow.
// docs/players/arenas.md describes the format.
package arenafile

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"wyrmlance/game"
	"wyrmlance/game/tomlfile"
)

// MaxBytes is the size of the largest arena file.
const MaxBytes = 64 << 10

// The limits that an editor's controls keep to.
const (
	MinWidth      = 960
	MaxWidth      = 5120
	MinHeight     = 540
	MaxHeight     = 2160
	MinSide       = 16  // of a ledge or a draught
	MinSky        = 240 // between the ceiling and the lava at its highest
	MaxPush       = 4
	MaxPeriod     = 600 // seconds
	MaxNameRunes  = 32
	MaxAboutRunes = 100
)

const (
	version = 2 // adds nests and waves

	lavaDepth     = 40 // unless the file gives a level
	maxLedgeSpeed = 8  // units a tick
	maxLavaSpeed  = 4
	minSpawns     = 2
)

// Themes returns the names that an arena's theme may have.
func Themes() []string {
	return []string{
		"caldera", "spire", "ruins", "tide", "chimney", "forge", "expanse",
		"eyrie", "kettle", "crucible", "crust", "bellows", "hourglass", "fangs",
		"gates", "vault", "ferry", "ziggurat", "gale", "orrery", "cloister",
		"belfry", "cascade", "hive",
	}
}

// Parse reads an arena. Its error names the line and the cause.
func Parse(text []byte) (*game.Arena, error) {
	file, err := tomlfile.Parse(text, MaxBytes)
	if err != nil {
		return nil, err
	}
	arena, err := Read(file)
	if err := cmp.Or(err, file.Strict()); err != nil {
		return nil, err
	}
	return arena, nil
}

// Read is Parse that goes on past mistakes, and leaves them all in the file. The arena
// is fit to play only if there are none. The error is for a file that cannot be read at all.
func Read(file *tomlfile.File) (*game.Arena, error) {
	if len(file.Keys()) == 0 {
		return nil, &tomlfile.Error{Line: 1, Cause: "the file is empty; an arena begins with version = 1"}
	}
	// A newer file is bound to have unknown keys, which are not the cause.
	if v := file.Need("version"); v.Int(1, math.MaxInt32, version) > version {
		return nil, &tomlfile.Error{Line: v.Line(), Cause: fmt.Sprintf("the arena needs a newer release: this one reads version %d", version)}
	}
	r := reader{Arena: &game.Arena{}}
	r.heading(file.Value)
	r.lava(file.Get("lava"))
	r.ledges(file.Get("ledge"))
	r.draughts(file.Get("draught"))
	r.Spawns = r.places(file.Need("spawns"), minSpawns, game.MaxSpawns, r.highTide())
	r.Spots = r.places(file.Get("items"), 0, game.MaxSpots, r.Lava.Level)
	r.nest(file.Get("nest"))
	r.nests(file.Get("nests"))
	r.Waves = Waves(file.Get("wave"))
	return r.Arena, nil
}

// reader fills an Arena. Faults gather in the file, and each bad value is
// replaced by a harmless one, so no step needs to stop.
type reader struct {
	*game.Arena
	mirror     bool
	ledgeLines []int
}

func (r *reader) heading(top *tomlfile.Value) {
	name := top.Need("name")
	if r.Name = line(name, MaxNameRunes); r.Name == "" {
		name.Fail("must not be blank")
	}
	r.About = line(top.Get("about"), MaxAboutRunes)
	r.Theme = top.Get("theme").Choice(Themes(), Themes()[0])
	r.Width = units(top.Need("width"), MinWidth*game.Unit, MaxWidth*game.Unit)
	r.Height = units(top.Need("height"), MinHeight*game.Unit, MaxHeight*game.Unit)
	r.MinRiders, r.MaxRiders = 1, game.MaxRiders
	if fewest, most, ok := pair(top.Get("riders"), "[fewest, most]"); ok {
		r.MinRiders = fewest.Int(1, game.MaxRiders, 1)
		r.MaxRiders = most.Int(r.MinRiders, game.MaxRiders, game.MaxRiders)
	}
	r.mirror = top.Get("mirror").Bool(false)
}

func (r *reader) lava(table *tomlfile.Value) {
	r.Lava.Level = r.Height - lavaDepth*game.Unit
	if level := table.Get("level"); level.Present() {
		r.Lava.Level = units(level, MinSky*game.Unit, r.Height)
	}
	r.Lava.Rise = units(table.Get("rise"), 0, r.Lava.Level-MinSky*game.Unit)
	r.Lava.Period = period(table, r.Lava.Rise, maxLavaSpeed)
}

func (r *reader) ledges(list *tomlfile.Value) {
	for _, table := range list.List(game.MaxLedges) {
		ledge := game.Ledge{Rect: r.rect(table)}
		if x, y, ok := pair(table.Get("travel"), "[right, down]"); ok {
			ledge.Travel = game.Vec{X: units(x, -r.Width, r.Width), Y: units(y, -ledge.Y, r.Height-ledge.Y-ledge.H)}
		}
		ledge.Period = period(table, max(ledge.Travel.X, -ledge.Travel.X, ledge.Travel.Y, -ledge.Travel.Y), maxLedgeSpeed)
		ledge.Crumbles = table.Get("crumbles").Bool(false)
		twin := ledge
		twin.Rect, twin.Travel.X = r.reflect(ledge.Rect), -ledge.Travel.X
		r.Ledges = appendMirrored(r, r.Ledges, ledge, twin, table, game.MaxLedges)
		r.ledgeLines = append(r.ledgeLines, slices.Repeat([]int{table.Line()}, len(r.Ledges)-len(r.ledgeLines))...)
	}
}

func (r *reader) draughts(list *tomlfile.Value) {
	for _, table := range list.List(game.MaxDraughts) {
		draught := game.Draught{Rect: r.rect(table)}
		if x, y, ok := pair(table.Need("push"), "[right, down]"); ok {
			draught.Push = game.Vec{X: scaled(x, -MaxPush, MaxPush), Y: scaled(y, -MaxPush, MaxPush)}
		}
		twin := draught
		twin.Rect, twin.Push.X = r.reflect(draught.Rect), -draught.Push.X
		r.Draughts = appendMirrored(r, r.Draughts, draught, twin, table, game.MaxDraughts)
	}
}

func (r *reader) rect(table *tomlfile.Value) game.Rect {
	var box game.Rect
	box.X = r.WrapX(units(table.Need("x"), -r.Width, r.Width))
	box.Y = units(table.Need("y"), 0, r.Height-MinSide*game.Unit)
	box.W = units(table.Need("width"), MinSide*game.Unit, r.Width)
	box.H = units(table.Need("height"), MinSide*game.Unit, r.Height-box.Y)
	return box
}

func (r *reader) reflect(box game.Rect) game.Rect {
	if box.W < r.Width {
		box.X = r.WrapX(r.Width - box.X - box.W)
	}
	return box
}

// appendMirrored appends a part and, in a mirrored arena, its twin if that is another.
func appendMirrored[T comparable](r *reader, parts []T, part, twin T, from *tomlfile.Value, limit int) []T {
	if parts = append(parts, part); r.mirror && twin != part {
		parts = append(parts, twin)
	}
	if len(parts) > limit {
		from.Fail(fmt.Sprintf("has too many entries once they are mirrored: the limit is %d", limit))
	}
	return parts
}
