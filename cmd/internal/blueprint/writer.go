package blueprint

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"wyrmlance/game/arenafile"
	"wyrmlance/game/tomlfile"
	"wyrmlance/render/geom"
)

// writer changes a plan's text. It leaves alone each value that is right already,
// however that is spelt. Every change reads the file anew, so it holds places, not values.
type writer struct {
	file *tomlfile.File
	err  error // the first
}

// place finds a value in the file as it is now.
type place func() *tomlfile.Value

func (at place) key(name string) place { return func() *tomlfile.Value { return at().Get(name) } }

// edit returns the plan that some writing makes of this one.
func (p *Plan) edit(write func(w *writer)) (*Plan, error) {
	file, err := tomlfile.Parse([]byte(p.text), arenafile.MaxBytes)
	if err != nil {
		return nil, err
	}
	w := writer{file: file}
	if write(&w); w.err != nil {
		return nil, w.err
	} else if file.Source() == p.text {
		return p, nil
	}
	return Read([]byte(file.Source())) // afresh, since the writer's own looking has left faults
}

func (w *writer) note(err error) { w.err = cmp.Or(w.err, err) }

func (w *writer) top(key string) place { return func() *tomlfile.Value { return w.file.Get(key) } }

func (w *writer) placeOf(id ID) place {
	return func() *tomlfile.Value {
		if values := valuesOf(w.file, id.Kind); id.Index < len(values) {
			return values[id.Index]
		}
		return w.file.Get(keys[id.Kind])
	}
}

func (w *writer) put(at place, value string) { w.note(w.file.Put(at(), value)) }

func (w *writer) remove(at place) { w.note(w.file.Remove(at())) }

func (w *writer) number(at place, n float64) {
	if number(at(), math.NaN()) != n {
		w.put(at, spell(n))
	}
}

// pair changes each number by itself, since a comment may stand between them.
func (w *writer) pair(at place, p geom.Point) {
	if len(at().List(3)) != 2 {
		w.put(at, spellPair(p))
		return
	}
	for i, n := range [...]float64{p.X, p.Y} {
		w.number(func() *tomlfile.Value { return at().List(2)[i] }, n)
	}
}

// field is a key of a table. It has one or two numbers, or else a word; with neither it is left out.
type field struct {
	key     string
	numbers []float64
	word    string
}

func (f field) spelt() string {
	switch len(f.numbers) {
	case 1:
		return spell(f.numbers[0])
	case 2:
		return spellPair(geom.Pt(f.numbers[0], f.numbers[1]))
	}
	return f.word
}

func fieldsOf(t Thing) []field {
	when := func(needed bool, f field) field {
		if !needed {
			return field{key: f.key}
		}
		return f
	}
	at, size, travel := Exact(t.At), Exact(t.Size), Exact(t.Travel)
	period := when(t.Moves(), field{key: "period", numbers: []float64{t.Period}})
	if t.Kind == Lava {
		return []field{{key: "level", numbers: []float64{at.Y}}, when(t.Moves(), field{key: "rise", numbers: []float64{-travel.Y}}), period}
	}
	fields := []field{
		{key: "x", numbers: []float64{at.X}}, {key: "y", numbers: []float64{at.Y}},
		{key: "width", numbers: []float64{size.X}}, {key: "height", numbers: []float64{size.Y}},
	}
	if t.Kind == Draught {
		return append(fields, field{key: "push", numbers: []float64{t.Push.X, t.Push.Y}})
	}
	return append(fields, when(t.Moves(), field{key: "travel", numbers: []float64{travel.X, travel.Y}}), period,
		when(t.Crumbles, field{key: "crumbles", word: "true"}))
}

// thing writes over an original.
func (w *writer) thing(t Thing) {
	at := w.placeOf(t.ID)
	if !t.Kind.IsBox() && t.Kind != Lava {
		w.pair(at, Exact(t.At))
		return
	}
	for _, f := range fieldsOf(t) {
		switch at := at.key(f.key); {
		case len(f.numbers) == 1:
			w.number(at, f.numbers[0])
		case len(f.numbers) == 2:
			w.pair(at, geom.Pt(f.numbers[0], f.numbers[1]))
		case f.word != "":
			w.put(at, f.word)
		default:
			w.remove(at)
		}
	}
}

// add writes one more of a listed kind.
func (w *writer) add(t Thing) {
	list := w.file.Get(keys[t.Kind])
	if !t.Kind.IsBox() {
		w.note(w.file.Append(list, spellPair(Exact(t.At))))
		return
	}
	var pairs []string
	for _, f := range fieldsOf(t) {
		if f.spelt() != "" {
			pairs = append(pairs, f.key+" = "+f.spelt())
		}
	}
	w.note(w.file.AppendTable(list, pairs...))
}

// spell adds zero to turn -0 into 0.
func spell(n float64) string { return strconv.FormatFloat(n+0, 'f', -1, 64) }

func spellPair(p geom.Point) string { return fmt.Sprintf("[%s, %s]", spell(p.X), spell(p.Y)) }
