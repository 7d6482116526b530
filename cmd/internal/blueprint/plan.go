// Package blueprint is an arena while it is edited: its things, its mistakes, the
// edits and their history, and the file that it is saved in. It draws nothing.
//
// The TOML text is the only state. An edit changes as little of it as it can, which
// keeps comments and whatever the editor has no control for, and then arenafile
// reads it again. So what is valid here is what every other program accepts.
package blueprint

import (
	"errors"
	"image"
	"slices"

	"wyrmlance/game"
	"wyrmlance/game/arenafile"
	"wyrmlance/game/tomlfile"
	"wyrmlance/render/geom"
)

// Blank is the text of an arena with nothing in it.
const Blank = `version = 1
name = "New arena"
about = ""
theme = "caldera"
width = 1280
height = 720
riders = [2, 4]
mirror = true

spawns = []
items = []
`

// maxListed is how many things of a kind are shown. It is past every limit, so that one too many can be seen and deleted.
const maxListed = 2 * game.MaxLedges

var errNoArena = errors.New("the text is no arena: it has no width, height or spawns")

// Heading is what is said of the arena as a whole.
type Heading struct {
	Name, About, Theme string
	Size               image.Point
	Fewest, Most       int // riders
	Mirror             bool
}

// Plan is one version of the arena. It never changes: an edit returns another.
type Plan struct {
	Heading
	Things   []Thing // each twin follows its original
	Mistakes []Mistake
	Arena    *game.Arena // nil while there are mistakes

	text string
}

// Read takes the text of an arena, however many mistakes it has.
func Read(data []byte) (*Plan, error) {
	file, err := tomlfile.Parse(data, arenafile.MaxBytes)
	if err != nil {
		return nil, err
	}
	return planOf(file)
}

// Text returns the TOML, in plain UTF-8.
func (p *Plan) Text() string { return p.text }

// Find returns a thing. A twin that has merged into its original gives that.
func (p *Plan) Find(id ID) (Thing, bool) {
	for _, id := range [...]ID{id, id.Original()} {
		if at := slices.IndexFunc(p.Things, func(t Thing) bool { return t.ID == id }); at >= 0 {
			return p.Things[at], true
		}
	}
	return Thing{}, false
}

func planOf(file *tomlfile.File) (*Plan, error) {
	arena, err := arenafile.Read(file)
	if err != nil {
		return nil, err
	}
	if !file.Get("width").Present() && !file.Get("height").Present() && !file.Get("spawns").Present() {
		return nil, errNoArena
	}
	mistakes := file.Mistakes(maxMistakes) // before the reading below, which would find some again
	p := &Plan{text: file.Source(), Heading: Heading{
		Name: arena.Name, About: arena.About, Theme: arena.Theme, Size: whole(game.Vec{X: arena.Width, Y: arena.Height}),
		Fewest: arena.MinRiders, Most: arena.MaxRiders, Mirror: file.Get("mirror").Bool(false),
	}}
	for kind := Ledge; kind <= Lava; kind++ {
		for index, v := range valuesOf(file, kind) {
			t := p.readThing(ID{Kind: kind, Index: index}, v, arena)
			if p.Things = append(p.Things, t); p.Mirror && p.hasTwin(t) {
				p.Things = append(p.Things, p.reflected(t))
			}
		}
	}
	if p.Mistakes = placed(file, mistakes); len(mistakes) == 0 {
		p.Arena = arena
	}
	return p, nil
}

// valuesOf returns where the things of a kind are written.
func valuesOf(file *tomlfile.File, kind Kind) []*tomlfile.Value {
	v := file.Get(keys[kind])
	switch {
	case kind == Lava, kind == Nest && v.Present():
		return []*tomlfile.Value{v}
	case kind == TeamNest:
		return v.List(2)
	}
	return v.List(maxListed)
}

// readThing takes a value that is out of range as the nearest in the arena, where it can be seen and mended.
func (p *Plan) readThing(id ID, v *tomlfile.Value, arena *game.Arena) Thing {
	t := Thing{ID: id}
	switch id.Kind {
	case Lava:
		t.At.Y = int(number(v.Get("level"), arena.Lava.Level.Float()))
		t.Travel.Y = -int(number(v.Get("rise"), 0))
		t.Period = number(v.Get("period"), 0)
	case Ledge, Draught:
		t.At = image.Pt(int(number(v.Get("x"), 0)), int(number(v.Get("y"), 0)))
		t.Size = image.Pt(int(number(v.Get("width"), 0)), int(number(v.Get("height"), 0)))
		if id.Kind == Draught {
			t.Push = numbers(v.Get("push"))
		} else {
			t.Travel, t.Period, t.Crumbles = rounded(numbers(v.Get("travel"))), number(v.Get("period"), 0), v.Get("crumbles").Bool(false)
		}
	default:
		t.At = rounded(numbers(v))
	}
	return p.fitted(t)
}

func number(v *tomlfile.Value, fallback float64) float64 {
	const most = 1e6
	return v.Float(-most, most, fallback)
}

func numbers(v *tomlfile.Value) geom.Point {
	if pair := v.List(3); len(pair) == 2 {
		return geom.Pt(number(pair[0], 0), number(pair[1], 0))
	}
	return geom.Point{}
}

func whole(v game.Vec) image.Point { return rounded(geom.PointOf(v)) }
