package blueprint

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"

	"wyrmlance/game/arenafile"
	"wyrmlance/game/tomlfile"
)

// usualPeriod is given to what begins to move, in seconds.
const usualPeriod = 8

var errLavaStays = errors.New("the lava cannot be deleted, but it can be lowered out of sight")

// written returns a thing as the file must have it.
func (p *Plan) written(t Thing) Thing {
	if t = p.fitted(t); t.Moves() && t.Period == 0 {
		t.Period = usualPeriod
	}
	if t.Twin {
		return p.reflected(t)
	}
	return t
}

// Put changes the thing with t's ID into t. Spawns and nests that stand on a ledge go with it.
func (p *Plan) Put(t Thing) (*Plan, error) {
	was, found := p.Find(t.Original())
	if t = p.written(t); !found {
		return p, nil
	}
	return p.edit(func(w *writer) {
		w.thing(t)
		for _, rider := range p.Things {
			if by, stands := p.carried(rider, was, t); stands && by != (image.Point{}) {
				rider.At = rider.At.Add(by)
				w.thing(p.fitted(rider))
			}
		}
	})
}

// carried returns how far a change to a ledge takes an original that stands on it or on its twin.
func (p *Plan) carried(rider, was, is Thing) (by image.Point, stands bool) {
	if was.Kind != Ledge || !rider.Kind.stands() || rider.Twin {
		return by, false
	}
	if by = is.At.Sub(was.At); is.Size.X != was.Size.X {
		by.X = 0
	}
	if p.standsOn(rider.At, was) {
		return by, true
	}
	return image.Pt(-by.X, by.Y), p.Mirror && p.standsOn(rider.At, p.reflected(was))
}

// OnLedge reports whether a spawn or a nest has rock right under it.
func (p *Plan) OnLedge(t Thing) bool {
	_, stands := p.ledgeUnder(t)
	return stands
}

func (p *Plan) ledgeUnder(t Thing) (_ Thing, stands bool) {
	for _, ledge := range p.Things {
		if t.Kind.stands() && ledge.Kind == Ledge && p.standsOn(t.At, ledge) {
			return ledge, true
		}
	}
	return Thing{}, false
}

func (p *Plan) standsOn(at image.Point, ledge Thing) bool {
	return at.Y+body.Y/2 == ledge.At.Y && p.wrap(at.X-ledge.At.X) <= ledge.Size.X
}

// Add puts in a new thing, and returns its ID. There is only one nest, and one pair
// for Heist, so those replace what was there: Sun's goes where t is, and Moon's opposite.
func (p *Plan) Add(t Thing) (*Plan, ID, error) {
	t.ID = ID{Kind: t.Kind}
	t = p.written(t)
	if t.Kind.IsListed() {
		for _, other := range p.Things {
			if other.Kind == t.Kind {
				t.Index = other.Index + 1
			}
		}
	}
	if t.Index >= maxListed {
		return nil, t.ID, fmt.Errorf("there are %d of these already", maxListed)
	}
	next, err := p.edit(func(w *writer) {
		switch {
		case t.Kind.IsListed():
			w.add(t)
		case t.Kind == TeamNest:
			const nestsVersion = 2
			w.number(w.top("version"), nestsVersion)
			if len(valuesOf(w.file, TeamNest)) != 2 {
				w.put(w.top(keys[TeamNest]), "[[0, 0], [0, 0]]")
			}
			w.thing(t)
			w.thing(Thing{ID: ID{Kind: TeamNest, Index: 1}, At: p.reflected(t).At})
		default:
			w.thing(t)
		}
	})
	return next, t.ID, err
}

// Remove deletes a thing and its twin.
func (p *Plan) Remove(id ID) (*Plan, error) {
	if _, found := p.Find(id); !found {
		return p, nil
	} else if id.Kind == Lava {
		return nil, errLavaStays
	}
	return p.edit(func(w *writer) {
		if id.Kind == TeamNest {
			w.remove(w.top(keys[TeamNest]))
		} else {
			w.remove(w.placeOf(id))
		}
	})
}

// WithHeading changes what is said of the whole arena.
func (p *Plan) WithHeading(h Heading) (*Plan, error) {
	h.Size = image.Pt(clamp(h.Size.X, arenafile.MinWidth, arenafile.MaxWidth), clamp(h.Size.Y, arenafile.MinHeight, arenafile.MaxHeight))
	next, err := p.edit(func(w *writer) {
		for _, text := range [...][3]string{{"name", p.Name, h.Name}, {"about", p.About, h.About}, {"theme", p.Theme, h.Theme}} {
			if text[1] != text[2] {
				w.put(w.top(text[0]), tomlfile.Quote(text[2]))
			}
		}
		if h.Fewest != p.Fewest || h.Most != p.Most {
			w.pair(w.top("riders"), Exact(image.Pt(h.Fewest, h.Most)))
		}
		if h.Size != p.Size {
			p.resize(w, h.Size)
		}
	})
	if err != nil || h.Mirror == p.Mirror {
		return next, err
	}
	return next.edit(next.toggleMirror)
}

// resize adds room at the sides and at the top, so that what was centred stays so and the lava is no nearer.
// What is centred on the wrap, or hangs from the ceiling, stays there.
func (p *Plan) resize(w *writer, size image.Point) {
	w.number(w.top("width"), float64(size.X))
	w.number(w.top("height"), float64(size.Y))
	resized, more := Plan{Heading: Heading{Size: size}}, size.Sub(p.Size)
	onWrap := func(t Thing) bool { return 2*t.At.X+t.Size.X == 0 }
	for _, t := range p.Things {
		switch ledge, stands := p.ledgeUnder(t); {
		case t.Size.X == p.Size.X:
			t.Size.X = size.X
		case stands && onWrap(ledge) && ledge.Size.X < p.Size.X:
			t.At.X = p.wrap(t.At.X-ledge.At.X) + ledge.At.X
		case !onWrap(t):
			t.At.X += more.X / 2
		}
		if t.At.Y > 0 {
			t.At.Y += more.Y
		} else if t.Size.Y == p.Size.Y {
			t.Size.Y = size.Y
		}
		if !t.Twin {
			w.thing(resized.fitted(t))
		}
	}
}

// toggleMirror takes nothing away: twins become things of their own, and things that would be twins become so.
func (p *Plan) toggleMirror(w *writer) {
	w.put(w.top("mirror"), strconv.FormatBool(!p.Mirror))
	var kept []Thing
	var doubles []*tomlfile.Value
	for _, t := range p.Things {
		switch {
		case p.Mirror && t.Twin:
			w.add(t)
		case p.Mirror || !p.hasTwin(t):
		case slices.ContainsFunc(kept, func(other Thing) bool { return alike(p.reflected(other), t) }):
			doubles = append(doubles, w.placeOf(t.ID)())
		default:
			kept = append(kept, t)
		}
	}
	w.note(w.file.Remove(doubles...))
}

// WithoutUnknownKeys deletes the keys that mean nothing, which no control could reach.
func (p *Plan) WithoutUnknownKeys() (*Plan, error) {
	return p.edit(func(w *writer) {
		_, err := arenafile.Read(w.file)
		w.note(err)
		w.note(w.file.Remove(w.file.Unknown()...))
	})
}
