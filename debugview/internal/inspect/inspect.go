// Package inspect lays a part of the state out as rows of text. It finds the
// fields by reflection, so a new one appears without code here.
package inspect

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"wyrmlance/debugview/internal/history"
	"wyrmlance/game"
)

// Subject is what is inspected: an object, or else a section of the state.
type Subject struct {
	Object  game.ObjectID
	Section string
}

// MatchSection holds every field of the state that is not an array.
const MatchSection = "Match"

var pools = map[game.ObjectKind]string{
	game.ObjectDragon: "Dragons", game.ObjectBolt: "Bolts", game.ObjectBomb: "Bombs", game.ObjectEgg: "Eggs",
}

// Subjects lists the objects of a tick, then the sections.
func Subjects(r *history.Record) []Subject {
	var subjects []Subject
	for _, id := range r.Objects() {
		subjects = append(subjects, Subject{Object: id})
	}
	subjects = append(subjects, Subject{Section: MatchSection})
	for field := range reflect.TypeFor[game.State]().Fields() {
		if field.Type.Kind() == reflect.Array && !slices.Contains(slices.Collect(maps.Values(pools)), field.Name) {
			subjects = append(subjects, Subject{Section: field.Name})
		}
	}
	return subjects
}

// Row is one field in two accounts of a tick. A value is empty where the account lacks the subject.
type Row struct {
	Name             string
	Believed, Latest string
	Changed          bool // since the tick before, as the two stand now
	Wrong            bool // the two accounts differ
}

// Rows returns a subject's fields. Previous may be nil. In a section that is an
// array, entries that are zero in all three worlds are left out.
func Rows(subject Subject, believed, latest, previous *game.World, name func(game.DragonID) string) []Row {
	rows := table{name: name}
	values := accounts{subject.find(believed), subject.find(latest), subject.find(previous)}
	values.walk("", subject.Section == MatchSection, &rows)
	return rows.rows
}

// table gathers rows, and shows a dragon's ID as its name.
type table struct {
	rows []Row
	name func(game.DragonID) string
}

func (s Subject) find(world *game.World) reflect.Value {
	if world == nil {
		return reflect.Value{}
	}
	state := reflect.ValueOf(&world.State).Elem()
	if s.Section == MatchSection {
		return state
	}
	if s.Section != "" {
		return state.FieldByName(s.Section)
	}
	if body, ok := history.BodyOf(world, s.Object); ok {
		return state.FieldByName(pools[s.Object.Kind]).Index(body.Slot)
	}
	return reflect.Value{}
}

// accounts holds one value as believed, as it stands and a tick earlier. Any may be missing.
type accounts [3]reflect.Value

func (a accounts) each(pick func(reflect.Value) reflect.Value) accounts {
	for i, value := range a {
		if value.IsValid() {
			a[i] = pick(value)
		}
	}
	return a
}

func (a accounts) walk(name string, skipArrays bool, rows *table) {
	present := slices.IndexFunc(a[:2], reflect.Value.IsValid)
	if present < 0 {
		return
	}
	switch t := a[present].Type(); {
	case isLeaf(t):
		changed := a[1].IsValid() && a[2].IsValid() && !a[1].Equal(a[2])
		wrong := !a[0].IsValid() || !a[1].IsValid() || !a[0].Equal(a[1])
		rows.rows = append(rows.rows, Row{strings.TrimPrefix(name, "."), rows.format(a[0]), rows.format(a[1]), changed, wrong})
	case t.Kind() == reflect.Struct:
		for i := range t.NumField() {
			if field := t.Field(i); !skipArrays || field.Type.Kind() != reflect.Array {
				a.each(func(v reflect.Value) reflect.Value { return v.Field(i) }).walk(name+"."+field.Name, false, rows)
			}
		}
	default:
		for i := range t.Len() {
			entry := a.each(func(v reflect.Value) reflect.Value { return v.Index(i) })
			if slices.ContainsFunc(entry[:], func(v reflect.Value) bool { return v.IsValid() && !v.IsZero() }) {
				entry.walk(fmt.Sprintf("%s[%d]", name, i), false, rows)
			}
		}
	}
}

func isLeaf(t reflect.Type) bool {
	return t.Kind() != reflect.Struct && t.Kind() != reflect.Array ||
		t == reflect.TypeFor[game.Point]() || t.Implements(reflect.TypeFor[fmt.Stringer]())
}

func (t *table) format(v reflect.Value) string {
	switch {
	case !v.IsValid():
		return ""
	case v.Type() == reflect.TypeFor[game.DragonID]():
		return t.name(game.DragonID(v.Uint()))
	case v.Type() == reflect.TypeFor[game.Fixed]():
		return strconv.FormatFloat(game.Fixed(v.Int()).Float(), 'f', 2, 64)
	case v.Type() == reflect.TypeFor[game.Point]():
		return fmt.Sprintf("%d,%d", v.Field(0).Int(), v.Field(1).Int())
	}
	return fmt.Sprint(v)
}
