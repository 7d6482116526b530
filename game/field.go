package game

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"sync"
)

// Field is one number in the encoding of a State.
type Field struct {
	Name         string // such as "Dragons[3].Pos.X"
	Offset, Size int    // in bytes
	Signed       bool
}

// Fields lists the encoding's fields in order. They are found by reflection, so
// a new field of State needs no code here.
func Fields() []Field { return slices.Clone(fields()) }

var fields = sync.OnceValue(func() []Field {
	var all []Field
	offset := 0
	walk(reflect.TypeFor[State](), "", 0, true, func(name string, leaf reflect.Type, _ int) {
		signed := leaf.Kind() >= reflect.Int8 && leaf.Kind() <= reflect.Int64
		all = append(all, Field{name[1:], offset, int(leaf.Size()), signed})
		offset += int(leaf.Size())
	})
	return all
})

// Value reads the field from an encoded State. It is 0 if that is too short.
func (f Field) Value(encoded []byte) int64 {
	if f.Offset < 0 || f.Size < 1 || f.Size > 8 || f.Offset > len(encoded)-f.Size {
		return 0
	}
	var value int64
	for i, b := range encoded[f.Offset : f.Offset+f.Size] {
		value |= int64(b) << (8 * i)
	}
	if spare := 64 - 8*f.Size; f.Signed {
		return value << spare >> spare
	}
	return value
}

// Difference is a field that has one value in A and another in B.
type Difference struct {
	Name string
	A, B int64
}

func (d Difference) String() string { return fmt.Sprintf("%s: %d != %d", d.Name, d.A, d.B) }

// Diff lists the fields in which two states differ.
func Diff(a, b *State) []Difference {
	var differences []Difference
	encodedA, encodedB := a.Encode(nil), b.Encode(nil)
	for _, field := range fields() {
		if inA, inB := field.Value(encodedA), field.Value(encodedB); inA != inB {
			differences = append(differences, Difference{field.Name, inA, inB})
		}
	}
	return differences
}

// walk visits the numbers in a type that lies at an offset in memory. Names are
// built only if named is set: a program that never needs them starts faster.
func walk(t reflect.Type, name string, at int, named bool, visit func(name string, leaf reflect.Type, at int)) {
	switch t.Kind() {
	case reflect.Struct:
		for i := range t.NumField() {
			field, inner := t.Field(i), name
			if named {
				inner += "." + field.Name
			}
			walk(field.Type, inner, at+int(field.Offset), named, visit)
		}
	case reflect.Array:
		for i := range t.Len() {
			inner := name
			if named {
				inner = fmt.Sprintf("%s[%d]", name, i)
			}
			walk(t.Elem(), inner, at+i*int(t.Elem().Size()), named, visit)
		}
	case reflect.Bool, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64,
		reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		visit(name, t, at)
	default:
		panic("game: a State holds only fixed-size integers and booleans, not " + t.String())
	}
}

// maxFixed is the farthest that a Point reaches, and so bounds every length.
const maxFixed = math.MaxInt16 * Unit

// rangeOf returns the values that a type may hold, if that is not all of them.
func rangeOf(leaf reflect.Type) (low, high int64, limited bool) {
	count := 0
	switch leaf {
	case reflect.TypeFor[Fixed]():
		return -int64(maxFixed), int64(maxFixed), true
	case reflect.TypeFor[Tick]():
		return 0, math.MaxInt64 / 2, true
	case reflect.TypeFor[Variants]():
		return 0, int64(EveryVariant), true
	case reflect.TypeFor[int8](): // a direction
		return -1, 1, true
	case reflect.TypeFor[bool]():
		count = 2
	case reflect.TypeFor[Item]():
		count = len(items)
	default:
		count = len(namesByType[leaf])
	}
	return 0, int64(count) - 1, count > 0
}

var namesByType = map[reflect.Type][]string{
	reflect.TypeFor[Role]():       roleNames,
	reflect.TypeFor[Skill]():      skillNames,
	reflect.TypeFor[Team]():       teamNames,
	reflect.TypeFor[Status]():     statusNames,
	reflect.TypeFor[Stance]():     stanceNames,
	reflect.TypeFor[Breed]():      breedNames,
	reflect.TypeFor[Move]():       moveNames,
	reflect.TypeFor[Difficulty](): difficultyNames,
	reflect.TypeFor[Mode]():       modeNames,
	reflect.TypeFor[Phase]():      phaseNames,
	reflect.TypeFor[Objective]():  objectiveNames,
	reflect.TypeFor[EventKind]():  eventNames,
}
